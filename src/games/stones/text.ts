// What the screens show of a game, beyond the assignment's dialogue.
import { LETTERS } from "./puzzle/formula.ts";
import { SYMBOLS } from "./puzzle/level.ts";
import { PuzzleChest } from "./puzzle/pieces.ts";
import type { StonesMove, StonesState } from "./rules.ts";
import { STONES, type Stone } from "./stone.ts";
import type { TreasureChest } from "./treasure-chest.ts";

export const MOVE_NAMES: Readonly<Record<StonesMove, string>> = {
  l: "go left",
  r: "go right",
  p: "pick up",
  d: "drop",
};

export const stateLine = (state: StonesState): string => state.toString();

const SHOWN_SIGNS: Readonly<Record<string, string | undefined>> = { "*": "×", "-": "−" };

/** The letters, brackets and signs of the chest's formula, as they are shown. */
export function signsOf(chest: TreasureChest): string[] {
  const text = chest instanceof PuzzleChest ? chest.formula.text : "(A+B)*C";
  return [...text].map((sign) => SHOWN_SIGNS[sign] ?? sign);
}

/** With a minus sign that matches the formula's. */
export const signed = (value: number): string => String(value).replace("-", "−");

/** `(2 + 4) × C`: the chest's formula, with the stones placed so far filled in. */
export function filledIn(chest: TreasureChest): string {
  const filled = signsOf(chest).map((sign) => chest.stones[LETTERS.indexOf(sign)]?.value ?? sign);
  return filled.join("").replace(/[+−×]/g, " $& ");
}

/** `(2 + 4) × C = 6` */
export function formula({ chest }: StonesState): string {
  return `${filledIn(chest)} ${isWrongOrder(chest) ? "≠" : "="} ${signed(chest.combination)}`;
}

/** The stones in the order in which they lie at the start. */
export function stonesOf({ player, ground, chest }: StonesState): Stone[] {
  return [player.stone, ...ground.stones, ...chest.stones]
    .filter((stone) => stone !== undefined)
    .sort((a, b) => SYMBOLS.indexOf(a.symbol) - SYMBOLS.indexOf(b.symbol));
}

/** The chest stands just past the last place for a stone. */
export const chestPosition = ({ ground }: StonesState): number => ground.stones.length;

/** How many stones the chest holds. */
export function chestSize(chest: TreasureChest): number {
  return chest instanceof PuzzleChest ? chest.formula.size : STONES.length;
}

/** Whether the stones placed so far already rule out the combination. */
export function isWrongOrder(chest: TreasureChest): boolean {
  return chest.value() !== undefined && chest.value() !== chest.combination;
}
