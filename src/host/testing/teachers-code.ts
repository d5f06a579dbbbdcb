// The teacher's own code beside a student's program: a judge, or tests.
import { join } from "node:path";
import { isSource } from "../../classroom/languages.ts";
import { CannotTell, type Remarks } from "../../classroom/marking/remarks.ts";
import type { Program, SourceFile, TestSuite } from "../../classroom/program.ts";
import { describeCompileError } from "../../classroom/reports/text.ts";
import { ProblemError } from "../../core/problem.ts";
import { replaceFile } from "../files.ts";
import type { Host } from "../host.ts";
import { withProgram } from "../local-program.ts";
import { buildProgram } from "../submission/build.ts";
import { resolveSubmission, type Submission } from "../submission/resolve.ts";
import { makeTemporaryFolder } from "../temporary-folder.ts";

/** Tests share their process with the work, which could use these to change what they report. */
const REACHES_INTO_TESTS =
  /\b(_pytest|pluggy|_getframe|currentframe|f_back|gc\.get_\w+|org\.junit\.platform)\b/;

export const withJudges = (program: Program, host: Host): Program => ({
  ...program,
  withOther: (files, work) => withOther(files, host, work),
});

export const withTests = (program: Program, work: Submission, host: Host, remarks: Remarks): Program => ({
  ...program,
  runTests: (suite) => runTests(suite, work, host, remarks),
});

/** Builds the files in a folder of their own, which is gone when the work is done. */
async function withOther<Value>(
  files: readonly SourceFile[],
  host: Host,
  work: (program: Program) => Promise<Value>,
): Promise<Value> {
  const folder = makeTemporaryFolder();
  try {
    for (const { path, text } of files) replaceFile(join(folder.path, path), text);
    const main = files.find(({ path }) => isSource(path) && /^judge\.(?!h)/i.test(path))?.path;
    const built = await buildProgram(resolveSubmission(folder.path, { main }), host);
    if (built.kind === "compile-error")
      throw new CannotTell(`It does not build: ${describeCompileError(built.errors[0]).split("\n")[0]}`);
    if (built.kind !== "built") throw new CannotTell(built.kind === "unclear" ? built.reason : built.message);
    return await withProgram({ ...built, copy: true, readable: [folder.path] }, host, work);
  } catch (error) {
    throw error instanceof ProblemError ? new CannotTell(error.message) : error;
  } finally {
    folder.close();
  }
}

async function runTests(suite: TestSuite, work: Submission, host: Host, remarks: Remarks) {
  for (const { path, bare } of work.sources) {
    const name = REACHES_INTO_TESTS.exec(bare)?.[0];
    if (name)
      remarks.flag(
        `${path} uses ${name}, which could change what the tests report. Read it to check the mark.`,
      );
  }
  const run =
    suite.framework === "pytest"
      ? (await import("./pytest.ts")).runPytest
      : (await import("./junit.ts")).runJunit;
  return run({ work, suite, host, remarks });
}
