import type { Marking } from "../../classroom/marking/marking.ts";
import { FULL_MARKS } from "../../classroom/marking/totals.ts";
import { csvReport, rowOf } from "../../classroom/reports/csv.ts";
import { jsonReport } from "../../classroom/reports/json.ts";
import { junitErrorSuite, junitReport, junitSuite } from "../../classroom/reports/junit.ts";
import { ProblemError } from "../../core/problem.ts";
import { counted } from "../../core/text.ts";
import { type CommandMarking, listSubmissions, markClass } from "../../host/submissions.ts";
import { EXIT, printJson, showStatus, warn } from "../io/output.ts";
import type { MarkOptions } from "./options.ts";
import { reportFile, withStatus } from "./output.ts";

const BAR_WIDTH = 30;

function progressBar(done: number, total: number): string {
  const filled = Math.floor((BAR_WIDTH * done) / total);
  return `${"█".repeat(filled)}${"░".repeat(BAR_WIDTH - filled)} ${done}/${total}`;
}

export async function runEach(folder: string, settings: CommandMarking, options: MarkOptions): Promise<void> {
  const names = listSubmissions(folder);
  const [writeCsv, writeJunit] = [options.csv, options.junit].map(reportFile);
  const summarise = (marking: Marking, name: string) => ({
    row: rowOf(marking),
    json: options.json ? jsonReport(marking) : undefined,
    suite: writeJunit ? junitSuite(marking, name) : "",
  });
  let done = 0;
  const all = await withStatus(progressBar(0, names.length), () =>
    markClass(folder, names, settings, summarise, () => showStatus(progressBar(++done, names.length))),
  );

  const errors = all.flatMap((one) => ("error" in one ? [one.error] : []));
  if (errors.length === all.length) {
    throw new ProblemError({ code: "cannot-start", message: `No submission could be marked. ${errors[0]}` });
  }
  const rows = all.flatMap((one) => ("summary" in one ? [one.summary.row] : []));
  const full = rows.filter(({ scores }) => scores.correctness === FULL_MARKS).length;
  if (full < all.length) process.exitCode = EXIT.negativeVerdict;
  writeCsv?.(csvReport(all));
  const suites = all.map((one) =>
    "error" in one ? junitErrorSuite(one.name, one.error) : one.summary.suite,
  );
  writeJunit?.(junitReport(suites));
  const submissions = all.map((one) => ("error" in one ? one : { name: one.name, ...one.summary.json }));
  if (options.json) printJson({ submissions });
  else if (!writeCsv) process.stdout.write(csvReport(all));
  const unmarked = errors.length > 0 ? `, ${errors.length} could not be started` : "";
  warn(`${counted(all.length, "submission")}: ${full} fully correct${unmarked}.`);
}
