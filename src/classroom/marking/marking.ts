import type { Program } from "../program.ts";
import type { Assignment } from "./assignment.ts";
import { flagComputerFaults } from "./computer-faults.ts";
import { finalMark, type Marking, type TeacherReview } from "./final-mark.ts";
import { type Figures, isComplete } from "./formula.ts";
import { PAUSE_NOTE } from "./pause.ts";
import { Remarks } from "./remarks.ts";
import { type CompileError, type MarkingOptions, resultOf } from "./result.ts";
import { Runner } from "./runner.ts";
import { blockedBy, tally } from "./scheme.ts";

type WithProgram = MarkingOptions & { readonly program: Program };

/** Runs an assignment's checks on one program. Throws a `ProblemError` if it cannot be started, or `CannotTell`. */
export async function checkProgram(options: WithProgram, remarks: Remarks) {
  const { assignment, program } = options;
  const runner = new Runner(program, options);
  const tasks = tally(assignment.scheme, await assignment.check(runner, options, remarks));
  if (!isComplete(tasks)) await flagComputerFaults(program, runner.runs, remarks);
  if (runner.hasPaused) remarks.note(PAUSE_NOTE);
  return { tasks, runs: runner.runs.filter(({ isHidden }) => !isHidden) };
}

/** The same with its mark, where there are no files to review. */
export async function markProgram(options: WithProgram & TeacherReview & Figures): Promise<Marking> {
  const remarks = new Remarks();
  const checked = await checkProgram(options, remarks);
  return finalMark(resultOf(options, remarks, checked), options, { days: options.daysLate }) as Marking;
}

export function unbuilt({ scheme }: Assignment, compileErrors: readonly CompileError[]) {
  const tasks = tally(scheme, {}).map((task) => ({
    ...task,
    checks: task.checks.map(({ title, marks }) => ({ title, marks, ...blockedBy("the build") })),
  }));
  return { tasks, compileErrors };
}
