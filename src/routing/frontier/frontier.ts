import { DisjointSets } from "../disjoint-sets.ts";
import { contractCorridors, type Network } from "../reduce/corridors.ts";
import type { Core } from "../reduce/dead-ends.ts";
import type { Task } from "../task.ts";
import type { Pair } from "../tour/neighbours.ts";
import { START, type Standing, type TourProblem } from "../tour/tour-problem.ts";
import { sweep } from "./frontier-search.ts";
import { SLOTS } from "./groupings.ts";
import { type Passage, planSteps, type Step, timesWalked } from "./steps.ts";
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

/**
 * The stops in the order of a walk that takes every step of the passages, by Hierholzer's method.
 * Where the steps fall into pieces, `mends` (pairs of stops) join them, there and back.
 */
function eulerOrder(
  { junctions }: Network,
  steps: readonly Step[],
  passages: readonly Passage[],
  mends: readonly Pair[],
): number[] {
  const places = [...junctions];
  const chains = steps.map(({ corridor: { from, to, inside } }) => [
    from,
    ...inside.map((place) => places.push(place) - 1),
    to,
  ]);
  const exits: number[][] = places.map(() => []);
  const pieces = new DisjointSets(places.length);
  const join = (from: number, to: number, times: number) => {
    for (let time = 0; time < times; time++) {
      exits[from].push(to);
      exits[to].push(from);
      pieces.merge(from, to);
    }
  };
  chains.forEach((chain, step) => {
    for (let gap = 0; gap < chain.length - 1; gap++)
      join(chain[gap], chain[gap + 1], timesWalked(passages[step], gap));
  });
  const placeOf = new Map(places.map(({ stop }, place) => [stop, place]));
  for (const mend of mends) {
    // A start that is also a stop has no place of its own.
    const [from, to] = mend.map((stop) => placeOf.get(stop) ?? 0);
    if (pieces.find(from) !== pieces.find(to)) join(from, to, 2);
  }

  const backward: number[] = [];
  const path = [0];
  for (let place = path.pop(); place !== undefined; place = path.pop()) {
    const next = exits[place].pop();
    if (next === undefined) {
      backward.push(places[place].stop);
    } else {
      exits[next].splice(exits[next].indexOf(place), 1);
      path.push(place, next);
    }
  }
  // Each stop is called at on its last visit, so that the walk's end comes last.
  return [START, ...[...new Set(backward.filter((stop) => stop > START))].reverse()];
}
