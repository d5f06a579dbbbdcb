import type { Moment, Trace, Variable } from "./api.ts";
import type { Job, Recorded, Reply, Steps } from "./job.ts";
import { MAX_STEPS, SHOWN } from "./limits.ts";

type Stepping = NonNullable<Job["stepping"]>;
/** Repeats the run, unless it is no longer wanted when its turn comes. */
export type Repeat = (stepping: Stepping, isWanted?: () => boolean) => Promise<Reply | undefined>;

/** A window reaches so many steps each way, or as many as can be recorded in so much time. */
const REACH = 300;
const WINDOW_MILLISECONDS = 60;
const WINDOWS_KEPT = 8;

/** A program that could not be read has only its end. */
const NO_STEPS: Steps = {
  lines: Int32Array.of(0),
  calls: Int32Array.of(0),
  callers: new Int32Array(3),
  names: [""],
};

export function traceOf(
  { steps = NO_STEPS, pieces }: Reply,
  known: Pick<Trace, "differs" | "moveSteps" | "bumpSteps">,
  repeat: Repeat,
): Trace {
  const { lines, calls, callers, names } = steps.lines.length > 0 ? steps : NO_STEPS;
  const lastStep = lines.length - 1;
  const pieceSteps = pieces.map(({ step }) => step);
  const depths = new Int32Array(callers.length / 3).fill(1);
  for (let call = 1; call < depths.length; call++) depths[call] = depths[callers[3 * call]] + 1;

  function at(step: number): Moment {
    const stack: { name: string; line?: number }[] = [];
    let [call, line] = [calls[step], lines[step]];
    for (let left = depths[call]; left > 1; left--) {
      if (stack.length < SHOWN.calls - 1) stack.unshift({ name: names[callers[3 * call + 2]], line });
      [call, line] = [callers[3 * call], callers[3 * call + 1]];
    }
    const before = step === lastStep ? Infinity : step;
    return {
      line: lines[step] || undefined,
      stack: [{ name: "", line: line || undefined }, ...stack],
      depth: depths[calls[step]],
      pieces: countBelow(pieceSteps, before),
      moves: countBelow(known.moveSteps, before),
    };
  }

  function search(wanted: ReadonlySet<number>, from: number, direction: number): number | undefined {
    for (let step = from + direction; step >= 0 && step <= lastStep; step += direction)
      if (wanted.has(lines[step])) return step;
    return undefined;
  }

  return {
    ...known,
    lastStep,
    isCut: lastStep >= MAX_STEPS,
    pieces,
    at,
    variablesAt: steps === NO_STEPS ? async () => [[]] : variableReader(lastStep, repeat),
    nextAt: (wanted, step) => search(wanted, step, 1),
    previousAt: (wanted, step) => search(wanted, step, -1),
    stepOfOutput(index) {
      let end = 0;
      for (const { stream, text, step } of pieces) {
        if (stream === "output") end += text.length;
        if (end > index) return step;
      }
      return lastStep;
    },
  };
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

/** Recording every step would take minutes and gigabytes, so the run is repeated for the steps around the one asked for. */
function variableReader(lastStep: number, repeat: Repeat): Trace["variablesAt"] {
  const windows: Recorded[] = [];
  let reach = REACH;
  let latest = 0;
  let isLookingAhead = false;
  const windowOf = (step: number) => windows.find(({ steps }) => step in steps);

  async function record(step: number, isWanted: () => boolean): Promise<void> {
    const window = { first: Math.max(step - reach, 0), step, milliseconds: WINDOW_MILLISECONDS };
    const stepping = { last: Math.min(step + REACH, lastStep), window };
    const recorded = (await repeat(stepping, () => isWanted() && !windowOf(step)))?.recorded;
    if (!recorded) return;
    windows.unshift(recorded);
    windows.splice(WINDOWS_KEPT);
    // Large variables leave time for few steps, and those should be the ones just before.
    const before = Object.keys(recorded.steps).filter((other) => Number(other) < step).length;
    reach = before < step - window.first ? Math.max(before - 1, 1) : Math.min(2 * reach, REACH);
  }

  /** So that stepping on in either direction meets no wait. */
  function lookAhead(step: number): void {
    const margin = Math.ceil(reach / 3);
    const next = [Math.min(step + margin, lastStep), Math.max(step - margin, 0)].find(
      (near) => !windowOf(near),
    );
    if (next === undefined || isLookingAhead) return;
    isLookingAhead = true;
    // A failure shows when that step is asked for.
    Promise.allSettled([record(next, () => true)]).then(() => {
      isLookingAhead = false;
    });
  }

  return async (step) => {
    latest = step;
    if (windowOf(step)) lookAhead(step);
    else await record(step, () => latest === step);
    const window = windowOf(step);
    // A run that ended for want of memory may end sooner when it is repeated.
    if (!window) return latest === step ? [] : undefined;
    return window.steps[step].map((call) =>
      call.map(([name, index]): Variable => ({ name, value: JSON.parse(window.values[index]) })),
    );
  };
}
