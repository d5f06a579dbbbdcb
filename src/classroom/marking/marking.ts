import { languageOfFile } from "../languages.ts";
import type { Program } from "../program.ts";
import { reviewFeatures } from "../review/any-language.ts";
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

/** The same with its mark, where no hand-in has been read. The program's files are reviewed for a teacher's bans. */
export async function markProgram(options: WithProgram & TeacherReview & Figures): Promise<Marking> {
  const remarks = new Remarks();
  const { supplied } = options.assignment;
  const start: Program["start"] = (setup) => options.program.start({ ...setup, supplied });
  const program = supplied?.length ? { ...options.program, start } : options.program;
  const checked = await checkProgram({ ...options, program }, remarks);
  return finalMark(resultOf(options, remarks, { ...checked, review: await reviewOf(options) }), options, {
    days: options.daysLate,
  }) as Marking;
}

async function reviewOf({ assignment: { review, supplied = [] }, program }: WithProgram) {
  if (!review?.inAnyLanguage) return undefined;
  const isOwn = (path: string) =>
    languageOfFile(path) === program.language && !supplied.some((file) => file.path === path);
  const paths = program.ownFiles ?? (await program.listFiles());
  const files = paths
    .filter(isOwn)
    .map(async (path) => ({ path, text: (await program.readFile(path)) ?? "" }));
  return reviewFeatures(await Promise.all(files), review);
}

export function unbuilt({ scheme }: Assignment, compileErrors: readonly CompileError[]) {
  const tasks = tally(scheme, {}).map((task) => ({
    ...task,
    checks: task.checks.map(({ title, marks }) => ({ title, marks, ...blockedBy("the build") })),
  }));
  return { tasks, compileErrors };
}
