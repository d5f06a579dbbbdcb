import { distancesFrom, UNREACHABLE } from "../distances.ts";
import { type Entry, orderOf, type Search, scoreOf } from "./search.ts";

/** How a search stands after one of its steps. */
export interface Moment {
  readonly kind: "start" | "take" | "add" | "found" | "stuck";
  /** The entry that was taken last, or at first the start. */
  readonly entry: Entry;
  /** What this step put in the frontier. */
  readonly added: readonly Entry[];
  /** The front of the frontier, in order. A step that takes an entry still has it here, first. */
  readonly front: readonly Entry[];
  /** The size of that whole frontier. */
  readonly waiting: number;
  /** How many others in it score as well as the entry taken. */
  readonly ties: number;
  readonly expanded: number;
}

const NEVER = 2 ** 31 - 1;

/**
 * A finished search that can be looked at after any step, forwards or backwards. Step 0 adds the start. After it,
 * each odd step takes a cell and each even one adds that cell's neighbours.
 */
export class Recording {
  /** The last step, which takes the goal or finds the frontier empty. */
  readonly length: number;
  /** The fewest moves to the goal, if it can be reached. */
  readonly shortest?: number;
  /** By entry: the steps at which it joined the frontier, and was taken or replaced. */
  private readonly addedAt: Int32Array;
  private readonly leftAt: Int32Array;
  /** The number of a cell's last entry, and by entry that of the one it replaced; -1 for none. */
  private readonly lastEntry: Int32Array;
  private readonly replaced: Int32Array;

  constructor(readonly search: Search) {
    const { grid, start, goal, added, expanded, found } = search;
    this.length = 2 * expanded.length + 1;
    const distance = distancesFrom(grid, start)[goal];
    this.shortest = distance === UNREACHABLE ? undefined : distance;
    this.addedAt = new Int32Array(added.length);
    this.leftAt = new Int32Array(added.length).fill(NEVER);
    this.lastEntry = new Int32Array(grid.walls.length).fill(-1);
    this.replaced = new Int32Array(added.length);
    for (const [turn, { number }] of expanded.entries()) this.leftAt[number] = 2 * turn + 1;
    if (found) this.leftAt[found.number] = this.length;
    for (const { cell, from, number } of added) {
      const before = this.lastEntry[cell];
      this.addedAt[number] = from ? this.leftAt[from.number] + 1 : 0;
      if (before >= 0) this.leftAt[before] = this.addedAt[number];
      this.replaced[number] = before;
      this.lastEntry[cell] = number;
    }
  }

  /** A step past the last is the last. `most` limits the front. */
  at(wanted: number, most: number): Moment {
    const { added, expanded, found, strategy } = this.search;
    const step = Math.min(wanted, this.length);
    const takes = step % 2 === 1;
    const last = found ?? expanded[expanded.length - 1];
    const entry = step === 0 ? added[0] : (expanded[(step - 1) >> 1] ?? last);
    const frontier = this.frontierAt(takes ? step - 1 : step);
    const score = scoreOf(strategy.method, entry);
    const rivals = frontier.filter((other) => other !== entry && scoreOf(strategy.method, other) === score);
    const ending = found ? "found" : "stuck";
    return {
      kind: step === 0 ? "start" : step === this.length ? ending : takes ? "take" : "add",
      entry,
      added: added.slice(this.addedBy(step - 1), this.addedBy(step)),
      front: firstInOrder(frontier, orderOf(strategy), most),
      waiting: frontier.length,
      ties: rivals.length,
      expanded: step >> 1,
    };
  }

  /** What is known of a cell after a step: nothing, or its entry, which waits or has been taken. */
  cellAt(cell: number, step: number): { readonly entry: Entry; readonly isVisited: boolean } | undefined {
    let number = this.lastEntry[cell];
    while (number >= 0 && this.addedAt[number] > step) number = this.replaced[number];
    if (number < 0) return undefined;
    return { entry: this.search.added[number], isVisited: this.leftAt[number] <= step };
  }

  /** The cells that may differ between two steps, so that a picture need not be painted whole. */
  changedBetween(one: number, other: number): number[] {
    const { added, expanded, goal } = this.search;
    const [from, to] = [Math.min(one, other), Math.max(one, other)];
    const entries = [
      ...expanded.slice((from + 1) >> 1, (to + 1) >> 1),
      ...added.slice(this.addedBy(from), this.addedBy(to)),
    ];
    return [...entries.map(({ cell }) => cell), goal];
  }

  /** Whether an entry took the place of another for its cell. */
  replaces({ number }: Entry): boolean {
    return this.replaced[number] >= 0;
  }

  /** In no order. */
  frontierAt(step: number): Entry[] {
    const frontier: Entry[] = [];
    for (let number = this.addedBy(step) - 1; number >= 0; number--)
      if (this.leftAt[number] > step) frontier.push(this.search.added[number]);
    return frontier;
  }

  /** How many entries had been added by a step. */
  private addedBy(step: number): number {
    let [low, high] = [0, this.addedAt.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.addedAt[middle] <= step) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}

/** Depth-first's frontier can hold half the map, which is too much to sort for every frame. */
function firstInOrder(
  entries: readonly Entry[],
  order: (a: Entry, b: Entry) => number,
  most: number,
): Entry[] {
  let first: Entry[] = [];
  for (const entry of entries)
    if (first.length < most || order(entry, first[most - 1]) < 0)
      first = [...first, entry].sort(order).slice(0, most);
  return first;
}

/** How long a step is shown at the usual speed: long enough to follow, unless that would take over 40 seconds. */
export function stepMillisecondsFor(steps: number): number {
  return Math.min(250, 40_000 / steps);
}
