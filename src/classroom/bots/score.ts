import { stateAfter } from "../../core/history.ts";
import { MAX_MOVES } from "../../core/limits.ts";
import { type Problem, unwrap } from "../../core/problem.ts";
import {
  type GameFile,
  makeGameFile,
  type Outcome,
  outcomeOf,
  type SavedGame,
} from "../../games/catalogue.ts";
import { huntRules } from "../../games/hunt/rules.ts";
import { achievementOf } from "../../games/hunt/strategy.ts";
import { nearestFirstLength, type Solution } from "../../games/solve.ts";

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
  readonly moves: GameFile["moves"];
}

/** A hunt that not even par completes can be ended only by waiting for the timeout, so that is allowed. */
export function usualMaxMoves({ game, level }: SavedGame, par: Solution): number {
  const isIncomplete =
    game === "hunt" &&
    "count" in par &&
    par.count < Object.values(level.wishlist).reduce((sum, count) => sum + count);
  return Math.min(Math.max(1000 + 20 * (par.length ?? 0), isIncomplete ? level.steps : 0), MAX_MOVES);
}

export function scoreMatch(played: SavedGame, par: Solution, fault?: Problem): BotResult {
  const outcome = fault ? "failed" : unwrap(outcomeOf(played));
  const haul = played.game === "hunt" ? achievementOf(stateAfter(huntRules, played)) : undefined;
  const overPar = haul && "count" in par ? haul.count - par.count || haul.score - par.score : undefined;
  const finished = outcome === "won" || (!fault && overPar !== undefined && overPar >= 0);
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
    moves: makeGameFile(played).moves ?? (played.game === "hunt" ? played.level.robots.map(() => "") : ""),
  };
}
