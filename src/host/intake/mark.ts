// From what one student handed in to an assessment: unpack, build, run.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { Overrides } from "../../classroom/assignments/settings.ts";
import { isComplete, totalsOf } from "../../classroom/marking/formula.ts";
import { checkProgram, unbuilt } from "../../classroom/marking/marking.ts";
import { CannotTell, EnvironmentFault, Remarks } from "../../classroom/marking/remarks.ts";
import {
  type Checked,
  type MarkerResult,
  type MarkingOptions,
  type Reading,
  resultOf,
} from "../../classroom/marking/result.ts";
import type { TaskResult } from "../../classroom/marking/scheme.ts";
import { ProblemError } from "../../core/problem.ts";
import { listed } from "../../core/text.ts";
import { buildProgram } from "../build/build.ts";
import { LANGUAGE_NAMES } from "../build/toolchain.ts";
import { type LocalSettings, makeScratchFolder, withProgram } from "../local-program.ts";
import { IS_WINDOWS } from "../process-tree.ts";
import type { HandIn } from "./hand-ins.ts";
import { isFolder, isSystemError } from "./items.ts";
import { readWork } from "./read-work.ts";
import { refuseIfUnreadable, unpack } from "./unpack.ts";

/** With more versions than this beside the one that is marked, a look takes less time than marking them all. */
const MOST_RIVALS = 3;

/** With an empty command, the marker finds and builds the program. */
export type MarkSettings = Omit<MarkingOptions, "program"> &
  LocalSettings &
  Pick<Overrides, "language" | "main"> & { readonly isFolderNamed?: boolean };

const checkCommand = (settings: MarkSettings, remarks: Remarks) =>
  withProgram(settings, (program) => checkProgram({ ...settings, program }, remarks));

/** Whatever is wrong with one submission is told in its assessment, and stops no other. */
export async function assess(handIn: HandIn, settings: MarkSettings): Promise<MarkerResult> {
  let reading: Reading = {};
  const remarks = new Remarks();
  const options = {
    ...settings,
    isFolderNamed: settings.from !== undefined,
    from: handIn.path,
    program: { command: settings.command, isWindows: IS_WINDOWS },
  };
  const { folder, ...checked } = await attempt(handIn, options, remarks, async (folder) => {
    try {
      reading = await readWork(folder, settings);
    } catch (error) {
      // That costs the review, and must not cost the marks.
      if (!(error instanceof ProblemError || isSystemError(error))) throw error;
      remarks.note(`The files were not reviewed. ${error.message}`);
    }
  });
  return resultOf({ ...options, program: { ...options.program, folder } }, remarks, {
    ...checked,
    ...reading,
  });
}

/** Is given the folder with the student's files. */
type Read = (folder: string) => Promise<void>;

async function attempt(
  handIn: HandIn,
  options: MarkSettings & MarkingOptions,
  remarks: Remarks,
  read: Read,
): Promise<Checked & { folder?: string }> {
  const { command } = options;
  try {
    const { path } = handIn;
    if (command.length > 0 && path !== undefined && isFolder(path)) {
      // The folder in which a command happens to be typed need not hold the program.
      const folder = path === "." && !options.isFolderNamed ? undefined : path;
      if (folder !== undefined) await read(folder);
      return { ...(await checkCommand({ ...options, folder }, remarks)), folder };
    }
    return await markInScratch(handIn, options, remarks, read);
  } catch (error) {
    if (error instanceof CannotTell) remarks.addFlag(error);
    else {
      const isKnown = error instanceof ProblemError || isSystemError(error);
      const reason = isKnown ? error.message : `Something unexpected went wrong in the marker: ${error}`;
      remarks.addFlag({ reason, isEnvironmentFault: true });
    }
    return { problem: error instanceof ProblemError ? error.problem : undefined };
  }
}

async function markInScratch(
  handIn: HandIn,
  options: MarkSettings & MarkingOptions,
  remarks: Remarks,
  read: Read,
) {
  const scratch = makeScratchFolder(".", []);
  try {
    const { files, doubts } = await unpack(handIn, scratch.path, remarks);
    const hasCommand = options.command.length > 0;
    if (!hasCommand) refuseIfUnreadable(files);
    await read(scratch.path);
    const marking = hasCommand
      ? await checkCommand({ ...options, folder: belowWrappers(scratch.path), copy: true }, remarks)
      : await buildAndMark(handIn, scratch.path, options, remarks);
    if (!isComplete(marking.tasks)) {
      for (const doubt of doubts) {
        remarks.notes.delete(doubt);
        remarks.flag(doubt);
      }
    }
    return marking;
  } finally {
    scratch.close();
  }
}

function belowWrappers(folder: string): string {
  const [only, ...others] = readdirSync(folder, { withFileTypes: true });
  const isWrapper = only?.isDirectory() && others.length === 0 && only.name !== "src";
  return isWrapper ? belowWrappers(join(folder, only.name)) : folder;
}

async function buildAndMark(
  handIn: HandIn,
  scratch: string,
  options: MarkSettings & MarkingOptions,
  remarks: Remarks,
): Promise<Checked & { tasks: readonly TaskResult[] }> {
  const { assignment, language, main } = options;
  const build = await buildProgram(scratch, {
    language,
    main,
    topic: assignment.title.replace(/[-_ ]/g, ""),
    driver: assignment.javaDriver,
  });
  if (build.language) remarks.detect("language", LANGUAGE_NAMES[build.language]);
  if (build.entry) remarks.detect("main", build.entry);
  switch (build.kind) {
    case "missing-tool":
      throw new ProblemError({ code: "cannot-start", message: build.message });
    case "unclear":
      throw new (build.isEnvironmentFault ? EnvironmentFault : CannotTell)(build.reason);
    case "compile-error":
      if (build.doubt) remarks.flag(build.doubt);
      return unbuilt(assignment, build.errors);
    case "built": {
      for (const note of build.notes ?? []) remarks.note(note);
      const marking = await checkCommand({ ...options, ...build, copy: true, readable: [scratch] }, remarks);
      if (build.doubt && !isComplete(marking.tasks)) {
        if (await mayDoBetter(build.rivals, marking.tasks, handIn, options)) remarks.flag(build.doubt);
        else remarks.note(`Other versions earn no more than ${build.entry}: ${listed(build.rivals)}.`);
      }
      return marking;
    }
  }
}

/** Marks the other versions, each in a fresh copy, since a build changes the files. */
async function mayDoBetter(
  rivals: readonly string[],
  tasks: readonly TaskResult[],
  handIn: HandIn,
  options: MarkSettings & MarkingOptions,
): Promise<boolean> {
  // A name that fits several files leaves the doubt, and would lead here again.
  if (options.main !== undefined || rivals.length > MOST_RIVALS) return true;
  const totals = totalsOf(tasks, options.assignment.formula);
  for (const main of rivals) {
    const remarks = new Remarks();
    try {
      const rival = await markInScratch(handIn, { ...options, main }, remarks, async () => {});
      const other = totalsOf(rival.tasks, options.assignment.formula);
      const isSure = remarks.detected.main === main && remarks.flags.length === 0;
      if (!isSure || other.anyOrder > totals.anyOrder || other.inOrder > totals.inOrder) return true;
    } catch (error) {
      if (error instanceof CannotTell || error instanceof ProblemError) return true;
      throw error;
    }
  }
  return false;
}
