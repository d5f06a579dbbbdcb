// Tells margin from floor. White space at a side is margin only outside a wall that runs the whole of that side.
import { WALL } from "../../../core/map-rows.ts";
import { indentOf, isBlank } from "./lines.ts";

export type Rows = readonly string[];

const isWall = (symbols: string) => symbols === WALL.repeat(symbols.length);
const columnOf = (rows: Rows, column: number) => rows.map((row) => row.at(column)).join("");

export function isWalledAllRound(rows: Rows): boolean {
  return [rows[0], rows[rows.length - 1], columnOf(rows, 0), columnOf(rows, -1)].every(isWall);
}

/** For equally wide rows, of which one at least is not blank. */
export function withoutMargins(rows: Rows): Rows {
  const top = rows.findIndex((row) => !isBlank(row));
  const bottom = rows.findLastIndex((row) => !isBlank(row)) + 1;
  const left = Math.min(...rows.map(indentOf));
  const right = Math.max(...rows.map((row) => row.trimEnd().length));
  // Floor that is kept at one side makes the sides next to it longer, so that their walls may then fall short.
  for (let box = { top, bottom, left, right }; ; ) {
    const inside = rows.slice(box.top, box.bottom).map((row) => row.slice(box.left, box.right));
    const grown = {
      top: isWall(inside[0]) ? box.top : 0,
      bottom: isWall(inside[inside.length - 1]) ? box.bottom : rows.length,
      left: isWall(columnOf(inside, 0)) ? box.left : 0,
      right: isWall(columnOf(inside, -1)) ? box.right : rows[0].length,
    };
    if (grown.bottom - grown.top === inside.length && grown.right - grown.left === inside[0].length)
      return inside;
    box = grown;
  }
}

/** Says so where a whole side is white space that was kept, since the writer may have meant a margin. */
export function describeKeptSpace(rows: Rows): string | undefined {
  const advice = "That side has no complete wall, so the space is read as floor. Remove it if it is";
  if (isBlank(columnOf(rows, 0))) return `Every row begins with a space. ${advice} an indent.`;
  if (isBlank(columnOf(rows, -1))) return `Every row ends with a space. ${advice} a mistake.`;
  return undefined;
}
