import type { Flood } from "./flood.ts";
import { SubsetTable } from "./subset-table.ts";
import type { Task } from "./task.ts";
import { movesThrough } from "./trail.ts";
import type { WalkProblem } from "./walk.ts";

/** Beyond this the table takes longer than the other methods do. */
export const MOST_SUBSET_TARGETS = 14;

/** A shortest walk by the subset table, whose time and memory double with each target. */
export function* subsetWalk(problem: WalkProblem, flood: Flood): Task<string> {
  const { start, targets } = problem;
  const count = targets.length;
  const fromStart = new Int32Array(count);
  const between = new Int32Array(count * count);
  for (let from = 0; from < count; from++) {
    flood.startAt(targets[from]);
    fromStart[from] = flood.distanceTo(start);
    for (let to = 0; to < from; to++) {
      between[from * count + to] = flood.distanceTo(targets[to]);
      between[to * count + from] = between[from * count + to];
    }
    yield;
  }
  const order = new SubsetTable(fromStart, between).order((1 << count) - 1);
  return movesThrough(
    problem,
    order.map((index) => targets[index]),
    flood,
  );
}
