// Par and hints for any game. The results are plain data, so they pass to and from a worker as they are.
import { stateAfter } from "../core/history.ts";
import { unwrap } from "../core/problem.ts";
import type { Route, Unsolvable } from "../core/solution.ts";
import { counted, formatNumber } from "../core/text.ts";
import type { SearchControl } from "../routing/walk.ts";
import { makeGameFile, parseGameFile, type SavedGame } from "./catalogue.ts";
import { movesByRobot } from "./hunt/file.ts";
import { nearestRun } from "./hunt/nearest.ts";
import { huntRules } from "./hunt/rules.ts";
import { solveHunt } from "./hunt/solve.ts";
import { unreachableGhosts } from "./pacman/regulation.ts";
import { pacmanRules } from "./pacman/rules.ts";
import { nearestFirstRoute, solvePacman, type UnsolvableMap } from "./pacman/solve.ts";
import { stonesRules } from "./stones/rules.ts";
import { solveStones } from "./stones/solve.ts";

export interface HuntRoute extends Route<readonly string[]> {
  /** The number of treasures collected. */
  readonly count: number;
  readonly score: number;
}

export type Solved = Route | HuntRoute;
export type Solution = Solved | Unsolvable | UnsolvableMap;

export function withoutMoves<Saved extends SavedGame>(saved: Saved): Saved {
  return { ...saved, moves: [] };
}

/** The best route from the level's start, whatever moves have been made. Only Pacman can take long. */
export function solveLevel(saved: SavedGame, control?: SearchControl<Route>): Solution {
  return solvePosition(withoutMoves(saved), control);
}

/** The best route onward from where the saved moves lead. */
export function solvePosition(saved: SavedGame, control?: SearchControl<Route>): Solution {
  switch (saved.game) {
    case "stones":
      return solveStones(saved.level, stateAfter(stonesRules, saved));
    case "pacman":
      return solvePacman(saved.level, stateAfter(pacmanRules, saved), control);
    case "hunt": {
      const { status, length, bound, moves, count, score } = solveHunt(
        saved.level,
        stateAfter(huntRules, saved),
      );
      return { status, length, bound, moves: movesByRobot(saved.level, moves), count, score };
    }
  }
}

/** The first move of a solution, with one letter for each robot in a hunt. None when it has no moves. */
export function firstMove({ moves }: Solution): string | undefined {
  const words = typeof moves === "string" ? [moves] : (moves ?? []);
  return words.map((word) => word.charAt(0)).join("") || undefined;
}

/** The level with a route from its start as the moves, ready to save or to play back. */
export function withRoute(saved: SavedGame, { moves }: Solved): SavedGame {
  return unwrap(parseGameFile({ ...makeGameFile(withoutMoves(saved)), moves }));
}

/** `31 moves: 4 over par (27).` */
export function describeAgainstPar(movesMade: number, par: Solved): string {
  const made = counted(movesMade, "move");
  const over = movesMade - par.length;
  const name = par.status === "optimal" ? "par" : "the best route found";
  if (over === 0)
    return `${made}: ${par.status === "optimal" ? "par, the fewest possible!" : `as few as ${name}!`}`;
  return `${made}: ${formatNumber(Math.abs(over))} ${over > 0 ? "over" : "under"} ${name} (${formatNumber(par.length)}).`;
}

/** The length of the nearest-first route, where the game has one and it finishes the level. */
export function nearestFirstLength({ game, level }: SavedGame): number | undefined {
  if (game === "stones") return undefined;
  if (game === "pacman")
    return unreachableGhosts(level).length > 0 ? undefined : nearestFirstRoute(level).length;
  const { end } = nearestRun(level);
  return huntRules.outcome(level, end) === "complete" ? end.step : undefined;
}
