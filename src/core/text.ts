import { MAX_FILE_BYTES } from "./limits.ts";
import { type Failure, fail, ok, type Result } from "./problem.ts";

const BYTE_ORDER_MARK = /^\uFEFF+/;
// biome-ignore lint/suspicious/noControlCharactersInRegex: these are the bytes that give a binary file away
const NEVER_IN_TEXT = /[\u0000-\u0006\u000e-\u0019]/;
/** Control characters, line separators, and the marks that reorder the text around them. */
const UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

export function fileTooLarge(): Failure {
  return fail("file-too-large", `The file is over the limit of ${MAX_FILE_BYTES / 2 ** 20} MiB.`);
}

/** A file's text, however an editor encoded it. */
export function decodeText(input: Uint8Array | string): Result<string> {
  if (input.length > MAX_FILE_BYTES) return fileTooLarge();
  const text = (typeof input === "string" ? input : decodeBytes(input)).replace(BYTE_ORDER_MARK, "");
  if (NEVER_IN_TEXT.test(text)) return fail("binary-file", "This is a binary file. Save it as plain text.");
  if (text.trim() === "") return fail("empty-file", "The file is empty.");
  return ok(text);
}

/** UTF-16 is known by its byte-order mark. */
export function encodingOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  return bytes[0] === 0xfe && bytes[1] === 0xff ? "utf-16be" : "utf-8";
}

function decodeBytes(bytes: Uint8Array): string {
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    // What older Windows editors call "ANSI".
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

/** Splits at any line end, including the CR CR LF that a second conversion to Windows form leaves. */
export function splitLines(text: string): string[] {
  return text.split(/\r\r?\n|\r|\n/);
}

/** Makes one line of untrusted text safe to show: an escape character becomes the four characters `\x1b`. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (character) => {
    const code = character.charCodeAt(0);
    return code > 0xff ? `\\u${code.toString(16)}` : `\\x${code.toString(16).padStart(2, "0")}`;
  });
}

export function shortened(text: string, longest = 40): string {
  return text.length > longest ? `${text.slice(0, longest)}…` : text;
}

/** Untrusted text for a message: printable, short and in quotes. */
export function quote(text: string, longest?: number): string {
  return `"${printable(shortened(text, longest))}"`;
}

/** `1,000,000`. `toLocaleString` would load locale data, which takes longer than a whole game. */
export function formatNumber(value: number): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** `1 move`, `2 moves`. */
export function counted(count: number, noun: string): string {
  return `${formatNumber(count)} ${noun}${count === 1 ? "" : "s"}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** `a, b and c`. */
export function listed(items: readonly string[], conjunction = "and"): string {
  return items.length < 2
    ? items.join("")
    : `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}

/** A whole number as a person types it, or `undefined`. `Number` alone would take ``, `1e1` and `0x7`. */
export function parseWholeNumber(text: string): number | undefined {
  if (!/^[+-]?\d+$/.test(text.trim())) return undefined;
  return Math.max(Number.MIN_SAFE_INTEGER, Math.min(Number(text), Number.MAX_SAFE_INTEGER)) || 0;
}
