import { scramble } from "../../core/random.ts";
import type { Network } from "../reduce/corridors.ts";
import type { Meter, Task } from "../task.ts";
import { SLOTS } from "./groupings.ts";

const FIRST_BEAM = 8;
const WIDER_BEAMS = [40, 200];
/** A wider beam is tried only where the sweep would take longer than the beam search. */
const EFFORT_PER_OPENING = 1500;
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

/** The easiest way across that is found, or `undefined` if none is narrow enough. */
export function* planSweep(network: Network, meter: Meter): Task<Sweep | undefined> {
  let plan = yield* narrowSweep(network, FIRST_BEAM, meter);
  for (const beamWidth of WIDER_BEAMS) {
    if (plan && plan.effort < EFFORT_PER_OPENING * beamWidth * network.junctions.length) break;
    const wider = yield* narrowSweep(network, beamWidth, meter);
    if (!wider && !plan) return undefined;
    if (wider && (!plan || wider.effort < plan.effort)) plan = wider;
  }
  return plan;
}

/** An order of the junctions that keeps the frontier narrow, by a beam search. It affects only the speed. */
function* narrowSweep(
  { junctions, corridors }: Network,
  beamWidth: number,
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
      if (before.frontier.length >= SLOTS) continue;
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
