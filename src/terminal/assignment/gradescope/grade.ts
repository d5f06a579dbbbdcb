// Marks one submission inside Gradescope's container, where everything starts as root.

import { ftruncateSync, openSync, writeSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { BUILT_IN } from "../../../classroom/assignments/built-in.ts";
import { finalMark } from "../../../classroom/marking/final-mark.ts";
import { Remarks } from "../../../classroom/marking/remarks.ts";
import { type MarkerResult, resultOf } from "../../../classroom/marking/result.ts";
import { gradescopeReport } from "../../../classroom/reports/json.ts";
import { parseJson } from "../../../core/decode.ts";
import { prettyJson } from "../../../core/json.ts";
import { ProblemError, unwrap } from "../../../core/problem.ts";
import { fields, parseFields, text } from "../../../core/schema.ts";
import { openHost } from "../../../host/host.ts";
import { openSubmission } from "../../../host/intake/download.ts";
import { assess } from "../../../host/intake/mark.ts";
import { loadAssignment, readText } from "../load.ts";
import { SETTINGS_NAME } from "./pack.ts";

const NOBODY = 65_534;
const SETTINGS = fields({
  assignment: text,
  seed: text,
  timeout: v.number("a number"),
});

export async function run(source: string, submission: string, resultsPath: string): Promise<void> {
  const settingsText = await readText(join(source, SETTINGS_NAME));
  const {
    assignment: name,
    seed,
    timeout,
  } = unwrap(parseFields(SETTINGS, unwrap(parseJson(settingsText))), SETTINGS_NAME);
  const assignment = await loadAssignment(BUILT_IN.has(name) ? name : join(source, name));
  // A container sees all of its host's processors, and may use few of them.
  const settings = { assignment, seed, command: [], jobs: 1, timeoutMilliseconds: Math.ceil(timeout * 1000) };

  const results = openSync(resultsPath, "w", 0o600);
  function save(result: MarkerResult): void {
    ftruncateSync(results);
    writeSync(results, prettyJson(gradescopeReport(finalMark(result))), 0);
  }
  function saveUnmarked(reason: string): void {
    const remarks = new Remarks();
    remarks.flag(reason);
    save(resultOf({ ...settings, program: { command: [] } }, remarks, {}));
  }
  saveUnmarked("The marker was stopped before it had finished.");
  leaveRoot();
  try {
    // Gradescope's container usually forbids the sandbox. It holds one submission, which runs as nobody.
    const handIn = await openSubmission(submission, false);
    const host = openHost({ sandbox: "if-possible", privatePaths: [source, resultsPath] });
    save(await assess(handIn, settings, host).finally(() => host.close()));
  } catch (error) {
    if (!(error instanceof ProblemError)) throw error;
    saveUnmarked(error.message);
  }
}

/** Linux also closes the memory and the open files of a process that has changed its user to that user's programs. */
function leaveRoot(): void {
  if (process.getuid?.() !== 0) return;
  // Or this signal would open Node's debugger to them.
  process.on("SIGUSR1", () => {});
  process.setgroups?.([]);
  process.setgid?.(NOBODY);
  process.setuid?.(NOBODY);
  process.env.TMPDIR = "/tmp";
  process.env.HOME = process.cwd();
}
