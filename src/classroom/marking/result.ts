// What the checks found, before any deadline or teacher's decision. It is plain data, and survives JSON.
import { firstOfEach } from "../../core/groups.ts";
import type { Problem } from "../../core/problem.ts";
import { listed } from "../../core/text.ts";
import type { Program, SourceFile } from "../program.ts";
import { isBanned, type MapsReview, type Review } from "../review/review.ts";
import { type Assignment, type CheckOptions, usesSeed } from "./assignment.ts";
import { type Formula, isComplete } from "./formula.ts";
import type { Remarks, RemarksData } from "./remarks.ts";
import type { Run, RunLimits } from "./runner.ts";
import type { CheckResult, TaskResult } from "./scheme.ts";

/** Raise it when a stored result would no longer be read rightly. */
export const RESULT_VERSION = 1;

/** Enough for any whole game of Stones, and for the end of a flood. */
export const LONGEST_SCREEN = 10_000;

export interface MarkingOptions extends CheckOptions, RunLimits {
  readonly assignment: Assignment;
  /** How a person would start it. The command is empty where the marker finds the program itself. */
  readonly program: Pick<Program, "command" | "folder" | "isWindows">;
  /** The path of the submission and of the settings file, for a command that repeats a run. */
  readonly from?: string;
  readonly settingsFile?: string;
}

/** All that a report needs to know of how the work was marked. */
export interface MarkedWith extends Omit<MarkingOptions, "assignment" | "jobs"> {
  readonly assignment: Pick<Assignment, "name" | "title"> & {
    readonly formula: Formula;
    readonly usesSeed: boolean;
    readonly suggestsDesign: boolean;
  };
  readonly repeatFlags: readonly string[];
}

/** What a submission's files show without being run. */
export interface Reading {
  /** The program's own files, in any language, without tests and old copies. Findings name these paths. */
  readonly sources?: readonly SourceFile[];
  readonly review?: Review;
  readonly maps?: MapsReview;
  readonly report?: WrittenReport;
}

/** The report that the assignment asks the student to write. It has no `file` if none was handed in. */
export interface WrittenReport {
  readonly file?: string;
  /** Its content, so that the teacher's page can link to it. A very large one is left out. */
  readonly base64?: string;
}

export interface CompileError {
  readonly file: string;
  readonly line?: number;
  readonly message: string;
}

/** What building and running gave. */
export interface Checked {
  /** Work that could not be judged has none, which is not the same as 0. Its remarks say why. */
  readonly tasks?: readonly TaskResult[];
  /** Every run but the hidden ones. They can be large, so `withoutRuns` drops them. */
  readonly runs?: readonly Run[];
  /** Why nothing could be run. */
  readonly compileErrors?: readonly CompileError[];
  /** Where the command, the computer or an unreadable file is at fault. */
  readonly problem?: Problem;
}

export interface MarkerResult extends Checked, Reading {
  readonly version: typeof RESULT_VERSION;
  readonly options: MarkedWith;
  readonly remarks: RemarksData;
  /** What a marking without the hidden checks found, where flags or notes could tell of them. */
  readonly open?: Pick<MarkerResult, "remarks" | "tasks" | "compileErrors">;
}

export function resultOf(options: MarkingOptions, remarks: Remarks, found: Checked & Reading): MarkerResult {
  const { assignment, seed, timeoutMilliseconds, from, settingsFile } = options;
  const { name, title, formula, review: plan } = assignment;
  const { command, folder, isWindows } = options.program;
  const { tasks, review, compileErrors } = found;
  flagBanned(review, remarks);
  if (review?.missing && !compileErrors)
    remarks.flag(`It does not use what the assignment requires: ${listed(review.missing)}.`);
  if (review?.unread && tasks && !compileErrors && plan?.required?.length)
    remarks.flag(`${review.unread} It may lack what the assignment requires.`);
  if (review?.unread && tasks && !compileErrors && plan?.banned?.length)
    remarks.flag(`${review.unread} It may use what the assignment bans.`);
  return {
    version: RESULT_VERSION,
    options: {
      assignment: { name, title, formula, usesSeed: usesSeed(assignment), suggestsDesign: !!plan?.design },
      program: { command, folder, isWindows },
      repeatFlags: assignment.readOptions?.(options).repeatFlags ?? [],
      ...{ seed, timeoutMilliseconds, from, settingsFile },
    },
    remarks: {
      detected: { ...remarks.detected },
      notes: [...remarks.notes],
      ...(remarks.asides.length > 0 && { asides: [...remarks.asides] }),
      flags: [...remarks.flags],
    },
    ...found,
    review: review && tasks && !isComplete(tasks) ? withoutBonus(review) : review,
  };
}

/** A banned feature changes no mark: the teacher decides. */
function flagBanned(review: Review | undefined, remarks: Remarks): void {
  const banned = review?.findings.filter(({ rule }) => isBanned(rule)) ?? [];
  const firsts = firstOfEach(banned, ({ rule }) => rule);
  const places = firsts.map(({ rule, file, line }) => `${rule} (${file}, line ${line})`);
  if (places.length > 0) remarks.flag(`It uses what the assignment bans: ${listed(places)}.`);
}

function withoutBonus(review: Review): Review {
  const parts = review.parts.map((part) =>
    part.towards === "bonus" && part.score > 0
      ? { ...part, score: 0, how: `This earns ${part.score} once every task is complete. ${part.how}` }
      : part,
  );
  return { ...review, parts, bonus: review.bonus && 0 };
}

/** The result as it is stored or sent: without the output that no report shows. */
export function withoutRuns(result: MarkerResult): MarkerResult {
  const end = (text: string) => text.slice(-LONGEST_SCREEN);
  function shortened(check: CheckResult): CheckResult {
    if (check.status !== "failed") return check;
    const { run, screen, difference } = check.finding;
    const finding = {
      ...check.finding,
      run: { ...run, output: "", errorOutput: end(run.errorOutput), written: undefined, typedAt: undefined },
      screen: end(screen),
      difference: difference && { ...difference, actual: difference.actual.slice(0, LONGEST_SCREEN) },
    };
    return { ...check, finding };
  }
  const tasks = result.tasks?.map((task) => ({ ...task, checks: task.checks.map(shortened) }));
  const flags = result.remarks.flags.map((flag) => ({ ...flag, screen: flag.screen && end(flag.screen) }));
  return { ...result, tasks, runs: undefined, remarks: { ...result.remarks, flags } };
}
