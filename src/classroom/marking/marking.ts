import type { Problem } from "../../core/problem.ts";
import type { Program, SourceFile } from "../program.ts";
import type { MapsReview, Review } from "../review/review.ts";
import { type Adjustments, type Assignment, type CheckOptions, type Totals, totalsOf } from "./assignment.ts";
import { type Look, Remarks } from "./remarks.ts";
import { type Run, type RunLimits, Runner } from "./runner.ts";
import { blockedBy, type TaskResult, tally } from "./scheme.ts";

export interface MarkingOptions extends CheckOptions, RunLimits, Adjustments {
  readonly assignment: Assignment;
  /** How a person would start it. The command is empty where the marker finds the program itself. */
  readonly program: Pick<Program, "command" | "folder" | "isWindows">;
  /** The path of the submission and of the settings file, for a command that repeats a run. */
  readonly from?: string;
  readonly settingsFile?: string;
}

interface Attempted {
  readonly options: MarkingOptions;
  readonly remarks: Remarks;
  /** The program's own files, in any language, without tests and old copies. Findings name these paths. */
  readonly sources?: readonly SourceFile[];
  readonly review?: Review;
  readonly maps?: MapsReview;
}

export interface Marking extends Attempted {
  readonly tasks: readonly TaskResult[];
  readonly totals: Totals;
  readonly runs: readonly Run[];
  /** Why nothing could be run. */
  readonly compileErrors?: readonly CompileError[];
}

export interface CompileError {
  readonly file: string;
  readonly line?: number;
  readonly message: string;
}

/** No marks, which is not the same as 0. Its remarks say why. */
export interface Unmarked extends Attempted {
  readonly totals?: undefined;
  /** Where the command, the computer or an unreadable file is at fault. */
  readonly problem?: Problem;
}

export type Assessment = Marking | Unmarked;

/** As the class's download tells of them. */
export interface Student {
  readonly name: string;
  /** Canvas's user, Moodle's participant or GitHub's login. */
  readonly id?: string;
  /** Canvas's own verdict. */
  readonly late?: boolean;
  /** The time on the newest upload, in milliseconds since 1970. It may be only that of the download. */
  readonly modified?: number;
}

export type Status = { readonly status: "marked" } | ({ readonly status: "needs-a-look" } & Look);

export function statusOf({ remarks: { looks } }: Assessment): Status {
  if (looks.length === 0) return { status: "marked" };
  const reason = looks.map((look) => look.reason).join(" ");
  return { status: "needs-a-look", reason, screen: looks.find((look) => look.screen)?.screen };
}

/** Marks one program. Throws a `ProblemError` if it cannot be started, or `CannotTell`. */
export async function markProgram(
  options: MarkingOptions & { readonly program: Program },
  remarks = new Remarks(),
): Promise<Marking> {
  const { assignment, program } = options;
  const runner = new Runner(program, options);
  const tasks = tally(assignment.scheme, await assignment.check(runner, options, remarks));
  return { options, tasks, totals: totalsOf(tasks, assignment.policy, options), runs: runner.runs, remarks };
}

export function markUnbuilt(
  options: MarkingOptions,
  remarks: Remarks,
  compileErrors: readonly CompileError[],
): Marking {
  const { scheme, policy } = options.assignment;
  const tasks = tally(scheme, {}).map((task) => ({
    ...task,
    checks: task.checks.map(({ title, marks }) => ({ title, marks, ...blockedBy("the build") })),
  }));
  return { options, tasks, totals: totalsOf(tasks, policy, options), runs: [], remarks, compileErrors };
}
