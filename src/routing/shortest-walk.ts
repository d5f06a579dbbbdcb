import { Flood } from "./flood.ts";
import { MOST_SUBSET_TARGETS, subsetWalk } from "./subset-table.ts";
import { finish } from "./task.ts";
import type { SearchControl, Walk, WalkProblem } from "./walk.ts";
import { WalkSearch } from "./walk-search.ts";

/** About two milliseconds. */
const WORK_PER_POLL = 100_000;

/**
 * The shortest walk that touches every target. It ends on the step that touches the last of them.
 * A proof may take for ever on a large map, so a caller that takes any map should pass `shouldStop`.
 */
export function shortestWalk(problem: WalkProblem, control: SearchControl = {}): Walk {
  const { grid, targets } = problem;
  if (targets.length > MOST_SUBSET_TARGETS || targets.length * grid.walls.length > WORK_PER_POLL) {
    return watch(new WalkSearch(problem), control);
  }
  const moves = finish(subsetWalk(problem, new Flood(grid)));
  const walk = { moves, bound: moves.length };
  control.onProgress?.(walk);
  return walk;
}

function watch(search: WalkSearch, { shouldStop, onProgress }: SearchControl): Walk {
  const task = search.run();
  let reported: Walk | undefined;
  let nextPoll = WORK_PER_POLL;
  let isStopped = false;
  for (;;) {
    const isOver = task.next().done || (isStopped && search.best !== undefined);
    if (isOver) search.close();
    const { best, meter } = search;
    if (best && best !== reported) onProgress?.(best);
    reported = best;
    if (best && isOver) return best;
    if (isStopped || meter.work < nextPoll) continue;
    nextPoll = meter.work + WORK_PER_POLL;
    isStopped = shouldStop?.() ?? false;
  }
}
