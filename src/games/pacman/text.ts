import { type Direction, describeCell, neighbour } from "../../core/grid.ts";
import { drawRows } from "../../core/map-rows.ts";
import { formatNumber } from "../../core/text.ts";
import { DEGHOST, FLOOR, GHOST, PACMAN, type PacmanLevel } from "./level.ts";
import { deghostCells, type PacmanState, pacmanRules, waitingGhosts } from "./rules.ts";

export const PATH = "!";

export const MENU = [
  { key: "S", label: "Start new game" },
  { key: "P", label: "Print Map" },
  { key: "U", label: "Move Up" },
  { key: "D", label: "Move Down" },
  { key: "L", label: "Move Left" },
  { key: "R", label: "Move Right" },
  { key: "E", label: "End game" },
] as const;

export type MenuItem = (typeof MENU)[number];

/** Once the last ghost is touched, only S, P and E are left. */
export function openChoices(state: PacmanState): readonly MenuItem[] {
  return state.ghostsLeft > 0 ? MENU : MENU.filter(({ key }) => "SPE".includes(key));
}

/** The map as it stands, in the clean symbols. It loads again as it is. */
export function drawMap(level: PacmanLevel, state: PacmanState = pacmanRules.start(level)): string[] {
  return drawRows(level.grid, FLOOR, [
    [DEGHOST, deghostCells(level, state)],
    [GHOST, waitingGhosts(level, state)],
    [PACMAN, [state.cell]],
  ]);
}

/** The cells that legal moves lead through, the start included. */
export function routeCells(
  { grid, start }: Pick<PacmanLevel, "grid" | "start">,
  moves: readonly Direction[],
): number[] {
  const cells = [start];
  for (const [index, move] of moves.entries()) cells.push(neighbour(grid, cells[index], move));
  return cells;
}

/** The map with a route's path as `!`, the ghosts that it touches as `#`, and `@` where it starts. */
export function drawRoute(level: PacmanLevel, moves: readonly Direction[]): string[] {
  const path = routeCells(level, moves);
  return drawRows(level.grid, FLOOR, [
    [GHOST, level.ghosts],
    [PATH, path],
    [DEGHOST, [...level.deghosts, ...path.filter((cell) => level.ghostIndex.has(cell))]],
    [PACMAN, [level.start]],
  ]);
}

/** `@ at row 6, column 6`, and a line like it for each `$`. */
export function positionLines(level: PacmanLevel, state: PacmanState = pacmanRules.start(level)): string[] {
  const line = (symbol: string, cell: number) => `${symbol} at ${describeCell(level.grid, cell)}`;
  return [line(PACMAN, state.cell), ...waitingGhosts(level, state).map((cell) => line(GHOST, cell))];
}

export function statusLine(state: PacmanState, movesMade: number): string {
  return `Moves: ${formatNumber(movesMade)}. Ghosts left: ${formatNumber(state.ghostsLeft)}.`;
}
