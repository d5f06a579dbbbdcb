import type { Ground } from "./ground.ts";
import { CHEST_POSITION, START_POSITION } from "./level.ts";
import type { Stone } from "./stone.ts";

/** A player never changes: walking or picking up gives a new one. */
export class Player {
  constructor(
    readonly name: string,
    readonly position: number = START_POSITION,
    readonly stone?: Stone,
  ) {}

  /** The player cannot leave the ground, so a step past either end goes nowhere. */
  walk(steps: number): Player {
    const position = Math.min(Math.max(this.position + steps, START_POSITION), CHEST_POSITION);
    return new Player(this.name, position, this.stone);
  }

  holding(stone: Stone | undefined): Player {
    return new Player(this.name, this.position, stone);
  }

  /** Gives the player and the ground as they are afterwards. So does `drop`. */
  pickUp(ground: Ground): [Player, Ground] {
    if (this.stone) return [this, ground];
    return [this.holding(ground.stoneAt(this.position)), ground.withoutStoneAt(this.position)];
  }

  drop(ground: Ground): [Player, Ground] {
    if (!this.stone || !ground.hasRoomAt(this.position)) return [this, ground];
    return [this.holding(undefined), ground.with(this.stone, this.position)];
  }

  toString(): string {
    return `${this.name}${this.stone ?? ""}(${this.position})`;
  }
}
