import { useMemo } from "preact/hooks";
import type { Solution } from "../../../core/solution.ts";
import type { HuntLevel } from "../../../games/hunt/level.ts";
import type { HuntMove } from "../../../games/hunt/rules.ts";
import type { HuntPlan } from "../../../games/hunt/solve.ts";
import { type ParSearch, usePar } from "../../play/par/use-par.ts";

/** A step written with one letter for each robot. */
export function stepOf(letters: string): HuntMove {
  return letters;
}

/** The worker's answer, which has a word for each robot, as a plan that goes step by step. */
export function planOf(solution: Solution | undefined): HuntPlan | undefined {
  if (!solution || !("count" in solution)) return undefined;
  const moves = Array.from({ length: solution.length }, (_, step) =>
    stepOf(solution.moves.map((word) => word[step]).join("")),
  );
  return { ...solution, moves };
}

/** The `optimal` strategy's plan from the level's start, once the worker has it. */
export function usePlan(level: HuntLevel): { search: ParSearch; plan?: HuntPlan } {
  const search = usePar({ game: "hunt", level, moves: [] });
  return { search, plan: useMemo(() => planOf(search.solution), [search.solution]) };
}
