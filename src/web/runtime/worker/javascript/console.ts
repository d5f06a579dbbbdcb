// Node's console, as it prints to a pipe. The ports of it for browsers print to the browser's own console.
import { format, inspect } from "node-inspect-extracted";
import type { Console } from "./files.ts";

export function consoleModule(write: Console["write"], clear: () => void, look: () => number) {
  let indent = "";
  const counts = new Map<string, number>();
  const timers = new Map<string, number>();
  const printer =
    (stream: "output" | "error") =>
    (...values: unknown[]) =>
      write(stream, `${indent}${format(...values).replaceAll("\n", `\n${indent}`)}\n`);
  const [log, error] = [printer("output"), printer("error")];
  const timeLog = (label = "default", ...values: unknown[]) =>
    timers.has(label) ? log(`${label}: ${look() - Number(timers.get(label))}ms`, ...values) : undefined;
  return {
    ...{ log, info: log, debug: log, error, warn: error, trace: error },
    clear,
    time: (label = "default") => void timers.set(label, look()),
    timeLog,
    timeEnd(label = "default") {
      timeLog(label);
      timers.delete(label);
    },
    countReset: (label = "default") => void counts.delete(label),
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
