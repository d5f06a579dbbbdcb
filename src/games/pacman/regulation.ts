import { describeCell, type Grid, isOnBorder } from "../../core/grid.ts";
import type { Problem } from "../../core/problem.ts";
import { counted, formatNumber, listed } from "../../core/text.ts";
import { distancesFrom, UNREACHABLE } from "../../routing/distances.ts";
import type { PacmanLevel } from "./level.ts";

export const REGULATION = { leastSide: 12, leastGhosts: 6, mostGhosts: 8 } as const;

type Layout = Pick<PacmanLevel, "grid" | "start" | "ghosts">;

export function unreachableGhosts({ grid, start, ghosts }: Layout): number[] {
  const distances = distancesFrom(grid, start);
  return ghosts.filter((cell) => distances[cell] === UNREACHABLE);
}

/** `the ghost at row 2, column 3 cannot be reached`, naming no more than `most` of them. */
export function describeUnreachable(grid: Grid, cells: readonly number[], most = 3): string {
  const named = cells.slice(0, most).map((cell) => `at ${describeCell(grid, cell)}`);
  if (cells.length > most) named.push(`at ${formatNumber(cells.length - most)} more places`);
  return `the ${cells.length === 1 ? "ghost" : "ghosts"} ${listed(named)} cannot be reached`;
}

/** For each rule that needs no Pacman, a clause that says how it is missed, or nothing when it is met. */
export function layoutMisses({ grid, ghosts }: Omit<Layout, "start">) {
  const { leastSide, leastGhosts, mostGhosts } = REGULATION;
  const gap = grid.walls.findIndex((isWall, cell) => !isWall && isOnBorder(grid, cell));
  return {
    size:
      grid.rows < leastSide || grid.columns < leastSide
        ? `it is ${grid.rows} × ${grid.columns}, not at least ${leastSide} × ${leastSide}`
        : undefined,
    walls: gap >= 0 ? `its outer wall is not complete (open at ${describeCell(grid, gap)})` : undefined,
    ghosts:
      ghosts.length < leastGhosts || ghosts.length > mostGhosts
        ? `it has ${counted(ghosts.length, "ghost")}, not ${leastGhosts} to ${mostGhosts}`
        : undefined,
  };
}

/** What keeps a map from being regulation, as one clause for each miss. */
export function regulationMisses(layout: Layout): string[] {
  const misses = Object.values(layoutMisses(layout)).filter((miss) => miss !== undefined);
  const unreachable = unreachableGhosts(layout);
  if (unreachable.length > 0) misses.push(describeUnreachable(layout.grid, unreachable));
  return misses;
}

export function regulationWarnings(layout: Layout): Problem[] {
  const misses = regulationMisses(layout);
  if (misses.length === 0) return [];
  return [{ code: "not-regulation", message: `Not a regulation map: ${misses.join("; ")}.` }];
}
