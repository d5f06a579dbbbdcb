import { parseWholeNumber } from "../../core/text.ts";

export interface StonesLevel {
  readonly combination: number;
  readonly maxMoves: number;
  readonly name: string;
  /** Only in a puzzle: the values of its stones. */
  readonly stones?: readonly number[];
  /** Only in a puzzle. */
  readonly formula?: string;
}

export const START_POSITION = 0;
/** Where a stone can lie. */
export const GROUND_POSITIONS: readonly number[] = [1, 2, 3, 4];
export const CHEST_POSITION = 5;

export const LEAST_COMBINATION = 5;
export const GREATEST_COMBINATION = 10;

export function parseCombination(answer: string): number | undefined {
  const number = parseWholeNumber(answer);
  const isValid = number !== undefined && number >= LEAST_COMBINATION && number <= GREATEST_COMBINATION;
  return isValid ? number : undefined;
}

export function parseMaxMoves(answer: string): number | undefined {
  const number = parseWholeNumber(answer);
  return number !== undefined && number >= 0 ? number : undefined;
}
