// What passes between the page and the worker. A job holds all that a run depends on, so it can be repeated.
import type { Ending, SourceFile } from "../../classroom/program.ts";
import type { SavedGame } from "../../games/catalogue.ts";
import type { Code, CodeError, Piece, WrittenFile } from "./api.ts";
import type { PackedPlace } from "./code.ts";

export const FOLDER = "/program";

export interface Job {
  readonly code: Code;
  readonly args: readonly string[];
  readonly seed: number;
  /** Runs before the program, and is not stepped through. In JavaScript it has the run's `Math` and `console`. */
  readonly prelude?: string;
  readonly startTime: number;
  /** A person sees a terminal. The marker and a bot's game read a pipe, as they do on any computer. */
  readonly audience: "person" | "game" | "marker";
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
  readonly stepping?: Stepping;
}

/** Passes quickly along the `route`, counts steps from its end on, and stops at the step `last`. */
export interface Stepping {
  readonly route: readonly Leg[];
  readonly last: number;
  readonly window?: Window;
}

/**
 * It ends when the program reaches one of these places, after passing them so many times and reading so many lines.
 * The next leg begins with that same step. A leg without places lasts until the run's end.
 */
export interface Leg {
  readonly places: readonly PackedPlace[];
  readonly passes: number;
  readonly afterLines?: number;
  /** Only on a first leg whose one place is among the `landmarks`. */
  readonly isLandmark?: boolean;
}

/** Variables are recorded at `step`, and from `first` to the last step as far as `milliseconds` on each side allow. */
export interface Window {
  readonly first: number;
  readonly step: number;
  readonly milliseconds: number;
}

export interface Reply extends Findings {
  /** What came before the first step has the step -1. */
  readonly pieces: readonly (Piece & { readonly step: number })[];
  readonly ending?: Ending;
  readonly hasRead: boolean;
}

/** What only the language can tell of a run. */
export interface Findings {
  readonly error?: Failure;
  readonly written?: readonly WrittenFile[];
  readonly pauses?: readonly PackedPlace[];
  readonly file?: string;
  readonly steps?: Steps;
  readonly recorded?: Recorded;
  /** The worker must not be used again. */
  readonly isSpent?: boolean;
}

export interface Failure extends Pick<CodeError, "kind" | "message"> {
  readonly place?: PackedPlace;
  readonly lastPlace?: PackedPlace;
}

/** Sent while a run goes on, because a worker that is stopped can say nothing more. */
export interface Progress {
  /** Since the last report. */
  readonly pieces: readonly Piece[];
  readonly place: PackedPlace;
}

export interface Steps {
  /** For each step, its place and its call. Call 0 is the main program. */
  readonly places: Int32Array;
  readonly calls: Int32Array;
  /** The steps that return to a line to print or read. A leg does not count them. */
  readonly returns: readonly number[];
  /** The steps that call `breakpoint()` or are `debugger`. */
  readonly pauses: readonly number[];
  /** Every place that can take a step. */
  readonly statements: readonly PackedPlace[];
  /** The places that a leg reaches much faster than others: see landmarks.py. */
  readonly landmarks?: readonly PackedPlace[];
  /** For each call: its caller, the caller's place, and the index of its name. */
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
  run(job: Job, onProgress: (progress: Progress) => void): Promise<Reply>;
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
  | { readonly kind: "progress"; readonly progress: Progress }
  | { readonly kind: "done"; readonly reply: Reply };
