import { FLOOR } from "../level.ts";
import { fitRows } from "./fit.ts";
import { isWalledAllRound, type Rows } from "./margins.ts";

/** A map's rows as text that loads again: with dots for floor where spaces would pass for margin or spacing. */
export function printedRows(rows: Rows): Rows {
  if (isWalledAllRound(rows)) return rows;
  const read = fitRows({ lines: rows, firstLine: 1 });
  const isSame = read.ok && read.value.rows.length === rows.length && read.value.rows[0] === rows[0];
  return isSame ? rows : rows.map((row) => row.replaceAll(FLOOR, "."));
}
