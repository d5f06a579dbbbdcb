// What the screens know of running a learner's code.
import type { Run as MarkedRun } from "../../classroom/marking/conversation.ts";
import type { Ending, Program, SourceFile } from "../../classroom/program.ts";
import type { Problem } from "../../core/problem.ts";
import type { SavedGame } from "../../games/catalogue.ts";

export type CodeLanguage = "python" | "javascript";

/** A program's folder. Paths are relative to it, with `/` between their parts. See code.ts for helpers. */
export interface Code {
  readonly language: CodeLanguage;
  /** The path of the one among `files` that is started. */
  readonly entry: string;
  /** The learner's own files, of any kind. Steps, breakpoints and errors have their places in these. */
  readonly files: readonly SourceFile[];
  /** Put beside them and never stepped through, such as a lesson's helper or a case's map. */
  readonly given?: readonly SourceFile[];
}

export interface Place {
  /** The path of one of the code's `files`. */
  readonly file: string;
  /** From 1. */
  readonly line: number;
}

/** Runs take turns. Any call rejects with `Stopped` after `stop`, or with a `ProblemError` if nothing can run. */
export interface Runtime {
  /** Fetches and starts a language ahead of its first run. The progress of the download goes from 0 to 1. */
  prepare(language: CodeLanguage, onProgress?: (fraction: number) => void): Promise<void>;
  /** To type into a run that waits, run it again with one more line and the same seed and start time. */
  runConsole(code: Code, options?: ConsoleOptions): Promise<Run>;
  runBot(code: Code, level: SavedGame, options: BotOptions): Promise<BotRun>;
  /** For `markProgram`, with `jobs: 1`. */
  program(code: Code): CheckedProgram;
  /** Ends the run under way, those that wait for their turn, and any marking of a `program` made so far. */
  stop(): void;
}

export class Stopped extends Error {
  /** `run` is what a console program or a bot had done by then, if it had begun. */
  constructor(readonly run?: Run) {
    super("The program was stopped.");
  }
}

export interface ConsoleOptions {
  readonly input?: readonly string[];
  /** After these lines the program meets the end of its input, and does not wait for more. */
  readonly endsInput?: boolean;
  readonly args?: readonly string[];
  /** Of the program's random numbers. */
  readonly seed?: number;
  /** What the program's clock shows at its start, as `Date.now()` gives it. */
  readonly startTime?: number;
}

export interface BotOptions {
  /** See `usualMaxMoves`. */
  readonly maxMoves: number;
  readonly seed?: number;
}

export interface CheckedProgram extends Program {
  /** One of the marker's runs, such as a failed check's, to show or to step through. */
  repeat(run: MarkedRun): Promise<Run>;
  /** How the marker's first run, an ordinary game, crashed, unless for want of input. */
  firstCrash(): CodeError | undefined;
}

export interface Run {
  /** What a terminal would show, in order. A bot's frames are left out. */
  readonly pieces: readonly Piece[];
  /** None while it waits for a line. A bot whose game is over is `stopped`. */
  readonly ending?: Ending;
  readonly error?: CodeError;
  /** The files that it made or changed. */
  readonly written: readonly WrittenFile[];
  /** Where it called `breakpoint()` or reached `debugger`. */
  readonly pauses: readonly Place[];
  /** Runs it again, counting its steps from the start. */
  trace(): Promise<Trace>;
}

export interface WrittenFile {
  readonly path: string;
  readonly bytes: Uint8Array;
}

export interface Piece {
  readonly stream: "output" | "error" | "input";
  readonly text: string;
}

export interface BotRun extends Run {
  /** The level with the bot's moves, which the page has checked. With `fault`, it is what `scoreMatch` takes. */
  readonly played: SavedGame;
  readonly fault?: Problem;
  /** For each move into a wall, the number of moves made before it. */
  readonly bumps: readonly number[];
}

