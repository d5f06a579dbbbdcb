// Writes CSV in which a user's text stays text.
import Papa from "papaparse";

/** Spreadsheets skip leading space, and take the full-width signs too. */
const FORMULA = /^\s*[=+\-@＝＋－＠]/;

/** The library's own guard misses that, where the semicolon divides cells, what follows one can start a cell. */
export const withoutFormula = (text: string) =>
  text
    .split(";")
    .map((part) => (FORMULA.test(part.replaceAll('"', "")) ? `'${part}` : part))
    .join(";");

export function csvText(rows: (string | number)[][]): string {
  const quotes = (cell: unknown) => String(cell).includes(";");
  return `${Papa.unparse(rows, { newline: "\n", quotes })}\n`;
}

/** Excel reads a file as UTF-8 only behind a byte-order mark. Plain ASCII needs none, and scripts are spared it. */
export const forSpreadsheet = (csv: string) => (/\P{ASCII}/u.test(csv) ? `\ufeff${csv}` : csv);
