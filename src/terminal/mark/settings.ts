import { availableParallelism } from "node:os";
import { FULL_MARKS, type Totals } from "../../classroom/marking/assignment.ts";
import type { Student } from "../../classroom/marking/marking.ts";
import {
  isSettingFor,
  overridesFor,
  parseSettings,
  type Settings,
} from "../../classroom/marking/settings.ts";
import { decodeText } from "../../core/decode.ts";
import { unwrap } from "../../core/problem.ts";
import { listed, quote } from "../../core/text.ts";
import type { MarkSettings } from "../../host/intake/mark.ts";
import { isFileInside } from "../../host/local-program.ts";
import { builtIn, loadAssignment } from "../assignment/load.ts";
import { usageError } from "../io/arguments.ts";
import { readBytes } from "../io/files.ts";
import { ASSIGNMENTS, type MarkOptions } from "./options.ts";

const MOST_JOBS_BY_DEFAULT = 8;

const NEEDS = [
  ["csv", "each"],
  ["sources", "each"],
  ["roster", "each"],
  ["due", "each"],
  ["gradebook", "roster"],
  ["column", "gradebook"],
  ["dates", "due"],
] as const;

const FOR_STUDENTS = ["reports", "gradescope"] as const;

export type Plan = Awaited<ReturnType<typeof planOf>>;

/** Checks what the options and the settings file say together, and puts them in the marker's terms. */
export async function planOf(name: string, command: readonly string[], options: MarkOptions) {
  const chosen = builtIn(name);
  for (const other of Object.values(ASSIGNMENTS)) {
    const given = other.flags.findLast((flag) => flag.attributeName() in options);
    if (given && other !== chosen && other.othersRefuseFlags)
      throw usageError(`${given.long} is for ${other.title} only.`);
  }
  for (const [option, needed] of NEEDS) {
    if (options[option] !== undefined && options[needed] === undefined)
      throw usageError(`--${option} needs --${needed}.`);
  }
  const handedOut = FOR_STUDENTS.find((option) => options[option] !== undefined);
  if (options.showHidden && handedOut)
    throw usageError(`--${handedOut} is for students, so it cannot go with --show-hidden.`);
  const settingsFile = options.settings;
  const file = settingsFile === undefined ? {} : await readSettings(settingsFile);
  for (const from of [options, file, ...Object.values(file.students ?? {})]) {
    if (from.mapName === undefined || isFileInside(from.mapName)) continue;
    const setting = from === options ? "--map-name" : "mapName";
    throw usageError(
      `${setting} takes a file's path inside the program's folder, not ${quote(from.mapName, 200)}.`,
    );
  }
  const assignment = await loadAssignment(name);
  if (options.suggested && !assignment.review?.design)
    throw usageError(
      `--suggested does not apply: no design mark is suggested for ${quote(assignment.title)}.`,
    );
  const jobs = options.jobs ?? Math.min(availableParallelism(), MOST_JOBS_BY_DEFAULT);
  const { students, ...forAll } = file;
  const forClass = { ...forAll, ...options, ...(command.length > 0 && { command }) };

  /** A student's own settings come before the command line, and that before the file's settings for all. */
  function settingsFor(student: Student): MarkSettings {
    const own = { command, ...forClass, ...overridesFor(file, student) };
    const copy = options.from !== undefined || own.mapName !== undefined;
    return {
      ...own,
      assignment,
      copy,
      // The option of this name is a folder to write, and not the program's files.
      sources: undefined,
      jobs,
      settingsFile,
      timeoutMilliseconds: Math.ceil(options.timeout * 1000),
    };
  }

  function refuseStrangers(known: readonly Student[]): void {
    const strangers = Object.keys(students ?? {}).filter(
      (key) => !known.some((one) => isSettingFor(key, one)),
    );
    if (strangers.length === 0) return;
    const names = listed(
      strangers.map((key) => quote(key, 200)),
      "or",
    );
    throw usageError(
      `${settingsFile}: No submission has the name or id ${names}. The first is ${quote(known[0].name, 200)}.`,
    );
  }

  const hasCommand = forClass.command !== undefined;
  /** What the exit code says. Scripts that give a command rely on its meaning correctness alone. */
  const passes = (totals: Totals | undefined, status: string) =>
    totals?.correctness === FULL_MARKS && (hasCommand || status === "marked");

  return { assignment, jobs, hasCommand, passes, settingsFor, refuseStrangers };
}

async function readSettings(path: string): Promise<Settings> {
  return unwrap(parseSettings(unwrap(decodeText(await readBytes(path)), path)), path);
}
