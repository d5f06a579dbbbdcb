// Checks what the flags of `trove mark` say together.
import { Option } from "commander";
import { BUILT_IN } from "../../classroom/assignments/built-in.ts";
import { parseSettings } from "../../classroom/assignments/settings.ts";
import { type Assignment, usesSeed } from "../../classroom/marking/assignment.ts";
import type { TeacherReview } from "../../classroom/marking/final-mark.ts";
import type { DateOrder } from "../../classroom/roster/time.ts";
import { unwrap, usageError } from "../../core/problem.ts";
import { quote } from "../../core/text.ts";
import type { ClassReports } from "../../host/class/class-reports.ts";
import { type Plan, planOf, type RunOptions } from "../../host/class/plan.ts";
import { classSeed } from "../../host/class/seed.ts";
import { loadAssignment, readText } from "../assignment/load.ts";
import { warn } from "../io/output.ts";

export interface MarkOptions extends Omit<RunOptions, "seed">, TeacherReview, ClassReports {
  readonly seed?: string;
  readonly run?: string;
  readonly showHidden?: boolean;
  readonly sandbox?: boolean;
  readonly daysLate?: number;
  readonly due?: string;
  readonly dates?: DateOrder;
  readonly fresh?: boolean;
  readonly json?: boolean;
  readonly gradescope?: string;
}

const NEEDS = [
  ["csv", "each"],
  ["sources", "each"],
  ["roster", "each"],
  ["due", "each"],
  ["gradebook", "roster"],
  ["column", "gradebook"],
  ["dates", "due"],
] as const;

const SEED_AT_HOME = "1";

const FOR_STUDENTS = ["reports", "gradescope"] as const;

/** The options that no run depends on, so that changing one marks nothing again. */
// biome-ignore format: several to a line
const USED_AFTER_MARKING: ReadonlySet<string> = new Set([
  "each", "fresh", "json", "csv", "junit", "reports", "sources", "gradebook", "column", "roster", "due", "dates",
  "design", "bonus", "daysLate", "suggested", "anyOrder", "sandbox",
]);

/** `assignmentFiles` gets the path of each file that the assignment is read from. */
export async function readPlan(
  name: string,
  command: readonly string[],
  options: MarkOptions,
  assignmentFiles: string[],
): Promise<Plan> {
  for (const [option, needed] of NEEDS) {
    if (options[option] !== undefined && options[needed] === undefined)
      throw usageError(`--${option} needs --${needed}.`);
  }
  const handedOut = FOR_STUDENTS.find((option) => options[option] !== undefined);
  if (options.showHidden && handedOut)
    throw usageError(`--${handedOut} is for students, so you cannot use it with --show-hidden.`);
  const { settings: path, timeout } = options;
  const settings = path === undefined ? {} : unwrap(parseSettings(await readText(path)), path);
  const assignment = await loadAssignment(name, assignmentFiles);
  for (const [other, { title, flags, sharesFlags }] of BUILT_IN) {
    const given = Object.keys(flags)
      .map((flag) => new Option(flag))
      .findLast((flag) => flag.attributeName() in options);
    if (given && other !== (assignment.base ?? name) && !sharesFlags)
      throw usageError(`${given.long} is for ${title} only.`);
  }
  if (options.suggested && !assignment.review?.design)
    throw usageError(
      `--suggested does not apply: no design mark is suggested for ${quote(assignment.title)}.`,
    );
  const forRuns = Object.entries(options).filter(([option]) => !USED_AFTER_MARKING.has(option));
  const seed = options.seed ?? (options.each === undefined ? SEED_AT_HOME : privateSeed(assignment));
  return planOf(assignment, command, { ...Object.fromEntries(forRuns), seed, timeout }, settings);
}

function privateSeed(assignment: Assignment): string {
  const { seed, failure } = classSeed(assignment.title);
  if (failure && usesSeed(assignment))
    warn(`warning: ${failure} To get the same marks again, add --seed ${seed}.`);
  return seed;
}
