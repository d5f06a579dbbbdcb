import type { Problem } from "../../core/problem.ts";
import { listed } from "../../core/text.ts";
import type { Program, SourceFile } from "../program.ts";
import { isBanned, type MapsReview, type Review } from "../review/review.ts";
import { type Adjustments, type Assignment, type CheckOptions, type Totals, totalsOf } from "./assignment.ts";
import { type Flag, Remarks } from "./remarks.ts";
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

interface Attempted extends Reading {
  readonly options: MarkingOptions;
  readonly remarks: Remarks;
}

/** What a submission's files show without being run. */
export interface Reading {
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
  /** The platform's own verdict. */
  readonly late?: boolean;
  /** The time on the newest upload, in milliseconds since 1970. It may be only that of the download. */
  readonly modified?: number;
}

export type Status = { readonly status: "marked" } | ({ readonly status: "needs-a-look" } & Flag);

export function statusOf({ remarks, options, totals, review }: Assessment): Status {
  const flags: Flag[] = [...remarks.flags];
  // Design would otherwise count as full.
  const wantsDesign = options.suggested && options.assignment.review?.design && totals?.correctness;
  if (wantsDesign && (options.design ?? review?.design) === undefined)
    flags.push({
      reason: "No design mark can be suggested without Java source that can be read, so give one.",
    });
  if (flags.length === 0 || remarks.isSettled) return { status: "marked" };
  const reason = flags.map((flag) => flag.reason).join(" ");
  return { status: "needs-a-look", reason, screen: flags.find((flag) => flag.screen)?.screen };
}

/** Marks one program. Throws a `ProblemError` if it cannot be started, or `CannotTell`. */
export async function markProgram(
  options: MarkingOptions & { readonly program: Program },
  remarks = new Remarks(),
): Promise<Marking> {
  const { assignment, program } = options;
  const runner = new Runner(program, options);
  const tasks = tally(assignment.scheme, await assignment.check(runner, options, remarks));
  const runs = runner.runs.filter(({ isHidden }) => !isHidden);
  return { options, tasks, totals: totalsOf(tasks, assignment.policy, options), runs, remarks };
}

/** A banned feature changes no mark: the teacher decides. */
export function withReading(assessment: Assessment, reading: Reading): Assessment {
  const { options, remarks } = assessment;
  const { findings = [], unread } = reading.review ?? {};
  const banned = findings.filter(({ rule }) => isBanned(rule));
  const firsts = banned.filter((finding) => finding === banned.find(({ rule }) => rule === finding.rule));
  const places = firsts.map(({ rule, file, line }) => `${rule} (${file}, line ${line})`);
  if (places.length > 0) remarks.flag(`It uses what the assignment bans: ${listed(places)}.`);
  if (!assessment.totals) return { ...assessment, ...reading };

  const { tasks, compileErrors } = assessment;
  if (unread && !compileErrors && options.assignment.review?.banned?.length)
    remarks.flag(`${unread} It may use what the assignment bans.`);
  const isComplete = tasks.every(({ score, max }) => score === max);
  const review = isComplete ? reading.review : reading.review && withoutBonus(reading.review);
  return {
    ...assessment,
    ...reading,
    review,
    totals: totalsOf(tasks, options.assignment.policy, options, review),
  };
}

function withoutBonus(review: Review): Review {
  const parts = review.parts.map((part) =>
    part.towards === "bonus" && part.score > 0
      ? { ...part, score: 0, how: `This earns ${part.score} once every task is complete. ${part.how}` }
      : part,
  );
  return { ...review, parts, bonus: review.bonus && 0 };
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
