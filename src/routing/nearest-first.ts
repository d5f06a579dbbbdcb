import { type Grid, NO_CELL, straightLineSquared } from "../core/grid.ts";
import { Flood } from "./flood.ts";
import { Trail } from "./trail.ts";
import type { WalkProblem } from "./walk.ts";

/**
 * The greedy walk: always on to the closest untouched target. Closest means fewest steps, then the
 * shortest straight line, then first in reading order.
 */
export function nearestFirstWalk(problem: WalkProblem): string {
  const flood = new Flood(problem.grid);
  const trail = new Trail(problem, flood);
  while (!trail.isComplete) trail.goTo(closestTarget(problem.grid, trail, flood));
  return trail.moves;
}

export function closestTarget(grid: Grid, trail: Trail, flood: Flood): number {
  let closest = NO_CELL;
  let shortestLine = Number.POSITIVE_INFINITY;
  flood.startAt(trail.cell);
  while (closest === NO_CELL) {
    if (!flood.spread()) throw new RangeError("A target cannot be reached.");
    for (let index = flood.ringStart; index < flood.size; index++) {
      const cell = flood.cells[index];
      if (!trail.isWaiting(cell)) continue;
      const line = straightLineSquared(grid, trail.cell, cell);
      if (line > shortestLine || (line === shortestLine && cell > closest)) continue;
      closest = cell;
      shortestLine = line;
    }
  }
  return closest;
}
