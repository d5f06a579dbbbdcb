import { fail, ok, type Place, type Result } from "./problem.ts";
import { printable, splitLines } from "./text.ts";

export function isRecord(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function parseJson(text: string): Result<unknown> {
  try {
    return ok(JSON.parse(text));
  } catch (error) {
    const report = error instanceof Error ? error.message : "";
    const cause = report.replace(/ (in JSON )?at position .*| is not valid JSON$/s, "").replace(/\s+/g, " ");
    return fail(
      "broken-json",
      `The JSON is broken: ${printable(cause).replace(/\.?$/, ".")}`,
      placeOfError(text, report),
    );
  }
}

/** Engines give the place only in the words of the message, and not for every fault. */
function placeOfError(text: string, report: string): Place {
  const position = /at position (\d+)/.exec(report)?.[1];
  if (position === undefined) return {};
  const before = splitLines(text.slice(0, Number(position)));
  return { line: before.length, column: before[before.length - 1].length + 1 };
}

/** Indented JSON with a final line end, safe to print: no control character is left as it is. */
export function prettyJson(value: unknown): string {
  const asEscape = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `${JSON.stringify(value, null, 2).replace(/[\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g, asEscape)}\n`;
}
