// The table of solvers, apart from the catalogue so that it loads on demand. A solution is plain data, so it
// passes to and from a worker as it is.
import { stateAfter } from "../core/history.ts";
import type { Route, Solution } from "../core/solution.ts";
import type { SearchControl } from "../routing/walk.ts";
import { definitionOf, type GameName, type SavedGame, withoutMoves } from "./catalogue.ts";
import type { Solver } from "./definition.ts";
import { huntSolver } from "./hunt/solve.ts";
import { pacmanSolver } from "./pacman/solve.ts";
import { nearestAnswerLength, solveStones } from "./stones/solve.ts";

const SOLVERS: Readonly<Record<GameName, Solver>> = {
  stones: { solve: solveStones, nearestFirstLength: nearestAnswerLength },
  pacman: pacmanSolver,
  hunt: huntSolver,
};

/** The best route from the level's start, whatever moves have been made. */
export function solveLevel(saved: SavedGame, control?: SearchControl<Route>): Solution {
  return solvePosition(withoutMoves(saved), control);
}

/** The best route onward from where the saved moves lead. */
export function solvePosition(saved: SavedGame, control?: SearchControl<Route>): Solution {
  const state = stateAfter<unknown, unknown, string>(definitionOf(saved).rules, saved);
  return SOLVERS[saved.game].solve(saved.level, state, control);
}

export function isSlowToSolve({ game, level }: SavedGame): boolean {
  return SOLVERS[game].isSlow?.(level) ?? false;
}

export function nearestFirstLength({ game, level }: SavedGame): number | undefined {
  return SOLVERS[game].nearestFirstLength?.(level);
}
