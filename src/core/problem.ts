/** Programs rely on these, so none is ever renamed. docs/formats.md explains each. */
// biome-ignore format: several to a line, in the order of that page
export type ProblemCode =
  | "file-too-large" | "empty-file" | "binary-file" | "broken-json" | "not-a-game" | "other-game"
  | "newer-version" | "unknown-field" | "missing-field" | "bad-field" | "empty-map" | "map-too-large"
  | "uneven-row" | "uneven-spacing" | "unknown-symbol" | "hash-walls" | "other-format"
  | "no-pacman" | "several-pacmen"
  | "no-ghosts" | "too-many-ghosts" | "robot-count" | "treasure-count" | "trap-on-level" | "empty-wishlist"
  | "wish-too-large" | "wish-unreachable" | "illegal-move" | "blocked" | "game-over" | "too-many-moves"
  | "title" | "note" | "margin" | "tabs" | "surplus-wall" | "became-floor" | "not-regulation" | "unreachable-treasure"
  | "wishlist-ignored" | "moves-left-out" | "usage" | "bad-option" | "file-name" | "impossible-request"
  | "bad-number" | "bad-time" | "bad-choice" | "bad-cell" | "cell-taken" | "no-room" | "input-ended"
  | "line-too-long" | "file-error" | "file-exists" | "not-a-saved-game" | "cannot-start" | "no-folder"
  | "no-submissions" | "folder-too-large" | "unknown-move" | "silent" | "crashed" | "ended-early"
  | "endless-output" | "unreadable-file" | "not-fetched" | "damaged-link" | "link-too-long"
  | "not-progress" | "too-many-results" | "bad-roster" | "generator-failed";

/**
 * The published types leave out the member below, which opens `code` to any string there: a user's program may
 * make problems of its own, and a later release may add a code.
 */
interface OwnSource {
  /** @internal */
  readonly isClosed: true;
}

/** What is wrong with some input, and where. */
export interface Problem {
  /** Stable, for programs: `uneven-row`, `illegal-move`. */
  readonly code: OwnSource extends { isClosed: true } ? ProblemCode : string;
  /** A whole sentence, for people. */
  readonly message: string;
  /** Counted from 1, as an editor shows it. */
  readonly line?: number;
  readonly column?: number;
  /** The game file's field or the form's field at fault. */
  readonly field?: string;
}

export type Place = Pick<Problem, "line" | "column" | "field">;

export interface Failure {
  readonly ok: false;
  readonly problem: Problem;
}

export type Result<Value> = { readonly ok: true; readonly value: Value } | Failure;

export function ok<Value>(value: Value): Result<Value> {
  return { ok: true, value };
}

export function fail(code: ProblemCode, message: string, place: Place = {}): Failure {
  return { ok: false, problem: { code, message, ...place } };
}

/** `maze.txt, line 3, column 7: Unknown symbol "x".` */
export function describeProblem(problem: Problem, source?: string): string {
  const place = [
    source,
    problem.line && `line ${problem.line}`,
    problem.column && `column ${problem.column}`,
  ].filter(Boolean);
  return place.length > 0 ? `${place.join(", ")}: ${problem.message}` : problem.message;
}

/** A problem as an exception, for callers that have no use for a failed result. */
export class ProblemError extends Error {
  override readonly name = "ProblemError";
  readonly problem: Problem;

  constructor(problem: Problem, source?: string) {
    super(describeProblem(problem, source));
    this.problem = problem;
  }
}

export function unwrap<Value>(result: Result<Value>, source?: string): Value {
  if (!result.ok) throw new ProblemError(result.problem, source);
  return result.value;
}

/** The opposite of `unwrap`, for work that throws a `ProblemError` from deep inside. */
export function caught<Value>(work: () => Value): Result<Value> {
  try {
    return ok(work());
  } catch (error) {
    if (error instanceof ProblemError) return { ok: false, problem: error.problem };
    throw error;
  }
}

/** A value read from input that had something worth a remark, though nothing that stops it being used. */
export type Warned<Value> = Value & { readonly warnings: readonly Problem[] };

export const usageError = (message: string) => new ProblemError({ code: "usage", message });
