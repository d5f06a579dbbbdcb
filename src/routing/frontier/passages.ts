import type { Corridor } from "../reduce/corridors.ts";

const NONE = -1;

/** One way in which a walk can use a corridor and touch all the stops inside. */
export interface Passage {
  readonly cost: number;
  /** The one gap that is not walked at all, if any. With none, the passage joins the two junctions. */
  readonly skipped: number;
  readonly joins: boolean;
  /** Whether the first gap, and the last, are walked once. */
  readonly oddAtFrom: boolean;
  readonly oddAtTo: boolean;
  /** The index of the stop inside at which the walk ends, if it does. */
  readonly ending: number;
}

/**
 * The cheapest passage of each kind.
 *
 * A shortest walk takes no step more than twice, and an even number of steps meets at every cell but its
 * two ends. So the gaps are all walked once, or all twice, or they switch where the walk ends. One of the
 * doubled gaps may be left out, but not two, which would cut off the stops between them.
 */
export function passagesOf({ inside, gaps }: Corridor): Passage[] {
  const length = gaps.reduce((sum, gap) => sum + gap);
  const cheapest = new Map<string, Passage>();
  const add = (passage: Passage) => {
    const kind = [passage.joins, passage.oddAtFrom, passage.oddAtTo].join();
    if (passage.cost < (cheapest.get(kind)?.cost ?? Number.POSITIVE_INFINITY)) cheapest.set(kind, passage);
  };
  const whole = { skipped: NONE, joins: true, ending: NONE };
  const addDoubled = (passage: Passage, widest: number) => {
    add({ ...passage, cost: passage.cost - 2 * gaps[widest], skipped: widest, joins: false });
    add(passage);
  };
  const widestUpTo = runningWidest(gaps, [...gaps.keys()]);
  const widestFrom = runningWidest(gaps, [...gaps.keys()].reverse());

  addDoubled({ ...whole, cost: 2 * length, oddAtFrom: false, oddAtTo: false }, widestFrom[0]);
  add({ ...whole, cost: length, oddAtFrom: true, oddAtTo: true });
  let before = 0;
  inside.forEach(({ saving }, ending) => {
    before += gaps[ending];
    const fromFirst = { cost: 2 * length - before - saving, oddAtFrom: true, oddAtTo: false };
    const fromLast = { cost: length + before - saving, oddAtFrom: false, oddAtTo: true };
    addDoubled({ ...whole, ...fromFirst, ending }, widestFrom[ending + 1]);
    addDoubled({ ...whole, ...fromLast, ending }, widestUpTo[ending]);
  });
  return [...cheapest.values()];
}

export function endsInside(passage: Passage): boolean {
  return passage.ending !== NONE;
}

export function timesWalked({ skipped, ending, oddAtFrom, oddAtTo }: Passage, gap: number): number {
  if (gap === skipped) return 0;
  return (gap <= ending ? oddAtFrom : oddAtTo) ? 1 : 2;
}

/** For each gap, the widest of it and those before it in `order`. */
function runningWidest(gaps: readonly number[], order: readonly number[]): number[] {
  const widest = gaps.map(() => order[0]);
  let best = order[0];
  for (const gap of order) {
    if (gaps[gap] > gaps[best]) best = gap;
    widest[gap] = best;
  }
  return widest;
}
