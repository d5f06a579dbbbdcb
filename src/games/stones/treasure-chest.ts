import { CHEST_POSITION } from "./level.ts";
import { STONES, type Stone } from "./stone.ts";

/** A chest never changes: placing or taking a stone gives a new one. */
export class TreasureChest {
  constructor(
    readonly combination: number,
    /** In the order in which they were placed. */
    readonly stones: readonly Stone[] = [],
  ) {}

  /** (A + B) × C, once three stones are placed. */
  value(): number | undefined {
    const [a, b, c] = this.stones;
    return c === undefined ? undefined : (a.value + b.value) * c.value;
  }

  isOpen(): boolean {
    return this.stones.length === STONES.length && this.value() === this.combination;
  }

  with(stone: Stone): TreasureChest {
    return new TreasureChest(this.combination, [...this.stones, stone]);
  }

  withoutLast(): TreasureChest {
    return new TreasureChest(this.combination, this.stones.slice(0, -1));
  }

  toString(): string {
    const lid = this.isOpen() ? `\\${this.combination}/` : `/${this.combination}\\`;
    return `Treasure${lid}(${CHEST_POSITION})`;
  }
}
