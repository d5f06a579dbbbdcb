// Node's console, as it prints to a pipe. The ports of it for browsers print to the browser's own console.
import { format, inspect } from "node-inspect-extracted";
import type { Console } from "./files.ts";

export function consoleModule(write: Console["write"]) {
  let indent = "";
  const counts = new Map<string, number>();
  const printer =
    (stream: "output" | "error") =>
    (...values: unknown[]) =>
      write(stream, `${indent}${format(...values).replaceAll("\n", `\n${indent}`)}\n`);
  const [log, error, nothing] = [printer("output"), printer("error"), () => {}];
  return {
    ...{ log, info: log, debug: log, error, warn: error, trace: error },
    ...{ clear: nothing, time: nothing, timeEnd: nothing },
    dir: (value: unknown, options?: object) => log(inspect(value, { ...options })),
    table: (rows: unknown, columns?: string[]) => log(isObject(rows) ? tableOf(rows, columns) : rows),
    assert: (holds: unknown, ...values: unknown[]) => holds || error("Assertion failed", ...values),
    count(label = "default") {
      counts.set(label, (counts.get(label) ?? 0) + 1);
      log(`${label}: ${counts.get(label)}`);
    },
    group(...label: unknown[]) {
      if (label.length > 0) log(...label);
      indent += "  ";
    },
    groupEnd() {
      indent = indent.slice(2);
    },
  };
}

const isObject = (value: unknown): value is object => typeof value === "object" && value !== null;

function tableOf(data: object, wanted?: string[]): string {
  const show = (value: unknown) => inspect(value, { depth: 0, maxArrayLength: 3, breakLength: Infinity });
  if (data instanceof Map || data instanceof Set) {
    const rows = [...data].map((item, index) => [
      `${index}`,
      ...(data instanceof Map ? item : [item]).map(show),
    ]);
    return drawTable(["(iteration index)", ...(data instanceof Map ? ["Key"] : []), "Values"], rows);
  }
  const rows: [string, unknown][] = Object.entries(data);
  const keys = wanted ?? [...new Set(rows.flatMap(([, row]) => (isObject(row) ? Object.keys(row) : [])))];
  const hasValues = !wanted && rows.some(([, row]) => !isObject(row));
  return drawTable(
    ["(index)", ...keys, ...(hasValues ? ["Values"] : [])],
    rows.map(([index, row]) => [
      index,
      ...keys.map((key) => (isObject(row) && key in row ? show(Reflect.get(row, key)) : "")),
      ...(hasValues ? [isObject(row) ? "" : show(row)] : []),
    ]),
  );
}

function drawTable(names: string[], cells: readonly string[][]): string {
  const rows = [names, ...cells];
  const widths = rows[0].map((_, at) => rows.reduce((most, row) => Math.max(most, row[at].length), 0));
  const rule = ([left, middle, right]: string) =>
    left + widths.map((width) => "─".repeat(width + 2)).join(middle) + right;
  const [head, ...body] = rows.map(
    (row) => `│ ${row.map((text, at) => text.padEnd(widths[at])).join(" │ ")} │`,
  );
  return [rule("┌┬┐"), head, rule("├┼┤"), ...body, rule("└┴┘")].join("\n");
}
