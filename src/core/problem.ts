/** What is wrong with some input, and where. */
export interface Problem {
  /** Stable, for programs: `uneven-row`, `illegal-move`. */
  readonly code: string;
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

export function fail(code: string, message: string, place: Place = {}): Failure {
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

/** A value read from input that had something worth a remark, though nothing that stops it being used. */
export type Warned<Value> = Value & { readonly warnings: readonly Problem[] };
