import type { Code, Moment, Place, Position, Trace } from "./api.ts";
import { LINES_PER_FILE, type PackedPlace, pack, unpack } from "./code.ts";
import type { Leg, Reply, Steps } from "./job.ts";
import { MAX_STEPS, SHOWN } from "./limits.ts";
import { type Repeat, variableReader } from "./variables.ts";

/** A run whose steps are wanted. */
interface Source {
  readonly code: Code;
  /** Where it paused by itself. */
  readonly pauses: readonly PackedPlace[];
  /** Of a run that never ends: where it was stopped. */
  readonly loop?: PackedPlace;
  readonly repeat: Repeat;
  judge(counted: Reply): Pick<Trace, "differs" | "moveSteps" | "bumpSteps">;
}

/** A program that could not be read has only its end. */
const NO_STEPS: Steps = {
  places: Int32Array.of(0),
  calls: Int32Array.of(0),
  callers: new Int32Array(3),
  names: [""],
  returns: [],
  pauses: [],
  statements: [],
};

/** A route to a step may end this many steps before it, at a line that is passed less often. */
const DETOUR = 2000;
/** Passing a landmark costs about this part of passing another place. */
const LANDMARK_COST = 0.1;

/** Counts the steps of a run, from its start or from the end of a route. */
export async function traceOf(source: Source, route: readonly Leg[] = []): Promise<Trace> {
  const { code, loop, repeat } = source;
  const counted = await repeat({ route, last: MAX_STEPS });
  const { pieces } = counted;
  const steps = counted.steps?.places.length ? counted.steps : NO_STEPS;
  const { places, calls, callers, names } = steps;
  const known = source.judge(counted);
  const lastStep = places.length - 1;
  const isCut = lastStep >= MAX_STEPS;
  const pieceSteps = pieces.map(({ step }) => step);
  const [returns, pauses] = [new Set(steps.returns), new Set(steps.pauses)];
  const statements = steps.statements.toSorted((a, b) => a - b);
  const depths = new Int32Array(callers.length / 3).fill(1);
  for (let call = 1; call < depths.length; call++) depths[call] = depths[callers[3 * call]] + 1;

  function at(step: number): Moment {
    const stack: Moment["stack"][number][] = [];
    let [call, place] = [calls[step], places[step]];
    for (let left = depths[call]; left > 1; left--) {
      if (stack.length < SHOWN.calls - 1)
        stack.unshift({ name: names[callers[3 * call + 2]], ...unpack(code, place) });
      [call, place] = [callers[3 * call], callers[3 * call + 1]];
    }
    const before = step === lastStep ? Infinity : step;
    return {
      ...unpack(code, places[step]),
      stack: [{ name: "", ...unpack(code, place) }, ...stack],
      depth: depths[calls[step]],
      pieces: countBelow(pieceSteps, before),
      moves: countBelow(known.moveSteps, before),
    };
  }

  function statementsAt(breakpoints: readonly Place[]): PackedPlace[] {
    return breakpoints.flatMap((breakpoint) => {
      const place = pack(code, breakpoint);
      const next = statements[countBelow(statements, place)];
      const isInFile = Math.floor(next / LINES_PER_FILE) === Math.floor(place / LINES_PER_FILE);
      return place && isInFile ? [next] : [];
    });
  }

  /** Also stops at a step that is less deep than `depth`. */
  function search(breakpoints: readonly Place[], from: number, direction: number, depth = 0) {
    const wanted = new Set(statementsAt(breakpoints));
    if (wanted.size + pauses.size + depth === 0) return undefined;
    for (let step = from + direction; step >= 0 && step <= lastStep; step += direction)
      if (wanted.has(places[step]) || pauses.has(step) || depths[calls[step]] < depth) return step;
    return undefined;
  }

  /** How often each place is reached before this step. */
  function passesBefore(end: number): (place: PackedPlace) => number {
    const passes = new Map<PackedPlace, { count: number }>(statements.map((place) => [place, { count: 0 }]));
    const add = (step: number, count: number) => {
      const found = passes.get(places[step]);
      if (found) found.count += count;
    };
    for (let step = 0; step < end; step++) add(step, 1);
    for (const step of returns) if (step < end) add(step, -1);
    return (place) => passes.get(place)?.count ?? 0;
  }

  function routeTo(wanted: number) {
    if (wanted <= DETOUR) return { route, start: 0 };
    const passesOf = passesBefore(wanted + 1);
    const landmarks = new Set(route.length === 0 ? steps.landmarks : []);
    const cost = (step: number) =>
      returns.has(step)
        ? Infinity
        : passesOf(places[step]) * (landmarks.has(places[step]) ? LANDMARK_COST : 1);
    let start = wanted;
    for (let step = wanted; step > wanted - DETOUR; step--) if (cost(step) < cost(start)) start = step;
    const place = places[start];
    const leg = { places: [place], passes: passesOf(place) - 1, isLandmark: landmarks.has(place) };
    return { route: [...route, leg], start };
  }

  /** The first step at one of these places beyond the cut. Without places, the run's end. */
  async function findLater(wanted: readonly PackedPlace[], afterLines?: number): Promise<Position> {
    const passesOf = passesBefore(lastStep + 1);
    const distinct = [...new Set(wanted)];
    const passes = distinct.reduce((sum, place) => sum + passesOf(place), 0);
    return { trace: await traceOf(source, [...route, { places: distinct, passes, afterLines }]), step: 0 };
  }

  const trace: Trace = {
    ...known,
    lastStep,
    isCut,
    startsLate: route.length > 0,
    pieces,
    at,
    variablesAt: steps === NO_STEPS ? async () => [[]] : variableReader(lastStep, routeTo, repeat),
    nextAt: (breakpoints, step) => search(breakpoints, step, 1),
    previousAt: (breakpoints, step) => search(breakpoints, step, -1),
    isStop: (breakpoints, step) => pauses.has(step) || statementsAt(breakpoints).includes(places[step]),
    stepOver: (breakpoints, step) => search(breakpoints, step, 1, depths[calls[step]] + 1) ?? lastStep,
    stepOut: (breakpoints, step) => search(breakpoints, step, 1, depths[calls[step]]) ?? lastStep,
    async findStop(breakpoints, from, afterLines = 0) {
      const typed = pieces.filter(({ stream }) => stream === "input");
      const readAt = afterLines > 0 ? (typed[afterLines - 1]?.step ?? lastStep) : -1;
      const step = search(breakpoints, Math.max(from, readAt), 1);
      if (step !== undefined) return { trace, step };
      const wanted = [...statementsAt(breakpoints), ...source.pauses];
      if (!isCut || wanted.length === 0) return undefined;
      const later = await findLater(wanted, afterLines);
      return later.trace.lastStep > 0 ? later : undefined;
    },
    async findEnd() {
      if (!isCut || loop === 0) return { trace, step: lastStep };
      if (loop === undefined) return findLater([]);
      const step = places.lastIndexOf(loop);
      return step < 0 ? findLater([loop]) : { trace, step };
    },
  };
  return trace;
}

function countBelow(sorted: readonly number[], limit: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (sorted[middle] < limit) low = middle + 1;
    else high = middle;
  }
  return low;
}
