import { scramble } from "../../core/random.ts";
import { DisjointSets } from "../disjoint-sets.ts";
import { contractCorridors, type Network } from "../reduce/corridors.ts";
import type { Core } from "../reduce/dead-ends.ts";
import type { Meter, Task } from "../task.ts";
import { type Pair, START, type Standing, type TourProblem } from "../tour/tour-problem.ts";
import { sweep } from "./frontier-search.ts";
import { SLOTS } from "./groupings.ts";
import { type Passage, planSteps, type Step, timesWalked } from "./steps.ts";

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

/** Each junction on the frontier multiplies the number of states by about this. */
const GROWTH = 4;
/** An opening is judged as if its frontier stayed as it is for this many junctions more. */
const FORESIGHT = 20;

export interface Sweep {
  readonly order: readonly number[];
  /** A rough guess at the number of states, over the whole sweep. */
  readonly effort: number;
}

/** The beginning of a sweep. */
interface Opening {
  readonly before?: Opening;
  readonly junction: number;
  readonly effort: number;
  /** The swept junctions that still have corridors to unswept ones. */
  readonly frontier: readonly number[];
  /** For each junction, 0 if it is unswept, or else one more than its corridors to unswept junctions. */
  readonly marks: Uint8Array;
  readonly key: number;
}

interface Option {
  readonly before: Opening;
  readonly junction: number;
  readonly rank: number;
  readonly effort: number;
}

/** An order of the junctions that keeps the frontier narrow, by a beam search. It affects only the speed. */
function* narrowSweep(
  { junctions, corridors }: Network,
  beamWidth: number,
  mostSlots: number,
  meter: Meter,
): Task<Sweep | undefined> {
  const adjacent: number[][] = junctions.map(() => []);
  for (const { from, to } of corridors) {
    adjacent[from].push(to);
    adjacent[to].push(from);
  }
  const empty: Opening = {
    junction: -1,
    effort: 0,
    frontier: [],
    marks: new Uint8Array(junctions.length),
    key: 0,
  };
  let beam = [empty];
  for (let swept = 0; swept < junctions.length; swept++) {
    const options = new Map<number, Option>();
    for (const before of beam) {
      if (before.frontier.length >= mostSlots) continue;
      const choices =
        swept === 0 ? junctions.keys() : before.frontier.flatMap((junction) => adjacent[junction]);
      for (const junction of choices) {
        if (before.marks[junction] > 0) continue;
        const option = optionOf(before, junction, adjacent[junction]);
        const key = before.key ^ scramble(junction);
        if (option.effort < (options.get(key)?.effort ?? Number.POSITIVE_INFINITY)) options.set(key, option);
      }
    }
    const ranked = [...options.values()].sort((a, b) => a.rank - b.rank).slice(0, beamWidth);
    beam = ranked.map((option) => extend(option, adjacent[option.junction]));
    meter.work += 50 * options.size + 100 * beam.length;
    if (beam.length === 0) return undefined;
    yield;
  }
  const order: number[] = [];
  for (let opening = beam[0]; opening.before; opening = opening.before) order.push(opening.junction);
  return { order: order.reverse(), effort: beam[0].effort };
}

function optionOf(before: Opening, junction: number, adjacent: readonly number[]): Option {
  const { marks } = before;
  let width = before.frontier.length;
  let staysOpen = false;
  for (const other of adjacent) {
    if (marks[other] === 0) staysOpen = true;
    else if (--marks[other] === 1) width--;
  }
  for (const other of adjacent) if (marks[other] > 0) marks[other]++;
  const states = GROWTH ** (width + Number(staysOpen));
  const effort = before.effort + states;
  return { before, junction, effort, rank: effort + FORESIGHT * states };
}

function extend({ before, junction, effort }: Option, adjacent: readonly number[]): Opening {
  const marks = before.marks.slice();
  marks[junction] = 1;
  for (const other of adjacent) {
    if (marks[other] === 0) marks[junction]++;
    else marks[other]--;
  }
  const frontier = [...before.frontier, junction].filter((other) => marks[other] > 1);
  return { before, junction, effort, frontier, marks, key: before.key ^ scramble(junction) };
}
