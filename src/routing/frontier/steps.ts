import type { Corridor, Network, Place } from "../reduce/corridors.ts";

/** A junction as one of its corridors meets it. It holds a slot from its first corridor to its last. */
export interface Side extends Place {
  readonly slot: number;
  readonly isStart: boolean;
  readonly closes: boolean;
}

export interface Step {
  readonly corridor: Corridor;
  readonly sides: readonly [Side, Side];
  readonly passages: readonly Passage[];
}

/** The corridors in the order in which a sweep completes them. */
export function planSteps({ junctions, corridors }: Network, order: readonly number[]): Step[] {
  const ranks = new Int32Array(order.length);
  order.forEach((junction, rank) => {
    ranks[junction] = rank;
  });
  const waiting = new Int32Array(order.length);
  const arriving: Corridor[][] = order.map(() => []);
  for (const corridor of corridors) {
    waiting[corridor.from]++;
    waiting[corridor.to]++;
    arriving[Math.max(ranks[corridor.from], ranks[corridor.to])].push(corridor);
  }
  const holders: (number | undefined)[] = [];
  const meet = (junction: number): Side => {
    if (!holders.includes(junction)) {
      holders[holders.includes(undefined) ? holders.indexOf(undefined) : holders.length] = junction;
    }
    const slot = holders.indexOf(junction);
    return { ...junctions[junction], slot, isStart: junction === 0, closes: --waiting[junction] === 0 };
  };
  // Corridors that free a slot go first.
  const load = ({ from, to }: Corridor) => waiting[from] + waiting[to];
  return arriving.flatMap((group) =>
    group
      .sort((a, b) => load(a) - load(b))
      .map((corridor) => {
        const sides = [meet(corridor.from), meet(corridor.to)] as const;
        for (const { slot, closes } of sides) if (closes) holders[slot] = undefined;
        return { corridor, sides, passages: passagesOf(corridor) };
      }),
  );
}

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
function passagesOf({ inside, gaps }: Corridor): Passage[] {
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
