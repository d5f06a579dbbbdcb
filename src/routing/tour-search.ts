import { seededRandom } from "../core/random.ts";
import { BranchAndCut } from "./cutting/branch-and-cut.ts";
import { proveBySweep } from "./frontier/frontier.ts";
import type { Core } from "./reduce/dead-ends.ts";
import { type Runner, type Task, together } from "./task.ts";
import { greedyTour } from "./tour/greedy-tour.ts";
import { LocalSearch } from "./tour/local-search.ts";
import { findNeighbours, neighbourPairs } from "./tour/neighbours.ts";
import type { Standing } from "./tour/standing.ts";
import type { TourProblem } from "./tour/tour-problem.ts";
import { raiseTreeBound } from "./tour/tree-bound.ts";

const MOST_NODES_FOR_CUTS = 1500;
/** Below this, branch and cut has a better bound just as soon. */
const FEWEST_NODES_FOR_TREES = 300;
/** Local search ends after this many kicks for each node without a better tour. */
const KICKS_IN_VAIN = 500;

/** Improves the standing by every method that suits the map, in turns. The caller ends it once it is proven. */
export function* searchTours(core: Core, problem: TourProblem, standing: Standing): Task {
  const neighbours = yield* findNeighbours(problem);
  const pairs = neighbourPairs(problem, neighbours);
  const order = yield* greedyTour(problem, pairs);
  standing.offer(order);
  const localSearch = new LocalSearch(problem, neighbours, standing, order);
  yield* localSearch.settle();

  let kicksInVain = 0;
  function* shake(): Task {
    const random = seededRandom("kicks");
    for (; kicksInVain < KICKS_IN_VAIN * problem.size; kicksInVain++) {
      const { cost } = localSearch;
      yield* localSearch.shake(random);
      if (localSearch.cost < cost) kicksInVain = 0;
    }
  }
  const isCrowded = 4 * core.stops.length > core.floor;
  const runners: Runner[] = [
    { task: proveBySweep(core, problem, pairs, standing), share: () => (isCrowded ? 3 : 0.1) },
    { task: shake(), share: () => (kicksInVain < 5 * problem.size ? 1 : 0.15) },
  ];
  if (problem.size >= FEWEST_NODES_FOR_TREES)
    runners.push({ task: raiseTreeBound(problem, standing), share: () => 1 });
  if (problem.size <= MOST_NODES_FOR_CUTS) {
    runners.push({ task: new BranchAndCut(problem, neighbours, standing).run(), share: () => 1 });
  }
  yield* together(problem.meter, runners);
}
