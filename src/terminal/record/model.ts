import { join } from "node:path";
import { assignmentOf } from "../../classroom/assignments/file/assignment.ts";
import type { AssignmentFile } from "../../classroom/assignments/file/read.ts";
import { asSourceFiles } from "../../classroom/assignments/file/values.ts";
import { isSource } from "../../classroom/languages.ts";
import { type Assignment, DEFAULT_TIMEOUT_SECONDS } from "../../classroom/marking/assignment.ts";
import type { Runner } from "../../classroom/marking/runner.ts";
import type { SourceFile } from "../../classroom/program.ts";
import { describeCompileError } from "../../classroom/reports/text.ts";
import { ProblemError, usageError } from "../../core/problem.ts";
import { replaceFile } from "../../host/files.ts";
import { openHost } from "../../host/host.ts";
import { openSubmission } from "../../host/intake/download.ts";
import { assess } from "../../host/intake/mark.ts";
import { makeTemporaryFolder } from "../../host/temporary-folder.ts";

export interface ModelOptions {
  readonly from?: string;
  readonly timeout?: number;
}

export const NO_MODEL =
  'Name the model answer: add "model" to the file, give --from PATH, or write its command after --.';

/** This folder may well hold students' work too, so the model answer is never guessed. */
export const hasModel = ({ fields }: AssignmentFile, command: readonly string[], { from }: ModelOptions) =>
  command.length > 0 || from !== undefined || !!fields.model?.size;

async function assessWork(
  assignment: Assignment,
  command: readonly string[],
  { from, timeout = DEFAULT_TIMEOUT_SECONDS }: ModelOptions,
) {
  const settings = {
    assignment,
    command,
    seed: "",
    // A model answer may keep a file outside its folder, and would trip over itself.
    jobs: 1,
    timeoutMilliseconds: Math.ceil(timeout * 1000),
    showHidden: true,
  };
  const host = openHost({ sandbox: command.length === 0 && "if-possible" });
  try {
    return await assess(await openSubmission(from, command.length > 0), settings, host);
  } finally {
    host.close();
  }
}

/** Marks these files as if a student had handed them in, with the hidden cases shown. */
export async function assessFiles(
  assignment: Assignment,
  files: readonly SourceFile[],
  options: ModelOptions,
) {
  const folder = makeTemporaryFolder();
  try {
    for (const { path, text } of files) replaceFile(join(folder.path, path), text);
    return await assessWork(assignment, [], { ...options, from: folder.path });
  } finally {
    folder.close();
  }
}

/** Finds, builds and starts the model answer just as a student's, so that the two run alike. */
export function assessModel(
  file: AssignmentFile,
  assignment: Assignment,
  command: readonly string[],
  options: ModelOptions,
) {
  if (!hasModel(file, command, options)) throw usageError(NO_MODEL);
  if (command.length > 0 || options.from !== undefined) return assessWork(assignment, command, options);
  // Students begin with the starter's data, and so does the model answer.
  const data = [...(file.fields.starter ?? [])].filter(([path]) => !isSource(path));
  return assessFiles(assignment, asSourceFiles(new Map([...data, ...(file.fields.model ?? [])])), options);
}

export async function withModel<Value>(
  file: AssignmentFile,
  command: readonly string[],
  options: ModelOptions,
  work: (runner: Runner) => Promise<Value>,
): Promise<Value> {
  let outcome: Promise<Value> | undefined;
  async function check(runner: Runner) {
    outcome = work(runner);
    await outcome;
    return {};
  }
  const assignment = { ...assignmentOf(file, ""), review: undefined, check };
  const { compileErrors, remarks } = await assessModel(file, assignment, command, options);
  if (outcome) return outcome;
  const [error] = compileErrors ?? [];
  const reason = remarks.flags.map((flag) => flag.reason).join(" ");
  const cause = error ? `It does not build: ${describeCompileError(error).split("\n")[0]}` : reason;
  throw new ProblemError({ code: "cannot-start", message: `Cannot run the model answer. ${cause}` });
}
