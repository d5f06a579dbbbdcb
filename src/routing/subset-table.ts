import type { Flood } from "./flood.ts";
import type { Task } from "./task.ts";
import { movesThrough, type WalkProblem } from "./walk.ts";

/** Stands for "no way there". Small enough that adding two of them stays within 32 bits. */
export const TOO_FAR = 0x3fffffff;

/**
 * The shortest way to visit each subset of a few targets (Bellman, Held and Karp).
 *
 * Exact, because a best order for a set that ends at `last` begins with a best order for the set
 * without `last`, and every choice of the target before `last` is tried. A subset is a bit mask.
 */
export class SubsetTable {
  private readonly count: number;
  /** At `subset * count + last`: the shortest visit of `subset` that ends at `last`. */
  private readonly lengths: Int32Array;

  /** `between[from * count + to]` is the distance between two targets. */
  constructor(
    fromStart: ArrayLike<number>,
    private readonly between: Int32Array,
  ) {
    const count = fromStart.length;
    const lengths = new Int32Array(count << count);
    for (let subset = 1; subset < 1 << count; subset++) {
      for (let lasts = subset; lasts; lasts &= lasts - 1) {
        const last = lowestBit(lasts);
        const before = subset ^ (1 << last);
        let best = before ? TOO_FAR : fromStart[last];
        for (let others = before; others; others &= others - 1) {
          const other = lowestBit(others);
          const length = lengths[before * count + other] + between[other * count + last];
          if (length < best) best = length;
        }
        lengths[subset * count + last] = best;
      }
    }
    this.count = count;
    this.lengths = lengths;
  }

  length(subset: number): number {
    return subset === 0 ? 0 : this.lengths[subset * this.count + this.bestLast(subset)];
  }

  /** The subset's targets, in the order of a shortest visit. */
  order(subset: number): number[] {
    const order: number[] = [];
    for (let rest = subset; rest; rest ^= 1 << order[0]) order.unshift(this.bestLast(rest, order.at(0)));
    return order;
  }

  /** Where a visit of `subset` should end, given the target that comes next, if any. */
  private bestLast(subset: number, next?: number): number {
    let best = lowestBit(subset);
    let least = TOO_FAR;
    for (let lasts = subset; lasts; lasts &= lasts - 1) {
      const last = lowestBit(lasts);
      const onward = next === undefined ? 0 : this.between[last * this.count + next];
      const length = this.lengths[subset * this.count + last] + onward;
      if (length < least) {
        best = last;
        least = length;
      }
    }
    return best;
  }
}

export function lowestBit(mask: number): number {
  return 31 - Math.clz32(mask & -mask);
}

/** Beyond this the table takes longer than the other methods do. */
export const MOST_SUBSET_TARGETS = 14;

/** A shortest walk by the subset table, whose time and memory double with each target. */
export function* subsetWalk(problem: WalkProblem, flood: Flood): Task<string> {
  const { start, targets } = problem;
  const count = targets.length;
  const fromStart = new Int32Array(count);
  const between = new Int32Array(count * count);
  for (let from = 0; from < count; from++) {
    flood.startAt(targets[from]);
    fromStart[from] = flood.distanceTo(start);
    for (let to = 0; to < from; to++) {
      between[from * count + to] = flood.distanceTo(targets[to]);
      between[to * count + from] = between[from * count + to];
    }
    yield;
  }
  const order = new SubsetTable(fromStart, between).order((1 << count) - 1);
  return movesThrough(
    problem,
    order.map((index) => targets[index]),
    flood,
  );
}
