// The order in which settings count, for one submission or a class.
import { isSettingFor, overridesFor, type Settings } from "../../classroom/assignments/settings.ts";
import type { Assignment } from "../../classroom/marking/assignment.ts";
import type { Student } from "../../classroom/roster/student.ts";
import { usageError } from "../../core/problem.ts";
import { listed, quote } from "../../core/text.ts";
import { defaultJobs } from "../host.ts";
import type { MarkSettings } from "../intake/mark.ts";

/** What the command line says about running the work. Any other field is an option of the assignment's own. */
export interface RunOptions {
  readonly seed: string;
  /** In seconds. */
  readonly timeout: number;
  readonly jobs?: number;
  readonly from?: string;
  /** The path of the settings file. */
  readonly settings?: string;
}

export type Plan = ReturnType<typeof planOf>;

export function planOf(
  assignment: Assignment,
  command: readonly string[],
  options: RunOptions,
  file: Settings = {},
) {
  const { timeout, settings: settingsFile, ...given } = options;
  const { students = {}, ...forAll } = file;
  for (const some of [options, forAll, ...Object.values(students)]) assignment.readOptions?.(some);
  const jobs = options.jobs ?? defaultJobs();
  const forClass = { ...forAll, ...given, ...(command.length > 0 && { command }) };

  /** A student's own settings come before the command line, and that before the file's settings for all. */
  function settingsFor(student: Student): MarkSettings {
    const own = { command, ...forClass, ...overridesFor(file, student) };
    const copy = assignment.readOptions?.(own).needsCopy;
    return { ...own, assignment, copy, jobs, settingsFile, timeoutMilliseconds: Math.ceil(timeout * 1000) };
  }

  function refuseStrangers(known: readonly Student[]): void {
    const strangers = Object.keys(students).filter((key) => !known.some((one) => isSettingFor(key, one)));
    if (strangers.length === 0) return;
    const names = strangers.map((key) => quote(key, 200));
    throw usageError(
      `${settingsFile}: No submission has the name or id ${listed(names, "or")}. The first is ${quote(known[0].name, 200)}.`,
    );
  }

  return {
    assignment,
    seed: options.seed,
    jobs,
    hasCommand: forClass.command !== undefined,
    settingsFor,
    refuseStrangers,
  };
}
