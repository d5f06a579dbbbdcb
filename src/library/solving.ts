import { DEFAULT_SOLVE_SECONDS } from "../core/limits.ts";
import type { HaulRoute, Route, Unsolvable } from "../core/solution.ts";
import type { HuntFile } from "../games/hunt/file.ts";
import type { PacmanFile } from "../games/pacman/file.ts";
import type { UnsolvableMap } from "../games/pacman/solve.ts";
import { solveLevel, solvePosition } from "../games/solve.ts";
import type { StonesFile } from "../games/stones/file.ts";
import type { SearchControl } from "../routing/walk.ts";
import { nextHintedMove } from "./hinted-routes.ts";
import { badOption, checkedOptions, type GameInput, savedGameOf } from "./input.ts";

export type Solution = Route | HaulRoute | Unsolvable | UnsolvableMap;

export interface SolveOptions {
  /** In seconds; 10 when left out. The call blocks for no longer than about this. */
  readonly timeLimit?: number;
  /** Called whenever a Pacman search improves its route or its bound. */
  readonly onProgress?: (best: Route) => void;
}

export function controlOf(options: SolveOptions): SearchControl<Route> {
  const { timeLimit = DEFAULT_SOLVE_SECONDS, onProgress } = checkedOptions(options);
  if (!["number", "string"].includes(typeof timeLimit) || !(timeLimit > 0))
    throw badOption("timeLimit", "a number of seconds above 0");
  if (onProgress && typeof onProgress !== "function") throw badOption("onProgress", "a function");
  const deadline = performance.now() + timeLimit * 1000;
  return { shouldStop: () => performance.now() >= deadline, onProgress: onProgress || undefined };
}

/** The best route from the level's start, as `trove solve --json` gives it. */
export function solve(input: PacmanFile, options?: SolveOptions): Route | UnsolvableMap;
export function solve(input: StonesFile, options?: SolveOptions): Route | Unsolvable;
export function solve(input: HuntFile, options?: SolveOptions): HaulRoute;
export function solve(input: GameInput, options?: SolveOptions): Solution;
export function solve(input: GameInput, options: SolveOptions = {}): Solution {
  return solveLevel(savedGameOf(input), controlOf(options));
}

/** A best next move after the game's moves, with one letter for each robot. None if no move helps. */
export function hint(input: GameInput, options: SolveOptions = {}): string | undefined {
  const saved = savedGameOf(input);
  return nextHintedMove(saved, solvePosition(saved, controlOf(options)));
}
