import { isOnBorder } from "../../../core/grid.ts";
import { WALL } from "../../../core/map-rows.ts";
import { isPiece } from "../../board/stroke.ts";
import { DRAWABLE, gridOf } from "../../drafts/draft.ts";
import type { Draft } from "../../drafts/drawable.ts";

/**
 * Moves the right and bottom edges, and with them the wall of a map that is walled all round.
 * What is cut off comes back when the draft grows again.
 */
export function resized(draft: Draft, rows: number, columns: number): Draft {
  const { map, offcut = [] } = draft;
  const { tools } = DRAWABLE[draft.game];
  const { floor } = tools[0];
  const old = gridOf(draft);
  const rim = old.walls.every((isWall, cell) => isWall || !isOnBorder(old, cell)) ? 1 : 0;
  const placedOnce = tools.filter(
    ({ isUnique, symbol }) => isUnique && map.some((row) => row.includes(symbol)),
  );

  const isInOld = (row: number, column: number) => row < old.rows - rim && column < old.columns - rim;
  const isShown = (row: number, column: number) =>
    Math.min(row, column) >= rim && row < rows - rim && column < columns - rim;
  const putAway = (row: number, column: number) => {
    const symbol = offcut[row]?.[column] ?? floor;
    return placedOnce.some((tool) => tool.symbol === symbol) ? floor : symbol;
  };
  // A piece that was cut off may lie under a wall that has since been opened, and so no longer moves with the edge.
  const isUnder = (row: number, column: number) =>
    isInOld(row, column) && isPiece(putAway(row, column), floor);
  const isAtEdge = (row: number, column: number) =>
    isShown(row, column) && (row === rows - 1 || column === columns - 1);
  const staysUnder = (row: number, column: number) =>
    isUnder(row, column) && (isAtEdge(row, column) || isPiece(map[row][column], floor));

  const drawn = (row: number, column: number) => {
    const comesUp = isUnder(row, column) && !staysUnder(row, column);
    return isInOld(row, column) && !comesUp ? map[row][column] : putAway(row, column);
  };
  const hidden = (row: number, column: number) => {
    if (isShown(row, column)) return staysUnder(row, column) ? putAway(row, column) : floor;
    return Math.min(row, column) < rim ? floor : drawn(row, column);
  };

  const cutOff = tabulate(
    Math.max(old.rows, offcut.length),
    Math.max(old.columns, offcut[0]?.length ?? 0),
    hidden,
  );
  return {
    ...draft,
    map: tabulate(rows, columns, (row, column) => (isShown(row, column) ? drawn(row, column) : WALL)),
    offcut: cutOff.some((row) => row !== floor.repeat(row.length)) ? cutOff : undefined,
  };
}

export function piecesCutOff({ game, offcut = [] }: Draft): number {
  const { floor } = DRAWABLE[game].tools[0];
  return [...offcut.join("")].filter((symbol) => isPiece(symbol, floor)).length;
}

function tabulate(rows: number, columns: number, symbol: (row: number, column: number) => string): string[] {
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => symbol(row, column)).join(""),
  );
}
