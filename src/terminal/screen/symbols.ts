// How the symbols of both kinds of map look in a terminal.
import { paint, type Style } from "../io/output.ts";

/** `tile` is two characters wide, so that a cell is about square. */
const LOOKS: Readonly<Record<string, { readonly tile: string; readonly styles: readonly Style[] }>> = {
  "*": { tile: "██", styles: ["gray"] },
  "@": { tile: "@ ", styles: ["yellow", "bold"] },
  $: { tile: "$ ", styles: ["magenta", "bold"] },
  "#": { tile: "# ", styles: ["green"] },
  "!": { tile: "• ", styles: ["cyan"] },
  ".": { tile: "· ", styles: ["gray"] },
  o: { tile: "o ", styles: ["green", "bold"] },
  R: { tile: "R ", styles: ["bold"] },
  "1": { tile: "R1", styles: ["inverse", "bold"] },
  "2": { tile: "R2", styles: ["inverse", "bold"] },
  x: { tile: "x ", styles: ["red", "bold"] },
  s: { tile: "■ ", styles: ["blueBright"] },
  c: { tile: "● ", styles: ["yellow"] },
  t: { tile: "▲ ", styles: ["green"] },
};

/** A map's own symbols, in colour where that is wanted. */
export function paintMap(rows: readonly string[]): string[] {
  return rows.map((row) =>
    row.replace(/(\S)\1*/g, (run, symbol: string) => paint(run, ...(LOOKS[symbol]?.styles ?? []))),
  );
}

export function tiles(symbols: string): string {
  return symbols.replace(/(.)\1*/g, (run, symbol: string) => {
    const { tile, styles } = LOOKS[symbol] ?? { tile: `${symbol} `, styles: [] };
    return paint(tile.repeat(run.length), ...styles);
  });
}

export interface Size {
  readonly rows: number;
  readonly columns: number;
}

/** As much of a map as fits the space, as tiles, keeping the `focus` cell in view. */
export function board(rows: readonly string[], focus: number, space: Size): string[] {
  const width = rows[0].length;
  const [top, bottom] = windowAround(Math.floor(focus / width), rows.length, space.rows);
  const [left, right] = windowAround(focus % width, width, Math.floor(space.columns / 2));
  return rows.slice(top, bottom).map((row) => tiles(row.slice(left, right)));
}

function windowAround(focus: number, length: number, room: number): [number, number] {
  const size = Math.max(1, Math.min(room, length));
  const start = Math.max(0, Math.min(focus - Math.floor(size / 2), length - size));
  return [start, start + size];
}
