import { BranchAndCut } from "./cutting/branch-and-cut.ts";
import { proveBySweep } from "./frontier/frontier.ts";
import type { Core } from "./reduce/dead-ends.ts";
import { type Runner, type Task, together } from "./task.ts";
import { greedyTour } from "./tour/greedy-tour.ts";
import { keepImproving, LocalSearch } from "./tour/local-search.ts";
import { findNeighbours, neighbourPairs } from "./tour/neighbours.ts";
import type { Standing, TourProblem } from "./tour/tour-problem.ts";
import { cheapestTreeLength, raiseTreeBound } from "./tour/tree-bound.ts";

const MOST_NODES_FOR_CUTS = 1500;
/** Below this, branch and cut has a better bound just as soon. */
const FEWEST_NODES_FOR_TREES = 300;
/** Against 1 for each other method. */
const SWEEP_SHARES = { filledMaze: 3, filledRoom: 0.3, scattered: 0.05 };
/** In a filled maze the sweep runs alone for this much work, which is all that most of them need. */
const HEAD_START = 1_000_000;

/** Improves the standing by every method that suits the map, in turns. The caller ends it once it is proven. */
export function* searchTours(core: Core, problem: TourProblem, standing: Standing): Task {
  const { meter, size } = problem;
  const isLarge = size >= FEWEST_NODES_FOR_TREES;
  if (isLarge) standing.raiseBound(yield* cheapestTreeLength(core, meter));
  const neighbours = yield* findNeighbours(problem);
  const pairs = neighbourPairs(problem, neighbours);
  standing.offer(yield* greedyTour(problem, pairs));
  const sweep = proveBySweep(core, problem, pairs, standing);
  const kind = kindOf(core);
  if (kind === "filledMaze") {
    const limit = meter.work + HEAD_START;
    while (meter.work < limit && !sweep.next().done) yield;
    // A pause here lets the caller end a proven search.
    yield;
  }
  yield* new LocalSearch(problem, neighbours, standing, standing.order).settle();

  const runners: Runner[] = [
    { task: sweep, share: () => SWEEP_SHARES[kind] },
    keepImproving(problem, neighbours, standing),
  ];
  if (isLarge) runners.push({ task: raiseTreeBound(problem, standing), share: () => 1 });
  if (size <= MOST_NODES_FOR_CUTS) {
    runners.push({ task: new BranchAndCut(problem, neighbours, standing).run(), share: () => 1 });
  }
  yield* together(meter, runners);
}

function kindOf({ stops, floor, loops }: Core): keyof typeof SWEEP_SHARES {
  if (stops.length < floor / 4) return "scattered";
  return loops < floor / 5 ? "filledMaze" : "filledRoom";
}
