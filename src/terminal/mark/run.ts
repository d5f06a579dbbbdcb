import { existsSync } from "node:fs";
import { isSource } from "../../classroom/languages.ts";
import { type Assessment, finalMark } from "../../classroom/marking/final-mark.ts";
import type { Paint } from "../../classroom/reports/display.ts";
import { gradescopeReport, jsonReport } from "../../classroom/reports/json.ts";
import { junitReport, junitSuite } from "../../classroom/reports/junit.ts";
import { runReport, textReport } from "../../classroom/reports/text.ts";
import { prettyJson } from "../../core/json.ts";
import { type Problem, ProblemError, usageError } from "../../core/problem.ts";
import { listed, quote } from "../../core/text.ts";
import { isFullyCorrect } from "../../host/class/cautions.ts";
import { singlePage } from "../../host/class/feedback-pages.ts";
import { reportFile } from "../../host/class/report-files.ts";
import { openHost } from "../../host/host.ts";
import { openSubmission } from "../../host/intake/download.ts";
import { ARCHIVE, isFolder } from "../../host/intake/items.ts";
import { assess } from "../../host/intake/mark.ts";
import { isFile } from "../../host/local-program.ts";
import { EXIT, paint, printJson, printStyled, warn, withStatus } from "../io/output.ts";
import { type MarkOptions, readPlan } from "./options.ts";
import { checkOutputs } from "./outputs.ts";

const PAINT: Paint = {
  good: (text) => paint(text, "green"),
  bad: (text) => paint(text, "red"),
  held: (text) => paint(text, "yellow"),
  faint: (text) => paint(text, "dim"),
  strong: (text) => paint(text, "bold"),
  wanted: (text) => paint(text, "green", "inverse"),
  unwanted: (text) => paint(text, "red", "inverse"),
};

const UNCONFINED =
  "This computer has no sandbox, so the program ran with access to your files. That is fine for your own work.";

export async function run(name: string, command: readonly string[], options: MarkOptions): Promise<void> {
  const assignmentFiles: string[] = [];
  const plan = await readPlan(name, command, options, assignmentFiles);
  checkOutputs([...assignmentFiles, ...command.filter(isFile)], options);
  // Any option may name a file or a folder of the teacher's.
  const privatePaths = [
    ...assignmentFiles,
    ...Object.values(options).filter((value) => typeof value === "string"),
  ];
  if (options.each !== undefined) {
    const host = openHost({ sandbox: options.sandbox ?? true, privatePaths });
    return (await import("./each.ts")).runEach(options.each, plan, options, host).finally(() => host.close());
  }
  const handIn = await openSubmission(options.from, plan.hasCommand);
  const settings = plan.settingsFor(handIn);
  const sandbox = options.sandbox ?? (settings.command.length === 0 && "if-possible");
  const host = openHost({ sandbox, privatePaths });
  const [writeJunit, writeGradescope] = [options.junit, options.gradescope].map((file) => reportFile(file));
  const writePage =
    options.reports === undefined ? undefined : singlePage(options.reports, options.from ?? ".");
  const result = await withStatus("Marking…", () => assess(handIn, settings, host)).finally(() =>
    host.close(),
  );
  const notes = [...result.remarks.notes, ...(sandbox && !host.sandbox && result.tasks ? [UNCONFINED] : [])];
  const assessment = finalMark({ ...result, remarks: { ...result.remarks, notes } }, options, {
    days: options.daysLate,
  });
  if (!isFullyCorrect(assessment)) process.exitCode = EXIT.negativeVerdict;
  // The files come first, since a closed output pipe ends the command.
  if (writePage) warn(...writePage(assessment));
  writeJunit?.(junitReport([junitSuite(assessment)]));
  writeGradescope?.(prettyJson(gradescopeReport(assessment)));

  if (!assessment.totals && assessment.problem)
    throw new ProblemError(withAdvice(assessment.problem, command));
  if (options.json) printJson(jsonReport(assessment));
  else
    printStyled(options.run === undefined ? textReport(assessment, PAINT) : oneRun(assessment, options.run));
}

/** `trove mark stones class.zip` takes the work for a command. */
function withAdvice(problem: Problem, command: readonly string[]): Problem {
  if (problem.code !== "cannot-start" || command.length !== 1) return problem;
  const [word] = command;
  const isWork = isFolder(word) || (existsSync(word) && (ARCHIVE.test(word) || isSource(word)));
  if (!isWork) return problem;
  const advice = "To mark one student's work, put --from before it. To mark a class, put --each before it.";
  return { ...problem, message: `Cannot start ${quote(word, 200)} as a command. ${advice}` };
}

function oneRun(assessment: Assessment, name: string): string[] {
  if (!assessment.totals || assessment.compileErrors) return textReport(assessment, PAINT);
  const { runs = [] } = assessment;
  const chosen = runs.find((run) => run.name === name);
  if (chosen) return runReport(chosen, PAINT);
  const names = listed(runs.map((run) => run.name));
  throw usageError(`There is no run ${quote(name)}. The runs are ${names}.`);
}
