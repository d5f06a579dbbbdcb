// What a solved level's par says about it.
import { type Difficulty, difficultyOf } from "../../core/difficulty.ts";
import { isDirection } from "../../core/grid.ts";
import type { HaulRoute, Solution } from "../../core/solution.ts";
import { counted } from "../../core/text.ts";
import type { HuntLevel } from "../../games/hunt/level.ts";
import { TREASURE_TYPES } from "../../games/hunt/treasure.ts";
import { routeCells } from "../../games/pacman/text.ts";
import { nearestFirstLength } from "../../games/solve.ts";
import type { GridGame } from "./draft.ts";
import type { Check } from "./survey.ts";

export interface Grade {
  /** The length of the nearest-first route. */
  readonly nearest: number;
  readonly difficulty: Difficulty;
}

/** With more, finding the nearest-first route could hold up the page. */
const MOST_GHOSTS_GRADED = 100;

/** Nothing without a proven par, or when the nearest-first route does not finish the level. */
export function gradeOf(saved: GridGame, par: Solution): Grade | undefined {
  if (par.status !== "optimal" || par.length === 0) return undefined;
  if (saved.game === "pacman" && saved.level.ghosts.length > MOST_GHOSTS_GRADED) return undefined;
  const nearest = nearestFirstLength(saved);
  return nearest === undefined
    ? undefined
    : { nearest, difficulty: difficultyOf({ nearest, par: par.length }) };
}

/** Whether a hunt's best plan gets all that is wanted and can be reached. */
export function timeCheck(saved: GridGame, par: Solution): Check[] {
  if (saved.game !== "hunt" || !isHuntRoute(par)) return [];
  const wanted = Math.min(wantedCount(saved.level), saved.level.reachable.size);
  if (par.count >= wanted) return [{ met: true, text: "The time is enough" }];
  const plan = par.status === "optimal" ? "best plan" : "best plan found";
  const time = counted(saved.level.seconds, "second");
  return [{ met: false, text: `In ${time} the ${plan} collects only ${par.count} of ${wanted}.` }];
}

/** The cells of Pacman's route, or of each robot's. */
export function routesOf(saved: GridGame, { moves }: Solution): number[][] {
  const starts = saved.game === "pacman" ? [saved.level.start] : saved.level.robots;
  const words = typeof moves === "string" ? [moves] : (moves ?? []);
  return words.map((word, index) =>
    routeCells({ grid: saved.level.grid, start: starts[index] }, [...word].filter(isDirection)),
  );
}

function wantedCount({ wishlist }: HuntLevel): number {
  return TREASURE_TYPES.reduce((sum, type) => sum + wishlist[type], 0);
}

function isHuntRoute(solution: Solution): solution is HaulRoute {
  return "count" in solution;
}
