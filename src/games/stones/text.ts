import { GROUND_POSITIONS } from "./level.ts";
import { STONES_MOVES, type StonesMove, type StonesState } from "./rules.ts";

/** The assignment's wording, which is compared character for character. */
export const DIALOGUE = {
  askCombination: "Enter combination for the treasure chest (5-10): ",
  invalidCombination: "Invalid combination.",
  askMaxMoves: "Enter maximum allowed moves: ",
  invalidMaxMoves: "Invalid number of moves.",
  askName: "Enter player name: ",
  askMove: "Move (l/r/p/d): ",
  won: "You unlocked the treasure!",
  lost: "You lose.",
} as const;

export const MOVE_NAMES: Readonly<Record<StonesMove, string>> = {
  l: "go left",
  r: "go right",
  p: "pick up",
  d: "drop",
};

/** `Jill#(1) (1) @(2) %(3) $(4) Treasure/8\(5)` */
export function stateLine({ player, ground, chest }: StonesState): string {
  const places = GROUND_POSITIONS.map((position) => `${ground[position] ?? ""}(${position})`);
  return [player, ...places, chest].join(" ");
}

/** `(2 + 4) × C = 6`: the chest's formula, with the stones placed so far filled in. */
export function formula({ chest }: StonesState): string {
  const [a, b, c] = ["A", "B", "C"].map((letter, index) => chest.stones[index]?.value ?? letter);
  return `(${a} + ${b}) × ${c} ${isWrongOrder(chest) ? "≠" : "="} ${chest.combination}`;
}

/** Whether the stones placed so far already rule out the combination. */
export function isWrongOrder(chest: StonesState["chest"]): boolean {
  return chest.value() !== undefined && chest.value() !== chest.combination;
}

/** The first character that is not a space counts, in either case. */
export function parseMove(answer: string): StonesMove | undefined {
  const letter = answer.trim().charAt(0).toLowerCase();
  return STONES_MOVES.find((move) => move === letter);
}
