import type { Trace, Variable } from "./api.ts";
import type { Leg, Recorded, Reply, Stepping } from "./job.ts";

/** Repeats the run. Rejects with `Stopped` if it is no longer wanted when its turn comes. */
export type Repeat = (stepping: Stepping, isWanted?: () => boolean) => Promise<Reply>;

/** The quickest route to this step or to one shortly before it, and the step at which it ends. */
type RouteTo = (step: number) => { readonly route: readonly Leg[]; readonly start: number };

/** A window reaches so many steps each way, or as many as can be recorded in so much time. */
const REACH = 120;
const WINDOW_MILLISECONDS = 60;
const WINDOWS_KEPT = 8;

/** Recording every step would take minutes and gigabytes, so the run is repeated for the steps around the one asked for. */
export function variableReader(lastStep: number, routeTo: RouteTo, repeat: Repeat): Trace["variablesAt"] {
  const windows: Recorded[] = [];
  let reach = REACH;
  let latest = 0;
  let isLookingAhead = false;
  const windowOf = (step: number) => windows.find(({ steps }) => step in steps);

  async function record(step: number, isWanted: () => boolean): Promise<void> {
    const first = Math.max(step - reach, 0);
    const { route, start } = routeTo(first);
    const window = { first: first - start, step: step - start, milliseconds: WINDOW_MILLISECONDS };
    const stepping = { route, last: Math.min(step + REACH, lastStep) - start, window };
    const isNeeded = () => isWanted() && !windowOf(step);
    const reply = await repeat(stepping, isNeeded).catch((error) =>
      isNeeded() ? Promise.reject(error) : undefined,
    );
    if (!reply?.recorded) return;
    const steps = Object.entries(reply.recorded.steps).map(([at, calls]) => [Number(at) + start, calls]);
    const recorded = { ...reply.recorded, steps: Object.fromEntries(steps) };
    windows.unshift(recorded);
    windows.splice(WINDOWS_KEPT);
    // Large variables leave time for few steps, and those should be the ones just before.
    const before = Object.keys(recorded.steps).filter((other) => Number(other) < step).length;
    reach = before < step - first ? Math.max(before - 1, 1) : Math.min(2 * reach, REACH);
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
