// What the screens show of a game, beyond the assignment's dialogue.
import type { StonesMove, StonesState } from "./rules.ts";
import type { TreasureChest } from "./treasure-chest.ts";

export const MOVE_NAMES: Readonly<Record<StonesMove, string>> = {
  l: "go left",
  r: "go right",
  p: "pick up",
  d: "drop",
};

export const stateLine = (state: StonesState): string => state.toString();

/** `(2 + 4) × C = 6`: the chest's formula, with the stones placed so far filled in. */
export function formula({ chest }: StonesState): string {
  const [a, b, c] = ["A", "B", "C"].map((letter, index) => chest.stones[index]?.value ?? letter);
  return `(${a} + ${b}) × ${c} ${isWrongOrder(chest) ? "≠" : "="} ${chest.combination}`;
}

/** Whether the stones placed so far already rule out the combination. */
export function isWrongOrder(chest: TreasureChest): boolean {
  return chest.value() !== undefined && chest.value() !== chest.combination;
}
