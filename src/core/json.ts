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
    const cause = report.replace(/ (in JSON )?at position .*|, (\.{3})?".* is not valid JSON$/s, "");
    return fail("broken-json", `The JSON is broken: ${printable(cause)}.`, placeOfError(text, report));
  }
}

const UNEXPECTED_TOKEN = "Unexpected token";

/** Engines give the place only in the words of the message, and not for every fault. */
function placeOfError(text: string, report: string): Place {
  const stated = /at position (\d+)/.exec(report)?.[1];
  if (stated === undefined && !report.startsWith(UNEXPECTED_TOKEN)) return {};
  const before = splitLines(text.slice(0, stated === undefined ? findUnexpectedToken(text) : Number(stated)));
  return { line: before.length, column: before[before.length - 1].length + 1 };
}

/** By halving: the text that ends before the token is only cut short, which is another fault. */
function findUnexpectedToken(text: string): number {
  let [without, including] = [0, text.length];
  while (including - without > 1) {
    const middle = (without + including) >> 1;
    if (hasUnexpectedToken(text.slice(0, middle))) including = middle;
    else without = middle;
  }
  return without;
}

function hasUnexpectedToken(text: string): boolean {
  try {
    JSON.parse(text);
    return false;
  } catch (error) {
    return error instanceof Error && error.message.startsWith(UNEXPECTED_TOKEN);
  }
}

/** Indented JSON with a final line end, safe to print: no control character is left as it is. */
export function prettyJson(value: unknown): string {
  const asEscape = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `${JSON.stringify(value, null, 2).replace(/[\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g, asEscape)}\n`;
}
