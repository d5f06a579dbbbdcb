import { isOnBorder } from "../../../core/grid.ts";
import { WALL } from "../../../core/map-rows.ts";
import { PACMAN } from "../../../games/pacman/level.ts";
import { type Draft, FLOORS, gridOf, isPiece } from "../../drafts/draft.ts";

/**
 * Moves the right and bottom edges, and with them the wall of a map that is walled all round.
 * What is cut off comes back when the draft grows again.
 */
export function resized(draft: Draft, rows: number, columns: number): Draft {
  const { map, offcut = [] } = draft;
  const floor = FLOORS[draft.game];
  const old = gridOf(draft);
  const rim = old.walls.every((isWall, cell) => isWall || !isOnBorder(old, cell)) ? 1 : 0;
  const hasPacman = map.some((row) => row.includes(PACMAN));

  const drawn = (row: number, column: number) => {
    if (row < old.rows - rim && column < old.columns - rim) return map[row][column];
    const symbol = offcut[row]?.[column] ?? floor;
    return symbol === PACMAN && hasPacman ? floor : symbol;
  };
  const isShown = (row: number, column: number) =>
    Math.min(row, column) >= rim && row < rows - rim && column < columns - rim;

  const cutOff = tabulate(
    Math.max(old.rows, offcut.length),
    Math.max(old.columns, offcut[0]?.length ?? 0),
    (row, column) => (isShown(row, column) || Math.min(row, column) < rim ? floor : drawn(row, column)),
  );
  return {
    ...draft,
    map: tabulate(rows, columns, (row, column) => (isShown(row, column) ? drawn(row, column) : WALL)),
    offcut: cutOff.some((row) => row !== floor.repeat(row.length)) ? cutOff : undefined,
  };
}

export function piecesCutOff(draft: Draft): number {
  return [...(draft.offcut ?? []).join("")].filter((symbol) => isPiece(draft, symbol)).length;
}

function tabulate(rows: number, columns: number, symbol: (row: number, column: number) => string): string[] {
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => symbol(row, column)).join(""),
  );
}
