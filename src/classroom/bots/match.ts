import { stateAfter } from "../../core/history.ts";
import { MAX_MOVES } from "../../core/limits.ts";
import { fail, ok, type Problem, type Result, unwrap } from "../../core/problem.ts";
import { haulOfSolution, movesOf, type Solution, type WrittenMoves, wordsOf } from "../../core/solution.ts";
import { counted, formatNumber, listed, quote } from "../../core/text.ts";
import { type BotState, definitionOf, outcomeOf, type SavedGame, withMoves } from "../../games/catalogue.ts";
import type { Outcome } from "../../games/definition.ts";
import { nearestFirstLength } from "../../games/solve.ts";

// One level played by a bot, whether that is a function or a program.

export interface Match {
  isOver(): boolean;
  /** The number of moves made. A bump into a wall is none, except in a hunt, where it is a wait. */
  step(): number;
  state(): BotState;
  /** Makes the moves of one answer. A problem ends the match. */
  answer(line: string): Problem | undefined;
  saved(): SavedGame;
}

/** `onMove` hears of each move tried: its index in the answer, and whether it was made or met a wall. */
export function startMatch(
  saved: SavedGame,
  maxMoves: number,
  onMove?: (index: number, isMade: boolean) => void,
): Match {
  const { level } = saved;
  const { rules, bot, letters: known, writeMoves } = definitionOf(saved);
  const players = wordsOf(writeMoves(level, [])).length;
  let state = rules.start(level);
  let movesTried = 0;
  const moves: string[] = [];
  const isOver = () => rules.outcome(level, state) !== "playing";

  function play(typed: readonly (string | undefined)[], line: string): Problem | undefined {
    const letters: (string | undefined)[] = [];
    for (const character of typed) {
      const letter = known.find((letter) => letter.toUpperCase() === character?.toUpperCase());
      if (character && !letter) return unknownMove(character, line, known);
      letters.push(letter);
    }
    if (++movesTried > maxMoves) {
      const bumps = maxMoves - moves.length;
      const ofThem = bumps > 0 ? `, ${formatNumber(bumps)} of them into a wall` : "";
      return {
        code: "too-many-moves",
        message: `The bot made more than ${counted(maxMoves, "move")}${ofThem}.`,
      };
    }
    const move = bot.move?.(level, state, letters) ?? letters.join("");
    const next = rules.step(level, state, move);
    if (next.ok) {
      state = next.value;
      moves.push(move);
    }
    return undefined;
  }

  return {
    isOver,
    step: () => moves.length,
    state: () => bot.sees(level, state, moves.length),
    saved: () => withMoves(saved, moves),
    answer(line) {
      const words = splitAnswer(line, players);
      if (!words.ok) return words.problem;
      const length = Math.max(...words.value.map((word) => word.length));
      for (let index = 0; index < length && !isOver(); index++) {
        const before = moves.length;
        const typed = words.value.map((word) => word[index]);
        const problem = play(typed, line);
        if (problem) return problem;
        onMove?.(index, moves.length > before);
      }
      return undefined;
    },
  };
}

/** What a program is sent before a turn. */
export function frameOf(state: BotState): string {
  const lines = definitionOf(state).bot.lines(state);
  return `${[`game ${state.game}`, `step ${state.step}`, ...lines, "go"].join("\n")}\n`;
}

/** Each player's characters. A lone player may put spaces between its moves. */
function splitAnswer(line: string, players: number): Result<string[][]> {
  const words = line.trim().split(/\s+/);
  if (words[0] === "") return fail("unknown-move", "The bot answered with an empty line, not with a move.");
  if (players === 1) return ok([[...words.join("")]]);
  if (words.length === players) return ok(words.map((word) => [...word]));
  return fail(
    "unknown-move",
    `The bot answered ${quote(line)}, but two robots need one word each, such as "RR .D".`,
  );
}

function unknownMove(character: string, line: string, letters: readonly string[]): Problem {
  const moves = listed(letters.map((letter) => quote(letter)));
  const message = `Unknown move ${quote(character)} in the answer ${quote(line)}. The moves are ${moves}. Print anything else to standard error.`;
  return { code: "unknown-move", message };
}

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
