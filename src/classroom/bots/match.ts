// One level played by a bot, whether that is a function or a program.
import { fail, ok, type Problem, type Result } from "../../core/problem.ts";
import { wordsOf } from "../../core/solution.ts";
import { counted, formatNumber, listed, quote } from "../../core/text.ts";
import { type BotState, definitionOf, type SavedGame, withMoves } from "../../games/catalogue.ts";

export interface Match {
  isOver(): boolean;
  /** The number of moves made. A bump into a wall is none, except in a hunt, where it is a wait. */
  step(): number;
  state(): BotState;
  /** Makes the moves of one answer. A problem ends the match. */
  answer(line: string): Problem | undefined;
  saved(): SavedGame;
}

export function startMatch(saved: SavedGame, maxMoves: number): Match {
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
        const problem = play(
          words.value.map((word) => word[index]),
          line,
        );
        if (problem) return problem;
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
  const moves = listed(
    letters.map((letter) => quote(letter)),
    "and",
  );
  const message = `Unknown move ${quote(character)} in the answer ${quote(line)}. The moves are ${moves}; print anything else to standard error.`;
  return { code: "unknown-move", message };
}
