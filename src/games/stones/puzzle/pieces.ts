// The classic pieces, on ground of any length and with any formula. Picking up, dropping, winning and losing are
// inherited, so those rules are written once.
import { unwrap } from "../../../core/problem.ts";
import { Ground } from "../ground.ts";
import { START_POSITION } from "../level.ts";
import { Player } from "../player.ts";
import { Stone } from "../stone.ts";
import { TreasureChest } from "../treasure-chest.ts";
import { evaluate, type Formula, parseFormula } from "./formula.ts";
import { type Puzzle, SYMBOLS } from "./level.ts";

export function setUpPuzzle({ name, stones, formula, combination }: Puzzle): [Player, Ground] {
  const position = stones.length + 1;
  const chest = new PuzzleChest(combination, [], unwrap(parseFormula(formula, stones.length)), position);
  const lying = stones.map((value, index) => new Stone(SYMBOLS[index], value));
  return [
    new PuzzlePlayer(name, START_POSITION, undefined, position),
    new PuzzleGround(chest, [undefined, ...lying]),
  ];
}

export class PuzzleChest extends TreasureChest {
  constructor(
    combination: number,
    stones: readonly Stone[],
    readonly formula: Formula,
    readonly position: number,
  ) {
    super(combination, stones);
  }

  isFull(): boolean {
    return this.stones.length === this.formula.size;
  }

  override value(): number | undefined {
    const values = this.stones.map(({ value }) => value);
    return this.isFull() ? evaluate(this.formula, values) : undefined;
  }

  override isOpen(): boolean {
    return this.value() === this.combination;
  }

  override with(stone: Stone): PuzzleChest {
    return new PuzzleChest(this.combination, [...this.stones, stone], this.formula, this.position);
  }

  override withoutLast(): PuzzleChest {
    return new PuzzleChest(this.combination, this.stones.slice(0, -1), this.formula, this.position);
  }

  override toString(): string {
    return super.toString().replace(/\d+\)$/, `${this.position})`);
  }
}

class PuzzleGround extends Ground {
  declare readonly chest: PuzzleChest;

  override stoneAt(position: number): Stone | undefined {
    return position === this.chest.position ? this.chest.stones.at(-1) : this.stones[position];
  }

  override hasRoomAt(position: number): boolean {
    if (position === this.chest.position) return !this.chest.isFull();
    return position !== START_POSITION && !this.stones[position];
  }

  override with(stone: Stone, position: number): Ground {
    if (position === this.chest.position) return new PuzzleGround(this.chest.with(stone), this.stones);
    return new PuzzleGround(this.chest, this.stones.with(position, stone));
  }

  override withoutStoneAt(position: number): Ground {
    if (position === this.chest.position) return new PuzzleGround(this.chest.withoutLast(), this.stones);
    return new PuzzleGround(this.chest, this.stones.with(position, undefined));
  }

  override toString(): string {
    const places = this.stones.map((stone, position) => `${stone ?? ""}(${position})`).slice(1);
    return `${places.join(" ")} ${this.chest}`;
  }
}

class PuzzlePlayer extends Player {
  constructor(
    name: string,
    position: number,
    stone: Stone | undefined,
    private readonly chestPosition: number,
  ) {
    super(name, position, stone);
  }

  override walk(steps: number): Player {
    const position = Math.min(Math.max(this.position + steps, START_POSITION), this.chestPosition);
    return new PuzzlePlayer(this.name, position, this.stone, this.chestPosition);
  }

  override holding(stone: Stone | undefined): Player {
    return new PuzzlePlayer(this.name, this.position, stone, this.chestPosition);
  }
}
