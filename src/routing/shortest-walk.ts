import { distancesFrom } from "./distances.ts";
import { nearestFirstWalk } from "./nearest-first.ts";
import { subsetWalk } from "./subset-walk.ts";
import type { SearchControl, Walk, WalkProblem } from "./walk.ts";

const MOST_SUBSET_TARGETS = 18;

/** The shortest walk that touches every target. It ends on the step that touches the last of them. */
export function shortestWalk(problem: WalkProblem, control: SearchControl = {}): Walk {
  const walk = problem.targets.length <= MOST_SUBSET_TARGETS ? provenWalk(problem) : greedyWalk(problem);
  control.onProgress?.(walk);
  return walk;
}

function provenWalk(problem: WalkProblem): Walk {
  const moves = subsetWalk(problem);
  return { moves, bound: moves.length };
}

function greedyWalk(problem: WalkProblem): Walk {
  const distances = distancesFrom(problem.grid, problem.start);
  const bound = problem.targets.reduce(
    (most, cell) => Math.max(most, distances[cell]),
    problem.targets.length,
  );
  return { moves: nearestFirstWalk(problem), bound };
}
