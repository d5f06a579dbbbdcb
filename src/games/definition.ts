import type { Result, Warned } from "../core/problem.ts";
import type { Playthrough, Rules } from "../core/rules.ts";
import type { Haul, Route, Solution, WrittenMoves } from "../core/solution.ts";
import type { SearchControl } from "../routing/walk.ts";

export type Outcome = "playing" | "won" | "lost" | "complete" | "exhausted" | "timeout";

/** What every game file and every bot's state begins with. */
interface Named {
  readonly game: string;
}

/**
 * All that code outside a game's folder knows of it. A move is one letter for each player.
 * Without type arguments it is the definition of any game, which must be given only that game's levels.
 */
export interface Definition<
  Level = unknown,
  State = unknown,
  Move extends string = string,
  File extends Named = Named,
  Seen extends Named = Named,
> {
  readonly name: File["game"];
  readonly title: string;
  readonly rules: Rules<Level, State, Move, Outcome>;
  /** The outcome that counts as a win. */
  readonly win: Outcome;
  /** In a game where part of the goal counts too: what is collected, and the move of the last gain. */
  achievement?(state: State): Haul & { readonly length: number };

  /** The letters that a player's moves are written with. */
  readonly letters: readonly string[];
  /** What people call one move. */
  readonly moveNoun: "move" | "step";
  /** As it follows "Hint:". */
  nameMove(move: Move): string;
  writeMoves(level: Level, moves: readonly Move[]): WrittenMoves;

  /** Checks the fields and the level. The catalogue checks the moves against the rules. */
  parseFile(data: unknown): Result<Warned<Playthrough<Level, Move> & Pick<File, "game">>>;
  makeFile(playthrough: Playthrough<Level, Move>): File;
  /** In a game whose levels are also kept as plain text. */
  writeText?(level: Level): string;

  /** The game as it stands, in plain text. */
  draw(level: Level, state: State): string[];
  /** The size of the board, in a game that has one. */
  size?(level: Level): { readonly rows: number; readonly columns: number };

  readonly bot: {
    /** What a bot is told before a turn, as plain data. */
    sees(level: Level, state: State, step: number): Seen;
    /** The same as lines of a frame, between its `step` and its `go`. */
    lines(seen: Seen): string[];
    /** The move for one known letter from each player, where that is not just the letters. */
    move?(level: Level, state: State, letters: readonly (string | undefined)[]): Move;
    /** How many moves it takes to wait out a level that cannot be won. */
    longestWait?(level: Level): number;
  };
}

/** A game's line in the table of solvers. */
export interface Solver<Level = unknown, State = unknown> {
  solve(level: Level, from: State, control?: SearchControl<Route>): Solution;
  /** Whether a search may take long enough to need a worker and a time limit. */
  isSlow?(level: Level): boolean;
  /** The length of the nearest-first route, where it finishes the level. */
  nearestFirstLength?(level: Level): number | undefined;
}
