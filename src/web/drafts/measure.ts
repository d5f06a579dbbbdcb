// What a solved level's par says about it.

import { type Difficulty, difficultyOf } from "../../core/difficulty.ts";
import { isDirection } from "../../core/grid.ts";
import { type Solution, wordsOf } from "../../core/solution.ts";
import type { SavedGame } from "../../games/catalogue.ts";
import { routeCells } from "../../games/pacman/text.ts";
import { nearestFirstLength } from "../../games/solve.ts";
import { DRAWABLE, isGridGame } from "./draft.ts";
import type { Check, GridGame } from "./drawable.ts";

interface Grade {
  /** The length of the nearest-first route. */
  readonly nearest: number;
  readonly difficulty: Difficulty;
}

/** Nothing without a proven par, or when the nearest-first route does not finish the level. */
export function gradeOf(saved: SavedGame, par: Solution): Grade | undefined {
  if (par.status !== "optimal" || par.length === 0) return undefined;
  if (isGridGame(saved) && DRAWABLE[saved.game].isSlowToGrade?.(saved.level)) return undefined;
  const nearest = nearestFirstLength(saved);
  return nearest === undefined
    ? undefined
    : { nearest, difficulty: difficultyOf({ nearest, par: par.length }) };
}

export function parChecks({ game, level }: GridGame, par: Solution): Check[] {
  return DRAWABLE[game].checkPar?.(level, par) ?? [];
}

/** The cells of Pacman's route, or of each robot's. */
export function routesOf(saved: GridGame, solution: Solution): number[][] {
  const starts = DRAWABLE[saved.game].starts(saved.level);
  return wordsOf(solution.moves ?? []).map((word, index) =>
    routeCells({ grid: saved.level.grid, start: starts[index] }, [...word].filter(isDirection)),
  );
}
