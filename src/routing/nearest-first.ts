import { type Grid, NO_CELL, straightLineSquared } from "../core/grid.ts";
import { Flood } from "./flood.ts";
import type { WalkProblem } from "./walk.ts";
import { WalkBuilder } from "./walk.ts";

/**
 * The greedy walk: always on to the closest untouched target. Closest means fewest steps, then the
 * shortest straight line, then first in reading order.
 */
export function nearestFirstWalk(problem: WalkProblem): string {
  const flood = new Flood(problem.grid);
  const walk = new WalkBuilder(problem, flood);
  while (!walk.isComplete) walk.goTo(closestTarget(problem.grid, walk, flood));
  return walk.moves;
}

export function closestTarget(grid: Grid, walk: WalkBuilder, flood: Flood): number {
  let closest = NO_CELL;
  let shortestLine = Number.POSITIVE_INFINITY;
  flood.startAt(walk.cell);
  while (closest === NO_CELL) {
    if (!flood.spread()) throw new RangeError("A target cannot be reached.");
    for (let index = flood.ringStart; index < flood.size; index++) {
      const cell = flood.cells[index];
      if (!walk.isWaiting(cell)) continue;
      const line = straightLineSquared(grid, walk.cell, cell);
      if (line > shortestLine || (line === shortestLine && cell > closest)) continue;
      closest = cell;
      shortestLine = line;
    }
  }
  return closest;
}
