import { DisjointSets } from "../disjoint-sets.ts";
import { contractCorridors } from "../reduce/corridors.ts";
import type { Core } from "../reduce/dead-ends.ts";
import type { Task } from "../task.ts";
import type { Pair } from "../tour/neighbours.ts";
import type { Standing, TourProblem } from "../tour/tour-problem.ts";
import { eulerOrder } from "./euler-order.ts";
import { sweep } from "./frontier-search.ts";
import { SLOTS } from "./groupings.ts";
import { planSteps } from "./steps.ts";
import { narrowSweep } from "./sweep-order.ts";

const MOST_JUNCTIONS = 2000;
const FIRST_BEAM = 8;
const WIDER_BEAMS = [40, 200];
/** A wider beam is tried only where the sweep would take longer than the beam search. */
const EFFORT_PER_OPENING = 1500;

/** Proves the best tour by sweeping across the map, or gives up if the map is too wide for that. */
export function* proveBySweep(
  core: Core,
  problem: TourProblem,
  pairs: readonly Pair[],
  standing: Standing,
): Task {
  const { meter } = problem;
  const network = yield* contractCorridors(core, MOST_JUNCTIONS, meter);
  if (!network) return;
  // Without a corridor there is one stop at most, on the start's own cell, and so only one tour.
  if (network.corridors.length === 0) return standing.raiseBound(standing.cost);
  let plan = yield* narrowSweep(network, FIRST_BEAM, SLOTS, meter);
  for (const beamWidth of WIDER_BEAMS) {
    if (plan && plan.effort < EFFORT_PER_OPENING * beamWidth * network.junctions.length) break;
    const wider = yield* narrowSweep(network, beamWidth, SLOTS, meter);
    if (!wider && !plan) return;
    if (wider && (!plan || wider.effort < plan.effort)) plan = wider;
  }
  if (!plan) return;
  const steps = planSteps(network, plan.order);
  const tree = spanningPairs(problem, pairs, standing.order);
  const best = yield* sweep(steps, 2 * Math.max(...tree.map(([from, to]) => problem.cost(from, to))), meter);
  if (!best) return;
  standing.offer(eulerOrder(network, steps, best.passages, tree));
  standing.raiseBound(best.cost + 2 * core.deadEnds.size - problem.baseLength);
}

/** Short links that join all stops. One of them leads out of any piece of a walk, there and back. */
function spanningPairs(
  problem: TourProblem,
  cheapestFirst: readonly Pair[],
  order: readonly number[],
): Pair[] {
  const sets = new DisjointSets(problem.end);
  const legs = order.slice(1).map((stop, index): Pair => [order[index], stop]);
  legs.sort((a, b) => problem.cost(...a) - problem.cost(...b));
  return [...cheapestFirst, ...legs].filter(([from, to]) => sets.merge(from, to));
}
