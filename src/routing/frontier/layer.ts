import { scramble } from "../../core/random.ts";

/** The cheapest known way to each state, after some corridors.. */
export class Layer {
  size = 0;
  groupings: Int32Array;
  flags: Int32Array;
  costs: Int32Array;
  /** How each state was reached, in a code of the caller's. */
  origins: Int32Array;
  /** A hash table of one more than each state's index. */
  private table: Int32Array;

  constructor(expected: number) {
    const capacity = 2 ** Math.ceil(Math.log2(expected + 8));
    this.groupings = new Int32Array(capacity);
    this.flags = new Int32Array(capacity);
    this.costs = new Int32Array(capacity);
    this.origins = new Int32Array(capacity);
    this.table = new Int32Array(2 * capacity);
  }

  /** Keeps the state if it is new or cheaper than before. */
  offer(grouping: number, bits: number, cost: number, origin: number): void {
    if (this.size === this.groupings.length) this.grow();
    const place = this.placeOf(grouping, bits);
    let index = this.table[place] - 1;
    if (index < 0) {
      index = this.size++;
      this.table[place] = this.size;
      this.groupings[index] = grouping;
      this.flags[index] = bits;
    } else if (this.costs[index] <= cost) {
      return;
    }
    this.costs[index] = cost;
    this.origins[index] = origin;
  }

  /** Removes the marked states. Nothing may be offered afterwards. */
  drop(isDropped: Uint8Array): void {
    const { groupings, flags, costs, origins } = this;
    let kept = 0;
    for (let index = 0; index < this.size; index++) {
      if (isDropped[index]) continue;
      groupings[kept] = groupings[index];
      flags[kept] = flags[index];
      costs[kept] = costs[index];
      origins[kept++] = origins[index];
    }
    this.size = kept;
  }

  private placeOf(grouping: number, bits: number): number {
    const { table, groupings, flags } = this;
    const mask = table.length - 1;
    let place = scramble(scramble(grouping) ^ bits) & mask;
    while (
      table[place] > 0 &&
      (groupings[table[place] - 1] !== grouping || flags[table[place] - 1] !== bits)
    ) {
      place = (place + 1) & mask;
    }
    return place;
  }

  private grow(): void {
    for (const array of ["groupings", "flags", "costs", "origins"] as const) {
      const larger = new Int32Array(2 * this.size);
      larger.set(this[array]);
      this[array] = larger;
    }
    this.table = new Int32Array(4 * this.size);
    for (let index = 0; index < this.size; index++) {
      this.table[this.placeOf(this.groupings[index], this.flags[index])] = index + 1;
    }
  }
}
