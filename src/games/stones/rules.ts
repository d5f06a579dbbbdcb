import { fail, ok } from "../../core/problem.ts";
import { Ground } from "./ground.ts";
import type { StonesLevel } from "./level.ts";
import { Player } from "./player.ts";
import { isPuzzle } from "./puzzle/level.ts";
import { setUpPuzzle } from "./puzzle/pieces.ts";
import { TreasureChest } from "./treasure-chest.ts";

/** Left, right, pick up and drop. */
export type StonesMove = "l" | "r" | "p" | "d";
export const STONES_MOVES: readonly StonesMove[] = ["l", "r", "p", "d"];

/** One moment of a game. It never changes, so undo and the solver can keep as many as they like. */
export class StonesState {
  constructor(
    readonly player: Player,
    readonly ground: Ground,
    readonly movesLeft: number,
  ) {}

  get chest(): TreasureChest {
    return this.ground.chest;
  }

  /** A move that changes nothing is used up all the same. */
  after(move: StonesMove): StonesState {
    let { player, ground } = this;
    if (move === "l") player = player.walk(-1);
    if (move === "r") player = player.walk(1);
    if (move === "p") [player, ground] = player.pickUp(ground);
    if (move === "d") [player, ground] = player.drop(ground);
    return new StonesState(player, ground, this.movesLeft - 1);
  }

  isWon(): boolean {
    return this.chest.isOpen();
  }

  isOver(): boolean {
    return this.isWon() || this.movesLeft === 0;
  }

  /** The state line: `Jill#(1) (1) @(2) %(3) $(4) Treasure/8\(5)` */
  toString(): string {
    return `${this.player} ${this.ground}`;
  }
}

/** The three functions through which saving, replay and the screens play any game. */
export const stonesRules = {
  start(level: StonesLevel) {
    const { name, combination, maxMoves } = level;
    if (isPuzzle(level)) return new StonesState(...setUpPuzzle(level), maxMoves);
    return new StonesState(new Player(name), new Ground(new TreasureChest(combination)), maxMoves);
  },

  step(_level: StonesLevel, state: StonesState, move: StonesMove) {
    return state.isOver() ? fail("game-over", "The game is over.") : ok(state.after(move));
  },

  outcome(_level: StonesLevel, state: StonesState): "playing" | "won" | "lost" {
    if (!state.isOver()) return "playing";
    return state.isWon() ? "won" : "lost";
  },
};
