import { CHEST_POSITION, GROUND_POSITIONS } from "./level.ts";
import { STONES, type Stone } from "./stone.ts";
import type { TreasureChest } from "./treasure-chest.ts";

/** Where the stones lie and the chest stands. It never changes: placing or taking a stone gives a new one. */
export class Ground {
  constructor(
    readonly chest: TreasureChest,
    /** The stone that lies at each position, if any. */
    readonly stones: readonly (Stone | undefined)[] = [undefined, ...STONES],
  ) {}

  /** At the chest, the stone placed last. */
  stoneAt(position: number): Stone | undefined {
    return position === CHEST_POSITION ? this.chest.stones.at(-1) : this.stones[position];
  }

  hasRoomAt(position: number): boolean {
    return position === CHEST_POSITION || (GROUND_POSITIONS.includes(position) && !this.stones[position]);
  }

  with(stone: Stone, position: number): Ground {
    if (position === CHEST_POSITION) return new Ground(this.chest.with(stone), this.stones);
    return new Ground(this.chest, this.stones.with(position, stone));
  }

  withoutStoneAt(position: number): Ground {
    if (position === CHEST_POSITION) return new Ground(this.chest.withoutLast(), this.stones);
    return new Ground(this.chest, this.stones.with(position, undefined));
  }

  toString(): string {
    const places = GROUND_POSITIONS.map((position) => `${this.stones[position] ?? ""}(${position})`);
    return `${places.join(" ")} ${this.chest}`;
  }
}
