import { type BotResult, scoreMatch, startMatch, usualMaxMoves } from "../classroom/bots/match.ts";
import { MAX_MOVES } from "../core/limits.ts";
import { type Problem, ProblemError, unwrap } from "../core/problem.ts";
import { formatNumber } from "../core/text.ts";
import { type BotState, type GameFile, type GameName, outcomeOf } from "../games/catalogue.ts";
import type { Outcome } from "../games/definition.ts";
import { STRATEGIES, type Strategy } from "../games/hunt/level.ts";
import { type HuntReport, huntReport } from "../games/hunt/report.ts";
import { WAIT } from "../games/hunt/rules.ts";
import { runStrategy } from "../games/hunt/strategy.ts";
import { solveLevel } from "../games/solve.ts";
import { badOption, checkedOptions, type GameInput, savedGameOf } from "./input.ts";
import { controlOf, type SolveOptions } from "./solving.ts";

/** Where a game's moves lead. */
export function replay(input: GameInput): { readonly outcome: Outcome; readonly length: number } {
  const saved = savedGameOf(input);
  return { outcome: unwrap(outcomeOf(saved)), length: saved.moves.length };
}

/** Runs a hunt from its start to its end. */
export function runHunt(input: GameInput, options: { readonly strategy?: Strategy } = {}): HuntReport {
  const { strategy = "nearest" } = checkedOptions(options);
  if (!STRATEGIES.includes(strategy)) throw badOption("strategy", '"nearest" or "optimal"');
  const saved = savedGameOf(input);
  if (saved.game !== "hunt") throw new ProblemError({ code: "other-game", message: "This is not a hunt." });
  return huntReport({ ...saved, moves: runStrategy(saved.level, strategy).moves });
}

/** From the state before a turn to one or more moves. Two robots get one string each. */
export type Bot<Game extends GameName = GameName> = (
  state: Extract<BotState, { game: Game }>,
) => string | readonly string[];

export interface BotOptions extends Pick<SolveOptions, "timeLimit"> {
  /** Bumps included; 1,000 plus 20 times par when left out. */
  readonly maxMoves?: number;
}

/** Lets a function play a level from its start, and scores it against par. What the bot throws is passed on. */
export function runBot<File extends GameFile>(
  input: File,
  bot: Bot<File["game"]>,
  options?: BotOptions,
): BotResult;
export function runBot(input: GameInput, bot: Bot, options?: BotOptions): BotResult;
export function runBot(input: GameInput, bot: Bot, options: BotOptions = {}): BotResult {
  if (typeof bot !== "function") throw badOption("bot", "a function from a state to moves");
  const { maxMoves, timeLimit } = checkedOptions(options);
  if (maxMoves !== undefined && !(Number.isInteger(maxMoves) && maxMoves >= 1 && maxMoves <= MAX_MOVES)) {
    throw badOption("maxMoves", `a whole number from 1 to ${formatNumber(MAX_MOVES)}`);
  }
  const saved = savedGameOf(input);
  const par = solveLevel(saved, controlOf({ timeLimit }));
  const match = startMatch(saved, maxMoves ?? usualMaxMoves(saved, par));
  let fault: Problem | undefined;
  while (!fault && !match.isOver()) fault = match.answer(lineOf(bot(match.state())));
  return scoreMatch(match.saved(), par, fault);
}

function lineOf(answer: ReturnType<Bot>): string {
  if (answer instanceof Promise)
    throw badOption("bot", "a function that gives its moves at once, not an async one");
  const words = [answer].flat();
  if (words.some((word) => typeof word === "symbol" || (word && !word.toString)))
    throw badOption("bot", "a function that gives its moves as text");
  return (words.length === 2 ? words.map((word) => word || WAIT) : words).join(" ");
}
