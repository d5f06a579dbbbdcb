import { fail, ok } from "../../core/problem.ts";
import type { Rules } from "../../core/rules.ts";
import { CHEST_POSITION, GROUND_POSITIONS, type StonesLevel } from "./level.ts";
import { Player } from "./player.ts";
import { STONES, type Stone } from "./stone.ts";
import { TreasureChest } from "./treasure-chest.ts";

/** Left, right, pick up and drop. */
export const STONES_MOVES = ["l", "r", "p", "d"] as const;
export type StonesMove = (typeof STONES_MOVES)[number];

export interface StonesState {
  readonly player: Player;
  /** The stone that lies at each position, if any. */
  readonly ground: readonly (Stone | undefined)[];
  readonly chest: TreasureChest;
  readonly movesLeft: number;
}

export const stonesRules: Rules<StonesLevel, StonesState, StonesMove, "won" | "lost"> = {
  start: (level) => ({
    player: new Player(level.name),
    ground: [undefined, ...STONES],
    chest: new TreasureChest(level.combination),
    movesLeft: level.maxMoves,
  }),

  step(level, state, move) {
    if (stonesRules.outcome(level, state) !== "playing") return fail("game-over", "The game is over.");
    // A move that changes nothing is used up all the same.
    return ok({ ...act(state, move), movesLeft: state.movesLeft - 1 });
  },

  outcome(_level, state) {
    if (state.chest.isOpen()) return "won";
    return state.movesLeft === 0 ? "lost" : "playing";
  },
};

/** What a move does to the player, the ground and the chest. */
export function act(state: StonesState, move: StonesMove): StonesState {
  switch (move) {
    case "l":
      return { ...state, player: state.player.walk(-1) };
    case "r":
      return { ...state, player: state.player.walk(1) };
    case "p":
      return pickUp(state);
    case "d":
      return drop(state);
  }
}

function pickUp(state: StonesState): StonesState {
  const { player, ground, chest } = state;
  if (player.stone) return state;
  if (player.position === CHEST_POSITION) {
    return { ...state, player: player.holding(chest.stones.at(-1)), chest: chest.withoutLast() };
  }
  return {
    ...state,
    player: player.holding(ground[player.position]),
    ground: ground.with(player.position, undefined),
  };
}

function drop(state: StonesState): StonesState {
  const { player, ground, chest } = state;
  if (!player.stone) return state;
  if (player.position === CHEST_POSITION) {
    return { ...state, player: player.holding(undefined), chest: chest.with(player.stone) };
  }
  if (!GROUND_POSITIONS.includes(player.position) || ground[player.position]) return state;
  return { ...state, player: player.holding(undefined), ground: ground.with(player.position, player.stone) };
}
