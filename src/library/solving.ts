import type { Route } from "../core/solution.ts";
import { firstMove, type Solution, solveLevel, solvePosition } from "../games/solve.ts";
import type { SearchControl } from "../routing/walk.ts";
import { badOption, type GameInput, savedGameOf } from "./input.ts";

export interface SolveOptions {
  /** In seconds; 10 when left out. The call blocks for no longer than about this. */
  readonly timeLimit?: number;
  /** Called whenever a Pacman search improves its route or its bound. */
  readonly onProgress?: (best: Route) => void;
}

export function controlOf({ timeLimit = 10, onProgress }: SolveOptions): SearchControl<Route> {
  if (!(timeLimit > 0)) throw badOption("timeLimit", "a number of seconds above 0");
  const deadline = performance.now() + timeLimit * 1000;
  return { shouldStop: () => performance.now() >= deadline, onProgress };
}

/** The best route from the level's start, as `trove solve --json` gives it. */
export function solve(input: GameInput, options: SolveOptions = {}): Solution {
  return solveLevel(savedGameOf(input), controlOf(options));
}

/** A best next move after the game's moves, with one letter for each robot. None if no move helps. */
export function hint(input: GameInput, options: SolveOptions = {}): string | undefined {
  return firstMove(solvePosition(savedGameOf(input), controlOf(options)));
}
