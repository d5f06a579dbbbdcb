// A table as a spreadsheet saves it, and the same table written back in the same manner.
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { createSinglebyteEncoder, windows1252toString } from "@exodus/bytes/single-byte.js";
import { utf16fromString } from "@exodus/bytes/utf16.js";
import Papa from "papaparse";
import { forSpreadsheet, withoutFormula } from "../../core/csv.ts";
import { decodeText, encodingOf } from "../../core/decode.ts";
import { fail, ok, type Result } from "../../core/problem.ts";
import { splitLines } from "../../core/text.ts";

const DELIMITERS = [",", ";", "\t", "|"];
const MOST_TITLE_ROWS = 20;

export interface Sheet {
  readonly rows: readonly (readonly string[])[];
  /** The index of the row that names the columns. */
  readonly head: number;
  readonly delimiter: string;
  readonly newline: string;
  readonly decimalMark: "." | ",";
  readonly encoding: ReturnType<typeof encodingOf>;
  readonly hasByteOrderMark: boolean;
}

/** A heading without its letter case, spaces and punctuation. */
export const headingOf = (cell: string) => cell.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

/** The head is the fullest of the first rows that `isHead`, since a title may hold such a word too. */
export function readSheet(
  bytes: Uint8Array,
  isHead: (headings: readonly string[]) => boolean,
): Result<Sheet | undefined> {
  const decoded = decodeText(bytes);
  if (!decoded.ok)
    return decoded.problem.code === "binary-file"
      ? fail(
          "binary-file",
          "This is not a CSV file. Open it in your spreadsheet program, and save it as CSV.",
        )
      : decoded;
  const text = splitLines(decoded.value).join("\n").replace(/\n$/, "");
  const parse = (delimiter: string, preview = 0) =>
    Papa.parse<string[]>(text, { delimiter, newline: "\n", preview });
  const [best] = DELIMITERS.flatMap((delimiter) =>
    parse(delimiter, MOST_TITLE_ROWS).data.flatMap((cells, head) =>
      isHead(cells.map(headingOf)) ? [{ delimiter, head, width: cells.filter(Boolean).length }] : [],
    ),
  ).sort((one, other) => other.width - one.width);
  if (!best) return ok(undefined);
  const { delimiter, head } = best;
  const { data: rows, errors } = parse(delimiter);
  if (errors.length > 0)
    return fail("bad-roster", `Row ${(errors[0].row ?? 0) + 1} has a quotation mark that is not closed.`);
  const has = (number: RegExp) => rows.some((cells) => cells.some((cell) => number.test(cell.trim())));
  const usesComma = has(/^\d+,\d\d?$/) || (delimiter === ";" && !has(/^\d+\.\d\d?$/));
  return ok({
    rows,
    head,
    delimiter,
    newline: decoded.value.includes("\r\n") ? "\r\n" : "\n",
    decimalMark: usesComma ? "," : ".",
    encoding: encodingOf(bytes),
    hasByteOrderMark: getBOMEncoding(bytes) !== null,
  });
}

/** No figure of a roster has three decimals, so `1,000` and `1.000` could be either, and are no number. */
export function parseNumber(typed: string): number | undefined {
  const cell = typed.normalize("NFKC").trim();
  if (/^\d([.,]\d+)?e[+-]?\d\d?$/i.test(cell)) return Number(cell.replace(",", "."));
  const match = /^\+?(\d{1,3}(?:[.,\s]\d{3})+(?=[.,]\d\d?$)|\d*)(?:[.,](\d\d?|\d{4,}))?$/.exec(cell);
  if (!match || !/\d/.test(cell)) return undefined;
  return Number(`0${match[1].replace(/\D/g, "")}.${match[2] ?? 0}`);
}

export const numberCell = (value: number, { decimalMark }: Sheet) =>
  String(Math.round(value * 100) / 100).replace(".", decimalMark);

/** Moodle's dash for "none", or a signed number: neither is a formula. */
const HARMLESS = /^\s*[+-]?[\d.,]*\s*$/;
export const asText = (cell: string) => (HARMLESS.test(cell) ? cell : withoutFormula(cell));

const WINDOWS_1252 = new Set(windows1252toString(Uint8Array.from({ length: 256 }, (_, byte) => byte)));

/** The cells are written as they are, so pass those that could hold a formula through `asText`. */
export function writeSheet({ rows, delimiter, newline, encoding, hasByteOrderMark }: Sheet): Uint8Array {
  const text = Papa.unparse([...rows], { delimiter, newline }) + newline;
  switch (encoding) {
    case "utf-16le":
      return utf16fromString(`\ufeff${text}`, "uint8-le");
    case "utf-16be":
      return utf16fromString(`\ufeff${text}`, "uint8-be");
    case "windows-1252":
      // Only a reason of the marker's can hold a character that the file's encoding lacks.
      return createSinglebyteEncoder(encoding)(
        text.replace(/\P{ASCII}/gu, (one) => (WINDOWS_1252.has(one) ? one : "?")),
      );
    case "utf-8":
      return new TextEncoder().encode(hasByteOrderMark ? `\ufeff${text}` : forSpreadsheet(text));
  }
}
