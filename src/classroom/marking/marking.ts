import type { Program } from "../program.ts";
import { type Adjustments, type Assignment, type CheckOptions, type Totals, totalsOf } from "./assignment.ts";
import { Remarks } from "./remarks.ts";
import { type Run, type RunLimits, Runner } from "./runner.ts";
import { type TaskResult, tally } from "./scheme.ts";

export interface MarkingOptions extends CheckOptions, RunLimits, Adjustments {
  readonly assignment: Assignment;
  readonly program: Program;
}

export interface Marking {
  readonly options: MarkingOptions;
  readonly tasks: readonly TaskResult[];
  readonly totals: Totals;
  readonly runs: readonly Run[];
  readonly remarks: Remarks;
}

/** One member of a class: its marking, or why there is none. */
export type Submission<Summary> = { readonly name: string } & (
  | { readonly summary: Summary }
  | { readonly error: string }
);

/** Marks one program. Throws a `ProblemError` if it cannot be started, or `CannotTell`. */
export async function markProgram(options: MarkingOptions, remarks = new Remarks()): Promise<Marking> {
  const { assignment, program } = options;
  const runner = new Runner(program, options);
  const tasks = tally(assignment.scheme, await assignment.check(runner, options, remarks));
  return { options, tasks, totals: totalsOf(tasks, assignment.policy, options), runs: runner.runs, remarks };
}
