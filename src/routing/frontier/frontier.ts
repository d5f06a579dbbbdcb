import { DisjointSets } from "../disjoint-sets.ts";
import { contractCorridors, type Network } from "../reduce/corridors.ts";
import type { Core } from "../reduce/dead-ends.ts";
import { linkDirectly } from "../reduce/direct-links.ts";
import type { Runner, Task } from "../task.ts";
import { type Pair, START, type Standing, type TourProblem } from "../tour/tour-problem.ts";
import { sweep } from "./frontier-search.ts";
import { type Passage, planSteps, type Step, timesWalked } from "./steps.ts";
import { planSweep } from "./sweep-order.ts";

const MOST_JUNCTIONS = 2000;

/** Proves the best tour by sweeping across the floor, or gives up if the map is too wide for that. */
export function* proveBySweep(
  core: Core,
  problem: TourProblem,
  pairs: readonly Pair[],
  standing: Standing,
): Task {
  const network = yield* contractCorridors(core, MOST_JUNCTIONS, problem.meter);
  if (!network) return;
  // Without a corridor there is one stop at most, on the start's own cell, and so only one tour.
  if (network.corridors.length === 0) return standing.raiseBound(standing.cost);
  const plan = yield* planSweep(network, problem.meter);
  if (!plan) return;
  const tree = spanningPairs(problem, pairs, standing.order);
  yield* sweepInOrder(network, plan.order, tree, core, problem, standing);
}

/** Shares of the work: while planning, and then by whether the sweep looks like ending within seconds. */
const SHARES = { planning: 1, promising: 2, doubtful: 0.05 };
/** Branch and cut proves most drawings within this much work, and until then the sweep keeps out of its way. */
const CUTS_FIRST = 60_000_000;
/** Where pieces are cheap to mend, nearly all states are displaced, and a far wider sweep ends in time. */
const PROMISING_EFFORT = { cheapMends: 2 ** 30, dearMends: 2 ** 23 };

/** The same across the direct links between stops, where those are fewer: among lines of targets in the open. */
export function sweepDirectLinks(
  core: Core,
  problem: TourProblem,
  pairs: readonly Pair[],
  standing: Standing,
): Runner {
  let share = SHARES.planning;
  function* prove(): Task {
    const network = yield* linkDirectly(core, problem.meter);
    if (!network || network.corridors.length === 0) return;
    const plan = yield* planSweep(network, problem.meter);
    if (!plan) return;
    // The start's piece holds the walk's end too, so no mend need lead to the start, which may lie far off.
    const apart = pairs.filter((pair) => !pair.includes(START));
    const tree = spanningPairs(problem, apart, standing.order.slice(1));
    const limit = PROMISING_EFFORT[mendingCost(problem, tree) === 2 ? "cheapMends" : "dearMends"];
    share = plan.effort < limit ? SHARES.promising : SHARES.doubtful;
    yield* sweepInOrder(network, plan.order, tree, core, problem, standing);
  }
  return { task: prove(), share: () => (problem.meter.work < CUTS_FIRST ? SHARES.doubtful : share) };
}

function* sweepInOrder(
  network: Network,
  order: readonly number[],
  tree: readonly Pair[],
  core: Core,
  problem: TourProblem,
  standing: Standing,
): Task {
  const steps = planSteps(network, order);
  const best = yield* sweep(steps, mendingCost(problem, tree), problem.meter);
  if (!best) return;
  standing.offer(eulerOrder(network, steps, best.passages, tree));
  standing.raiseBound(best.cost + 2 * core.deadEnds.size - problem.baseLength);
}

function mendingCost(problem: TourProblem, tree: readonly Pair[]): number {
  return 2 * Math.max(1, ...tree.map(([from, to]) => problem.cost(from, to)));
}

/** Short links that join the stops of `order`. One of them leads out of any piece of a walk, there and back. */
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
