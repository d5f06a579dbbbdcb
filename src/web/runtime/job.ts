// What passes between the page and the worker. A job holds all that a run depends on, so it can be repeated.
import type { Ending, SourceFile } from "../../classroom/program.ts";
import type { SavedGame } from "../../games/catalogue.ts";
import type { Code, CodeError, CodeLanguage, Piece } from "./api.ts";

export const FOLDER = "/program";
export const MAIN_FILES: Record<CodeLanguage, string> = { python: "main.py", javascript: "main.js" };

export interface Job {
  readonly code: Code;
  readonly args: readonly string[];
  readonly seed: number;
  readonly input: readonly string[];
  readonly endsInput: boolean;
  /** Each is written when the program asks for more after that many lines. */
  readonly edits?: readonly (SourceFile & { readonly afterLines: number })[];
  /** Its frames take the place of `input`. */
  readonly bot?: { readonly level: SavedGame; readonly maxMoves: number };
  readonly timeoutMilliseconds: number;
  readonly silenceMilliseconds?: number;
  readonly maxOutput: number;
  /** A file to read once the run has ended or waits. */
  readonly wantedFile?: string;
  /** Counts steps and stops at the step `last`. */
  readonly stepping?: { readonly last: number; readonly window?: Window };
}

/** Variables are recorded at `step`, and from `first` to the last step as far as `milliseconds` on each side allow. */
export interface Window {
  readonly first: number;
  readonly step: number;
  readonly milliseconds: number;
}

export interface Reply extends Findings {
  readonly pieces: readonly (Piece & { readonly step: number })[];
  readonly ending?: Ending;
  readonly hasRead: boolean;
}

/** What only the language can tell of a run. */
export interface Findings {
  readonly error?: Omit<CodeError, "advice">;
  readonly file?: string;
  readonly steps?: Steps;
  readonly recorded?: Recorded;
  /** The worker must not be used again. */
  readonly isSpent?: boolean;
}

export interface Steps {
  /** For each step, its line or 0, and its call. Call 0 is the main program. */
  readonly lines: Int32Array;
  readonly calls: Int32Array;
  /** For each call: its caller, the caller's line, and the index of its name. */
  readonly callers: Int32Array;
  readonly names: readonly string[];
}

/** By step, then by call: each variable's name and the index of its value, which is JSON and is given once. */
export interface Recorded {
  readonly steps: Readonly<Record<number, readonly (readonly (readonly [string, number])[])[]>>;
  readonly values: readonly string[];
}

/** One worker, or what stands in for it where there is no browser. */
export interface Interpreter {
  run(job: Job): Promise<Reply>;
  end(): void;
}

export interface PythonFiles {
  readonly loader: ArrayBuffer;
  readonly glue: ArrayBuffer;
  readonly wasm: ArrayBuffer;
  readonly library: ArrayBuffer;
  readonly snapshot?: ArrayBuffer;
}

export type Request = { readonly python: PythonFiles } | { readonly job: Job };

export type Answer =
  | { readonly kind: "ready"; readonly snapshot?: ArrayBuffer }
  | { readonly kind: "failed"; readonly message: string }
  /** The time limit has begun anew. */
  | { readonly kind: "alive" }
  | { readonly kind: "done"; readonly reply: Reply };
