import { stateAfter } from "../../core/history.ts";
import { MAX_MOVES } from "../../core/limits.ts";
import { type Problem, unwrap } from "../../core/problem.ts";
import { haulOfSolution, movesOf, type Solution, type WrittenMoves } from "../../core/solution.ts";
import { definitionOf, outcomeOf, type SavedGame, withMoves } from "../../games/catalogue.ts";
import type { Outcome } from "../../games/definition.ts";
import { nearestFirstLength } from "../../games/solve.ts";

/** How a bot did on one level. */
export interface BotResult {
  /** The game's own outcome, or `failed` when the bot's fault ended the level. */
  readonly outcome: Outcome | "failed";
  /** It won, or, in a hunt that cannot be completed, it collected as much as par does. */
  readonly finished: boolean;
  /** The moves made; in a finished hunt, the steps up to the last pickup. */
  readonly length: number;
  /** None for a level that cannot be won. */
  readonly par: number | null;
  readonly parProven: boolean;
  /** The nearest-first route's length, where there is one that finishes. */
  readonly nearest: number | null;
  /** `length` less `par`, for a finished level. */
  readonly gap: number | null;
  /** Why it `failed`. */
  readonly fault?: Problem;
  /** As in a game file. */
  readonly moves: WrittenMoves;
}

/** A hunt that not even par completes can be ended only by waiting for the timeout, so that is allowed. */
export function usualMaxMoves(saved: SavedGame, par: Solution): number {
  const { bot, win } = definitionOf(saved);
  const longestWait = bot.longestWait?.(saved.level);
  const wait = longestWait && unwrap(outcomeOf(withMoves(saved, movesOf(par)))) !== win ? longestWait : 0;
  return Math.min(Math.max(1000 + 20 * (par.length ?? 0), wait), MAX_MOVES);
}

export function scoreMatch(played: SavedGame, par: Solution, fault?: Problem): BotResult {
  const game = definitionOf(played);
  const end = stateAfter<unknown, unknown, string>(game.rules, played);
  const outcome = fault ? "failed" : game.rules.outcome(played.level, end);
  const haul = game.achievement?.(end);
  const parHaul = haulOfSolution(par);
  const overPar = haul && parHaul && (haul.count - parHaul.count || haul.score - parHaul.score);
  const finished = overPar === undefined ? outcome === game.win : !fault && overPar >= 0;
  const length = finished && haul ? haul.length : played.moves.length;
  return {
    outcome,
    finished,
    length,
    par: par.length,
    parProven: par.status === "optimal",
    nearest: nearestFirstLength(played) ?? null,
    // Steps can be compared only between equal hauls.
    gap: finished && !overPar && par.length !== null ? length - par.length : null,
    ...(fault && { fault }),
    moves: game.writeMoves(played.level, played.moves),
  };
}
