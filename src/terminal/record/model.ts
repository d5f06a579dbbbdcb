import { assignmentOf } from "../../classroom/assignments/file/assignment.ts";
import type { AssignmentFile } from "../../classroom/assignments/file/read.ts";
import { DEFAULT_TIMEOUT_SECONDS } from "../../classroom/marking/assignment.ts";
import type { Runner } from "../../classroom/marking/runner.ts";
import { describeCompileError } from "../../classroom/reports/text.ts";
import { ProblemError } from "../../core/problem.ts";
import { openHost } from "../../host/host.ts";
import { openSubmission } from "../../host/intake/download.ts";
import { assess } from "../../host/intake/mark.ts";

export interface ModelOptions {
  readonly from?: string;
  readonly timeout?: number;
}

/** Finds, builds and starts the model answer just as a student's, so that the two run alike. */
export async function withModel<Value>(
  file: AssignmentFile,
  command: readonly string[],
  { from, timeout = DEFAULT_TIMEOUT_SECONDS }: ModelOptions,
  work: (runner: Runner) => Promise<Value>,
): Promise<Value> {
  let outcome: Promise<Value> | undefined;
  async function check(runner: Runner) {
    outcome = work(runner);
    await outcome;
    return {};
  }
  const { compileErrors, remarks } = await assess(
    await openSubmission(from, command.length > 0),
    {
      assignment: { ...assignmentOf(file, ""), review: undefined, check },
      command,
      seed: "",
      // A model answer may keep a file outside its folder, and would trip over itself.
      jobs: 1,
      timeoutMilliseconds: Math.ceil(timeout * 1000),
    },
    openHost({ sandbox: command.length === 0 && "if-possible" }),
  );
  if (outcome) return outcome;
  const [error] = compileErrors ?? [];
  const reason = remarks.flags.map((flag) => flag.reason).join(" ");
  const cause = error ? `It does not build: ${describeCompileError(error).split("\n")[0]}` : reason;
  throw new ProblemError({ code: "cannot-start", message: `Cannot run the model answer. ${cause}` });
}
