import { BranchAndCut } from "./cutting/branch-and-cut.ts";
import { proveBySweep } from "./frontier/frontier.ts";
import type { Core } from "./reduce/dead-ends.ts";
import { type Runner, type Task, together } from "./task.ts";
import { greedyTour } from "./tour/greedy-tour.ts";
import { keepImproving } from "./tour/keep-improving.ts";
import { LocalSearch } from "./tour/local-search.ts";
import { findNeighbours, neighbourPairs } from "./tour/neighbours.ts";
import type { Standing } from "./tour/standing.ts";
import type { TourProblem } from "./tour/tour-problem.ts";
import { raiseTreeBound } from "./tour/tree-bound.ts";

const MOST_NODES_FOR_CUTS = 1500;
/** Below this, branch and cut has a better bound just as soon. */
const FEWEST_NODES_FOR_TREES = 300;
/** On a crowded map the sweep runs alone for this much work, which is all that most of them need. */
const HEAD_START = 1_000_000;

/** Improves the standing by every method that suits the map, in turns. The caller ends it once it is proven. */
export function* searchTours(core: Core, problem: TourProblem, standing: Standing): Task {
  const { meter, size } = problem;
  const neighbours = yield* findNeighbours(problem);
  const pairs = neighbourPairs(problem, neighbours);
  standing.offer(yield* greedyTour(problem, pairs));
  const sweep = proveBySweep(core, problem, pairs, standing);
  const isCrowded = 4 * size > core.floor;
  const isMaze = 5 * core.loops < core.floor;
  if (isCrowded && isMaze) {
    const limit = meter.work + HEAD_START;
    while (meter.work < limit && !sweep.next().done) yield;
    yield;
  }
  yield* new LocalSearch(problem, neighbours, standing, standing.order).settle();

  const runners: Runner[] = [
    { task: sweep, share: () => (isCrowded ? (isMaze ? 3 : 0.3) : 0.05) },
    keepImproving(problem, neighbours, standing),
  ];
  if (size >= FEWEST_NODES_FOR_TREES)
    runners.push({ task: raiseTreeBound(problem, standing), share: () => 1 });
  if (size <= MOST_NODES_FOR_CUTS) {
    runners.push({ task: new BranchAndCut(problem, neighbours, standing).run(), share: () => 1 });
  }
  yield* together(meter, runners);
}
