import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import pMap from "p-map";
import {
  type Marking,
  type MarkingOptions,
  markProgram,
  type Submission,
} from "../classroom/marking/marking.ts";
import { ProblemError } from "../core/problem.ts";
import { quote } from "../core/text.ts";
import { type LocalSettings, withProgram } from "./local-program.ts";

export type CommandMarking = Omit<MarkingOptions, "program"> & LocalSettings;

export const markCommand = (options: CommandMarking) =>
  withProgram(options, (program) => markProgram({ ...options, program }));

export const isFolder = (path: string) => existsSync(path) && statSync(path).isDirectory();

/** The sub-folders that hold submissions, by name. Hidden ones and an archiver's leftovers hold none. */
export function listSubmissions(folder: string): string[] {
  if (!isFolder(folder)) {
    throw new ProblemError({ code: "no-folder", message: `There is no folder ${quote(folder, 200)}.` });
  }
  const names = readdirSync(folder).filter(
    (name) => !/^(\.|__MACOSX$)/.test(name) && isFolder(join(folder, name)),
  );
  if (names.length > 0) return names.sort();
  const message = `${quote(folder, 200)} has no sub-folders: put each submission in one of its own.`;
  throw new ProblemError({ code: "no-submissions", message });
}

/** Marks several submissions at a time. Only what `summarise` keeps of each stays in memory. */
export function markClass<Summary>(
  folder: string,
  names: readonly string[],
  options: CommandMarking,
  summarise: (marking: Marking, name: string) => Summary,
  onDone: () => void,
): Promise<Submission<Summary>[]> {
  const markOne = async (name: string) => {
    try {
      const marking = await markCommand({ ...options, folder: join(folder, name), jobs: 1 });
      return { name, summary: summarise(marking, name) };
    } catch (error) {
      // An unreadable folder is that submission's trouble, and must not stop the rest.
      if (!(error instanceof ProblemError || (error instanceof Error && "syscall" in error))) throw error;
      return { name, error: error.message };
    } finally {
      onDone();
    }
  };
  return pMap(names, markOne, { concurrency: options.jobs });
}
