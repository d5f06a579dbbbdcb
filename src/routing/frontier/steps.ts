import type { Corridor, Network, Place } from "../reduce/corridors.ts";
import { type Passage, passagesOf } from "./passages.ts";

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
