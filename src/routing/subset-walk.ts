import { distancesFrom } from "./distances.ts";
import { SubsetTable } from "./subset-table.ts";
import { movesThrough } from "./trail.ts";
import type { WalkProblem } from "./walk.ts";

/** A shortest walk by the subset table, whose time and memory double with each target. */
export function subsetWalk(problem: WalkProblem): string {
  const { grid, start, targets } = problem;
  const count = targets.length;
  const fromStart = new Int32Array(count);
  const between = new Int32Array(count * count);
  for (let from = 0; from < count; from++) {
    const distances = distancesFrom(grid, targets[from]);
    fromStart[from] = distances[start];
    for (let to = 0; to < count; to++) between[from * count + to] = distances[targets[to]];
  }
  const order = new SubsetTable(fromStart, between).order((1 << count) - 1);
  return movesThrough(
    problem,
    order.map((index) => targets[index]),
  );
}