/** Why a program crashed or was stopped. */
export interface CodeError {
  readonly kind: "syntax" | "crash" | "endless" | "output" | "recursion" | "memory" | "stopped";
  /** In the language's own words, such as `NameError: name 'x' is not defined`. */
  readonly message: string;
  /** A plain sentence, for the usual mistakes. */
  readonly advice?: string;
  /** Its place, if that is known. An endless loop turns from `line` to `lastLine`. */
  readonly file?: string;
  readonly line?: number;
  readonly lastLine?: number;
}

/** At step n, n lines have run and the next is about to. The last step is the run's end, unless it is cut. */
export interface Trace {
  readonly lastStep: number;
  /** The run went on past the most steps that are kept. */
  readonly isCut: boolean;
  /** The steps before step 0 are not kept: see `findStop` and `findEnd`. */
  readonly startsLate: boolean;
  /** This time the program printed something else, so the steps are those of another run. */
  readonly differs: boolean;
  /** As a run's, but split by the step that printed or read each. */
  readonly pieces: readonly (Piece & { readonly step: number })[];
  /** The step that printed each of a bot's moves, and each of its bumps. */
  readonly moveSteps: readonly number[];
  readonly bumpSteps: readonly number[];
  /** Takes no time, anywhere. */
  at(step: number): Moment;
  /**
   * One list for each call of `at(step).stack`. Far from the last step asked for, this takes a run up to there, and
   * gives nothing if another step is asked for meanwhile.
   */
  variablesAt(step: number): Promise<readonly (readonly Variable[])[] | undefined>;
  /**
   * The nearest later or earlier step that is at a breakpoint or pauses by itself. A breakpoint on a line that does
   * nothing, such as a comment, belongs to the next statement.
   */
  nextAt(breakpoints: readonly Place[], step: number): number | undefined;
  previousAt(breakpoints: readonly Place[], step: number): number | undefined;
  isStop(breakpoints: readonly Place[], step: number): boolean;
  /** The next step that is not inside a call made from here, or else at a breakpoint. */
  stepOver(breakpoints: readonly Place[], step: number): number;
  /** The next step after the current call has returned, or else at a breakpoint. */
  stepOut(breakpoints: readonly Place[], step: number): number;
  /** As `nextAt`, but also beyond the cut, and only once the program has read `afterLines` lines. */
  findStop(breakpoints: readonly Place[], step: number, afterLines?: number): Promise<Position | undefined>;
  /** Where the run ended or crashed, also beyond the cut. For an endless loop, a step within it. */
  findEnd(): Promise<Position>;
}

/** A step of this trace, or of another that starts later in the same run. */
export interface Position {
  readonly trace: Trace;
  readonly step: number;
}

/** It has no place at the end of a program that ran to its end. */
export interface Moment extends Partial<Place> {
  /**
   * The main program, named "", comes first, and a file that is being imported is named by its path. Of a deep stack,
   * only the main program and the innermost calls are given.
   */
  readonly stack: readonly ({ readonly name: string } & Partial<Place>)[];
  /** The number of calls under way, with the main program. */
  readonly depth: number;
  /** How many of the trace's pieces, and of the bot's moves, have come so far. */
  readonly pieces: number;
  readonly moves: number;
}

export interface Variable {
  readonly name: string;
  readonly value: Value;
}

/** `type` is the language's word: tuple, deque, Set, Array, or a class's name. Items may be fewer than `size`. */
export type Value =
  | number
  | string
  | boolean
  | { readonly kind: "list"; readonly type: string; readonly size: number; readonly items: readonly Value[] }
  /** A dict or a Map, or an object with its fields. */
  | {
      readonly kind: "map" | "object";
      readonly type: string;
      readonly size: number;
      readonly entries: readonly (readonly [key: Value, value: Value])[];
    }
  /** Such as None, undefined, a function, or what lies too deep. */
  | { readonly kind: "other"; readonly text: string };
