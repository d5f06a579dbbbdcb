// What the maps of all grid games have in common: equally wide rows of one symbol a cell.
import type { Grid } from "./grid.ts";
import { type Failure, fail, ok, type Place, type Result } from "./problem.ts";
import { counted, formatNumber, quote } from "./text.ts";

export const WALL = "*";

/** The width that most rows have, so that the odd row is blamed even when it is the first. */
export function usualWidth(rows: readonly string[]): number {
  const counts = new Map<number, number>();
  for (const { length } of rows) counts.set(length, (counts.get(length) ?? 0) + 1);
  return [...counts].reduce((most, next) => (next[1] > most[1] ? next : most), [0, 0])[0];
}

export function mapTooLarge(found: string, maxSide: number, place?: Place): Failure {
  const side = formatNumber(maxSide);
  return fail("map-too-large", `The map has ${found}; the limit is ${side} × ${side} cells.`, place);
}

/** For a symbol that is the first of `rest`. */
export function unknownSymbol(rest: string, legend: string): string {
  const [symbol] = rest;
  const code = symbol.codePointAt(0) ?? 0;
  // A symbol from outside ASCII may be invisible, or look just like a right one.
  const name = code > 126 ? ` (U+${code.toString(16).toUpperCase().padStart(4, "0")})` : "";
  return `Unknown symbol ${quote(symbol)}${name}. A map uses ${legend}.`;
}

export interface MapFormat {
  readonly maxSide: number;
  /** Matches a symbol that the map may not hold. */
  readonly foreign: RegExp;
  readonly legend: string;
}

/** The grid of a game file's `map`, whose rows are taken as they stand. */
export function parseGrid(rows: readonly string[], { maxSide, foreign, legend }: MapFormat): Result<Grid> {
  const place = { field: "map" };
  if (rows.length > maxSide) return mapTooLarge(counted(rows.length, "row"), maxSide, place);
  const columns = usualWidth(rows);
  if (columns > maxSide) return mapTooLarge(counted(columns, "column"), maxSide, place);
  if (columns === 0) return fail("empty-map", "The map is empty.", place);
  const walls = new Uint8Array(rows.length * columns);
  for (const [row, symbols] of rows.entries()) {
    const column = symbols.search(foreign);
    if (column >= 0) {
      const cause = unknownSymbol(symbols.slice(column), legend);
      return fail("unknown-symbol", `Map row ${row + 1}, column ${column + 1}: ${cause}`, place);
    }
    if (symbols.length !== columns) {
      return fail("uneven-row", `Map row ${row + 1} ${unevenWidth(symbols.length, columns)}`, place);
    }
    for (let index = 0; index < columns; index++)
      if (symbols[index] === WALL) walls[row * columns + index] = 1;
  }
  return ok({ rows: rows.length, columns, walls });
}

export function unevenWidth(width: number, usual: number): string {
  return `is ${counted(width, "cell")} wide, but the map is ${formatNumber(usual)} wide. Make all rows the same width.`;
}

/** The cells that hold `symbol`, in reading order. */
export function cellsWith(rows: readonly string[], symbol: string): number[] {
  const cells: number[] = [];
  for (const [row, symbols] of rows.entries()) {
    for (let column = symbols.indexOf(symbol); column >= 0; column = symbols.indexOf(symbol, column + 1)) {
      cells.push(row * symbols.length + column);
    }
  }
  return cells;
}

/** A symbol, and the cells that show it. */
export type Layer = readonly [symbol: string, cells: Iterable<number>];

/** A map's rows. Later layers cover earlier ones. */
export function drawRows({ rows, columns, walls }: Grid, floor: string, layers: readonly Layer[]): string[] {
  const [wallCode, floorCode] = [WALL.charCodeAt(0), floor.charCodeAt(0)];
  const codes = walls.map((isWall) => (isWall ? wallCode : floorCode));
  for (const [symbol, cells] of layers) for (const cell of cells) codes[cell] = symbol.charCodeAt(0);
  const symbols = new TextDecoder().decode(codes);
  return Array.from({ length: rows }, (_, row) => symbols.slice(row * columns, (row + 1) * columns));
}
