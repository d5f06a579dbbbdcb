// One level played by a bot, whether that is a function or a program.
import { DIRECTIONS, NO_CELL, neighbour } from "../../core/grid.ts";
import { fail, ok, type Problem, type Result } from "../../core/problem.ts";
import type { Rules } from "../../core/rules.ts";
import { counted, formatNumber, listed, quote } from "../../core/text.ts";
import type { SavedGame } from "../../games/catalogue.ts";
import { huntRules, ROBOT_MOVES, WAIT } from "../../games/hunt/rules.ts";
import { pacmanRules } from "../../games/pacman/rules.ts";
import { STONES_MOVES, stonesRules } from "../../games/stones/rules.ts";
import { type BotState, huntBotState, pacmanBotState, stonesBotState } from "./state.ts";

export interface Match {
  isOver(): boolean;
  /** The number of moves made. A bump into a wall is none, except in a hunt, where it is a wait. */
  step(): number;
  state(): BotState;
  /** Makes the moves of one answer. A problem ends the match. */
  answer(line: string): Problem | undefined;
  saved(): SavedGame;
}

/** How a game takes a bot's letters. */
interface Seat<Level, State, Move, Letter extends string> {
  readonly rules: Rules<Level, State, Move>;
  readonly letters: readonly Letter[];
  /** How many words an answer has. */
  readonly players: number;
  /** From one letter for each player. */
  moveOf(letters: readonly Letter[], state: State): Move;
  describe(level: Level, state: State, step: number): BotState;
  saved(moves: readonly Move[]): SavedGame;
}

export function startMatch(saved: SavedGame, maxMoves: number): Match {
  switch (saved.game) {
    case "stones":
      return matchOn(saved.level, maxMoves, {
        rules: stonesRules,
        letters: STONES_MOVES,
        players: 1,
        moveOf: ([letter]) => letter,
        describe: stonesBotState,
        saved: (moves) => ({ ...saved, moves }),
      });
    case "pacman":
      return matchOn(saved.level, maxMoves, {
        rules: pacmanRules,
        letters: DIRECTIONS,
        players: 1,
        moveOf: ([letter]) => letter,
        describe: pacmanBotState,
        saved: (moves) => ({ ...saved, moves }),
      });
    case "hunt":
      return matchOn(saved.level, maxMoves, {
        rules: huntRules,
        letters: ROBOT_MOVES,
        players: saved.level.robots.length,
        moveOf: (letters, { robots }) =>
          letters.map((letter, robot) => {
            const { cell, stall } = robots[robot];
            return letter === WAIT || stall > 0 || neighbour(saved.level.grid, cell, letter) === NO_CELL
              ? WAIT
              : letter;
          }),
        describe: huntBotState,
        saved: (moves) => ({ ...saved, moves }),
      });
  }
}

function matchOn<Level, State, Move, Letter extends string>(
  level: Level,
  maxMoves: number,
  seat: Seat<Level, State, Move, Letter>,
): Match {
  let state = seat.rules.start(level);
  let movesTried = 0;
  const moves: Move[] = [];
  const isOver = () => seat.rules.outcome(level, state) !== "playing";

  function play(typed: readonly string[], line: string): Problem | undefined {
    const letters: Letter[] = [];
    for (const character of typed) {
      const letter = seat.letters.find((known) => known.toUpperCase() === character.toUpperCase());
      if (letter === undefined) return unknownMove(character, line, seat.letters);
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
    const move = seat.moveOf(letters, state);
    const next = seat.rules.step(level, state, move);
    if (next.ok) {
      state = next.value;
      moves.push(move);
    }
    return undefined;
  }

  return {
    isOver,
    step: () => moves.length,
    state: () => seat.describe(level, state, moves.length),
    saved: () => seat.saved(moves),
    answer(line) {
      const words = wordsOf(line, seat.players);
      if (!words.ok) return words.problem;
      const length = Math.max(...words.value.map((word) => word.length));
      for (let index = 0; index < length && !isOver(); index++) {
        const problem = play(
          words.value.map((word) => word[index] ?? WAIT),
          line,
        );
        if (problem) return problem;
      }
      return undefined;
    },
  };
}

/** Each player's characters. A lone player may put spaces between its moves. */
function wordsOf(line: string, players: number): Result<string[][]> {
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
