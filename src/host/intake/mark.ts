// From what one student handed in to an assessment: unpack, build, run.

import { readdirSync, rmSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import type { Overrides } from "../../classroom/assignments/settings.ts";
import { titleOf } from "../../classroom/languages.ts";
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
import { Builds } from "../cases/prepare.ts";
import { withBuilds } from "../cases/programs.ts";
import type { Host } from "../host.ts";
import { isFile, isFileInside, type LocalSettings, withProgram } from "../local-program.ts";
import { IS_WINDOWS } from "../process-tree.ts";
import { copyFolder, listContents } from "../scratch-copy.ts";
import { buildProgram } from "../submission/build.ts";
import { readParts, readWork, secondScanners } from "../submission/read-work.ts";
import { resolveSubmission, type Submission } from "../submission/resolve.ts";
import { supply } from "../submission/supply.ts";
import { makeTemporaryFolder } from "../temporary-folder.ts";
import { withJudges, withTests } from "../testing/teachers-code.ts";
import type { HandIn } from "./hand-ins.ts";
import { isFolder, isSystemError } from "./items.ts";
import { refuseIfUnreadable, unpack } from "./unpack.ts";

/** With more versions than this beside the one that is marked, reviewing by hand is quicker than marking them all. */
const MOST_RIVALS = 3;

/** With an empty command, the marker finds and builds the program. */
export type MarkSettings = Omit<MarkingOptions, "program"> &
  LocalSettings &
  Pick<Overrides, "language" | "main">;

/** One marking of one hand-in. */
interface Job {
  readonly handIn: HandIn;
  readonly options: MarkSettings & MarkingOptions;
  readonly host: Host;
  readonly remarks: Remarks;
  /** It stands even if the program then cannot be marked. */
  reading?: Reading;
}

const checkCommand = ({ options, host, remarks }: Job, settings: Partial<LocalSettings>) =>
  withProgram({ ...options, ...settings }, host, (program) =>
    checkProgram({ ...options, program: withJudges(program, host) }, remarks),
  );

/** Whatever is wrong with one submission is told in its result, and stops no other. */
export async function assess(handIn: HandIn, settings: MarkSettings, host: Host): Promise<MarkerResult> {
  const program = { command: settings.command, isWindows: IS_WINDOWS };
  const options = {
    ...settings,
    from: handIn.path,
    program,
    inheritsEnvironment: settings.command.length > 0,
  };
  const job: Job = { handIn, options, host, remarks: new Remarks() };
  const { folder, ...checked } = await attempt(job);
  return resultOf({ ...options, program: { ...program, folder } }, job.remarks, {
    ...checked,
    ...job.reading,
  });
}

/** A file that cannot be read costs the review, and must not cost the marks. */
async function review(job: Job, submission: () => Submission): Promise<void> {
  try {
    job.reading = await readWork(submission(), job.options.assignment);
  } catch (error) {
    if (!(error instanceof ProblemError || isSystemError(error))) throw error;
    job.remarks.note(`The files were not reviewed. ${error.message}`);
  }
}

function resolveIn(folder: string, { options, host }: Job): Submission {
  // This refuses at once a folder that is too large to be one submission.
  listContents(folder, host.sandbox !== undefined);
  return resolveSubmission(folder, options);
}

async function attempt(job: Job): Promise<Checked & { folder?: string }> {
  const { handIn, options, remarks } = job;
  const { path } = handIn;
  try {
    if (options.command.length === 0 || path === undefined || !isFolder(path))
      return await markInScratch(job);
    if (!handIn.isImplied) return { ...(await markFolder(job, path)), folder: path };
    for (const note of await secondScanners(options, () => resolveIn(path, job))) remarks.note(note);
    // The folder where a command happens to be typed may hold anything, so our own games run in it as it is.
    const { fileText, base, review } = options.assignment;
    const isInPlace = fileText === undefined || (base !== undefined && !review?.inAnyLanguage);
    return await (isInPlace ? checkCommand(job, {}) : markFolder(job));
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

/** Runs the user's command. The review and every run see one copy, even if the work changes meanwhile. */
async function markFolder(job: Job, folder?: string) {
  const snapshot = copyFolder(folder ?? ".", job.host.sandbox !== undefined);
  try {
    removeAssignmentFile(job, snapshot.path);
    supply(snapshot.path, job.options.assignment.supplied);
    const settings = { folder, snapshot: snapshot.path, copy: true };
    if (job.options.assignment.starts)
      return await markInParts(job, resolveSubmission(snapshot.path, job.options), settings);
    if (folder !== undefined || job.options.assignment.review?.inAnyLanguage)
      await review(job, () => resolveSubmission(snapshot.path, job.options));
    return await checkCommand(job, settings);
  } finally {
    snapshot.close();
  }
}

/** The assignment file may lie in the work's folder, with the hidden cases and the files that they name. */
function removeAssignmentFile({ handIn, options: { assignment } }: Job, copy: string): void {
  if (assignment.fileText === undefined || handIn.path === undefined || !isFile(assignment.name)) return;
  const beside = (assignment.secretFiles ?? []).map((path) => join(dirname(assignment.name), path));
  for (const file of [assignment.name, ...beside]) {
    const path = relative(handIn.path, file);
    if (isFileInside(path)) rmSync(join(copy, path), { force: true });
  }
}

async function markInScratch(job: Job) {
  const { handIn, options, remarks } = job;
  const scratch = makeTemporaryFolder();
  try {
    const { files, doubts } = await unpack(handIn, scratch.path, remarks);
    removeAssignmentFile(job, scratch.path);
    const hasCommand = options.command.length > 0;
    if (!hasCommand) refuseIfUnreadable(files);
    supply(scratch.path, options.assignment.supplied);
    const submission = resolveSubmission(scratch.path, options);
    await review(job, () => submission);
    const settings = { folder: belowWrappers(scratch.path), copy: true };
    const marking = await (options.assignment.starts
      ? markInParts(job, submission, settings)
      : hasCommand
        ? checkCommand(job, settings)
        : buildAndMark(job, submission));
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

/** For an assignment with `code`, `random` or several programs, where each case gets the build that it needs. */
async function markInParts(job: Job, submission: Submission, settings: Partial<LocalSettings>) {
  const { options, host, remarks } = job;
  const builds = new Builds(submission, options, host, remarks);
  try {
    await builds.prepare(options.assignment.starts ?? []);
    const used = submission.sources.filter(({ path }) => builds.used.has(path));
    job.reading = { ...job.reading, ...(await readParts(used, options.assignment)) };
    const hasTests = options.assignment.starts?.some(({ isByTests }) => isByTests);
    // Tests may use only classes that do compile.
    const errors = hasTests ? undefined : builds.errorsOfAll();
    const marking = errors
      ? unbuilt(options.assignment, errors)
      : await withProgram({ ...options, ...settings }, host, (whole) => {
          const program = withTests(
            withBuilds(withJudges(whole, host), builds, host),
            submission,
            host,
            remarks,
          );
          return checkProgram({ ...options, program }, remarks);
        });
    if (!isComplete(marking.tasks)) for (const doubt of builds.doubts) remarks.flag(doubt);
    return marking;
  } finally {
    builds.close();
  }
}

function belowWrappers(folder: string): string {
  const [only, ...others] = readdirSync(folder, { withFileTypes: true });
  const isWrapper = only?.isDirectory() && others.length === 0 && only.name !== "src";
  return isWrapper ? belowWrappers(join(folder, only.name)) : folder;
}

async function buildAndMark(
  job: Job,
  submission: Submission,
): Promise<Checked & { tasks: readonly TaskResult[] }> {
  const { options, host, remarks } = job;
  const build = await buildProgram(submission, host);
  if (build.language) remarks.detect("language", titleOf(build.language));
  if (build.entry) remarks.detect("main", build.entry);
  switch (build.kind) {
    case "missing-tool":
      throw new ProblemError({ code: "cannot-start", message: build.message });
    case "unclear":
      throw new (build.isEnvironmentFault ? EnvironmentFault : CannotTell)(build.reason);
    case "compile-error":
      if (build.doubt) remarks.flag(build.doubt);
      return unbuilt(options.assignment, build.errors);
    case "built": {
      for (const note of build.notes ?? []) remarks.note(note);
      const surroundings = { copy: true, readable: [submission.root], firstOnPath: host.consoleCommands() };
      const marking = await checkCommand(job, { ...build, ...surroundings });
      if (build.doubt && !isComplete(marking.tasks)) {
        if (await mayDoBetter(job, build.rivals, marking.tasks)) remarks.flag(build.doubt);
        else
          remarks.note(
            `These other versions do not earn more marks than ${build.entry}: ${listed(build.rivals)}.`,
          );
      }
      return marking;
    }
  }
}

/** Marks the other versions, each in a fresh copy, since a build changes the files. */
async function mayDoBetter(
  job: Job,
  rivals: readonly string[],
  tasks: readonly TaskResult[],
): Promise<boolean> {
  const { options } = job;
  // A name that fits several files leaves the doubt, and would lead here again.
  if (options.main !== undefined || rivals.length > MOST_RIVALS) return true;
  const totals = totalsOf(tasks, options.assignment.formula);
  for (const main of rivals) {
    const remarks = new Remarks();
    try {
      const rival = await markInScratch({ ...job, options: { ...options, main }, remarks });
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
