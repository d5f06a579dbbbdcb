import { WalkSearch } from "../shortest-walk.ts";
import type { Walk, WalkProblem } from "../walk.ts";

/** With more targets, laying out every change as moves would take most of the solver's time. */
const MOST_FOLLOWED_CLOSELY = 200;

/**
 * The solver's course, for watching: the nearest-first walk, then a stage for each shorter walk or higher bound.
 * Between stages it yields `undefined` often, so that its caller can stop it.
 */
export function* stagesOf(problem: WalkProblem): Generator<Walk | undefined> {
  const solver = new WalkSearch(problem, problem.targets.length <= MOST_FOLLOWED_CLOSELY);
  const task = solver.run();
  let shown: Walk | undefined;
  for (let isOver = false; !isOver; ) {
    isOver = task.next().done === true;
    const { best } = solver;
    // When both have improved, the walk is shown first.
    if (shown && best && best.moves !== shown.moves && best.bound !== shown.bound)
      yield { moves: best.moves, bound: shown.bound };
    yield best === shown ? undefined : best;
    shown = best;
  }
}
