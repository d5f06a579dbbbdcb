// From a file's bytes to text, and from text to data. Kept apart, so that a game that opens no file loads neither library.
import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import isUtf8 from "isutf8";
import { printParseErrorCode, visit } from "jsonc-parser";
import { fileTooLarge, MAX_FILE_BYTES, MAX_JSON_DEPTH } from "./limits.ts";
import { caught, fail, ok, ProblemError, type Result } from "./problem.ts";
import { splitLines } from "./text.ts";

// biome-ignore lint/suspicious/noControlCharactersInRegex: these are the bytes that give a binary file away
const NEVER_IN_TEXT = /[\u0000-\u0006\u000e-\u0019]/;

/**
 * A byte-order mark decides. Without one, what is not UTF-8 is what Windows calls "ANSI". A detector such as
 * `chardet` does not fit: it takes short Windows-1252 text, like a name or a small roster, for other encodings.
 */
export const encodingOf = (bytes: Uint8Array) =>
  getBOMEncoding(bytes) ?? (isUtf8(bytes) ? "utf-8" : "windows-1252");

/** Any bytes as text, such as a file's name. For a file's contents, use `decodeText`. */
export const decodeBytes = (bytes: Uint8Array): string => legacyHookDecode(bytes, encodingOf(bytes));

/** Refuses a file that is too large, empty or not plain text. */
export function decodeText(input: Uint8Array | string): Result<string> {
  if (input.length > MAX_FILE_BYTES) return fileTooLarge();
  const decoded = typeof input === "string" ? input : decodeBytes(input);
  const text = decoded.replace(/^\uFEFF+/, "");
  if (NEVER_IN_TEXT.test(text)) return fail("binary-file", "This is a binary file. Save it as plain text.");
  if (text.startsWith("{\\rtf")) {
    const advice = "Save it as plain text. In TextEdit, choose Format > Make Plain Text first.";
    return fail("binary-file", `This is a rich text (RTF) file. ${advice}`);
  }
  if (text.trim() === "")
    return fail("empty-file", "The file is empty. Check that you saved it, and that it is the right file.");
  return ok(text);
}

const JSON_FAULTS: Record<ReturnType<typeof printParseErrorCode>, string> = {
  InvalidSymbol: "this is neither a number nor text in straight double quotes",
  InvalidNumberFormat: "this is not a number",
  PropertyNameExpected: "a field's name in double quotes is expected",
  ValueExpected: "a value is expected",
  ColonExpected: "a colon is expected",
  CommaExpected: "a comma is expected",
  CloseBraceExpected: "a closing } is expected",
  CloseBracketExpected: "a closing ] is expected",
  EndOfFileExpected: "there is extra text after its end",
  InvalidCommentToken: "comments are not allowed",
  UnexpectedEndOfComment: "comments are not allowed",
  UnexpectedEndOfString: "this text has no closing quote",
  UnexpectedEndOfNumber: "this number is not complete",
  InvalidUnicode: "this text has a \\u without four hexadecimal digits",
  InvalidEscapeCharacter: "a backslash in this text must be doubled",
  InvalidCharacter: "this text holds a tab or another control character",
  "<unknown ParseErrorCode>": "this cannot be read",
};

/** Checks the text before it builds anything, and stops at the first fault, so that refusing a large file is cheap. */
export function parseJson(text: string): Result<unknown> {
  function refuse(cause: string, offset: number): never {
    const before = splitLines(text.slice(0, offset));
    const place = { line: before.length, column: before[before.length - 1].length + 1 };
    throw new ProblemError({ code: "broken-json", message: `The JSON is broken: ${cause}.`, ...place });
  }
  let depth = 0;
  function enter(offset: number): void {
    if (++depth > MAX_JSON_DEPTH) refuse(`it is nested more than ${MAX_JSON_DEPTH} levels deep`, offset);
  }
  const leave = () => depth--;
  return caught(() => {
    visit(
      text,
      {
        onObjectBegin: enter,
        onArrayBegin: enter,
        onObjectEnd: leave,
        onArrayEnd: leave,
        onError: (fault, offset) => refuse(JSON_FAULTS[printParseErrorCode(fault)], offset),
      },
      { disallowComments: true },
    );
    return JSON.parse(text);
  });
}
