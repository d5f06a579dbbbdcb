import type { Flood } from "./flood.ts";
import { closestTarget } from "./nearest-first.ts";
import { Forest } from "./reduce/forest.ts";
import type { Task } from "./task.ts";
import type { Walk, WalkProblem } from "./walk.ts";
import { WalkBuilder } from "./walk.ts";

/** The first answer cannot be cut short, so its work is capped. */
const MOST_NEAREST_FIRST_WORK = 25_000_000;

/** The nearest-first walk, or a cruder one on the rare map where that takes long to find. */
export function* firstWalk(problem: WalkProblem, flood: Flood): Task<Walk> {
  flood.startAt(problem.start);
  const distances = problem.targets.map((target) => flood.distanceTo(target));
  // The farthest target must be reached; and after the first target, each other one takes a step.
  const bound = Math.max(
    distances.reduce((most, distance) => Math.max(most, distance)),
    distances.reduce((least, distance) => Math.min(least, distance)) + distances.length - 1,
  );
  const walk = new WalkBuilder(problem, flood);
  while (!walk.isComplete) {
    yield;
    if (flood.meter.work > MOST_NEAREST_FIRST_WORK) walk.follow(roundTheTree(problem, walk, flood));
    else walk.goTo(closestTarget(problem.grid, walk, flood));
  }
  return { moves: walk.moves, bound };
}

/** Steps round the tree of shortest paths to the waiting targets, which takes one search in all. */
function roundTheTree(problem: WalkProblem, walk: WalkBuilder, flood: Flood): number[] {
  const targets = problem.targets.filter((target) => walk.isWaiting(target));
  const tree = new Forest({ ...problem, targets });
  flood.startAt(walk.cell);
  for (const target of targets) flood.distanceTo(target);
  for (let index = flood.size - 1; index > 0; index--) {
    const cell = flood.cells[index];
    if (tree.isNeeded(cell)) tree.hang(cell, flood.closerNeighbour(cell));
  }
  return tree.roundTrip(walk.cell);
}
