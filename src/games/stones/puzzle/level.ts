import type { StonesLevel } from "../level.ts";

/** A Stones level with stones and a formula of its own. */
export interface Puzzle extends StonesLevel {
  readonly stones: readonly number[];
  readonly formula: string;
}

export const STONE_COUNT = { least: 3, most: 6 } as const;
export const STONE_VALUE = { least: 1, most: 9 } as const;

/** In the order in which the stones lie at the start. */
export const SYMBOLS = "#@%$&?";

export function isPuzzle(level: StonesLevel): level is Puzzle {
  return level.stones !== undefined && level.formula !== undefined;
}
