import { fstatSync } from "node:fs";
import pMap from "p-map";
import { FULL_MARKS } from "../../classroom/marking/assignment.ts";
import { csvReport, forSpreadsheet, type Row, rowOf } from "../../classroom/reports/csv.ts";
import { jsonReport } from "../../classroom/reports/json.ts";
import { junitReport, junitSuite } from "../../classroom/reports/junit.ts";
import { ProblemError } from "../../core/problem.ts";
import { counted, quote } from "../../core/text.ts";
import { openClass } from "../../host/intake/download.ts";
import type { HandIn } from "../../host/intake/hand-ins.ts";
import { assess } from "../../host/intake/mark.ts";
import { EXIT, printJson, showStatus, warn, withStatus } from "../io/output.ts";
import type { MarkOptions } from "./options.ts";
import { reportFile } from "./report-file.ts";
import type { Plan } from "./settings.ts";

const BAR_WIDTH = 30;

function progressBar(done: number, total: number): string {
  const filled = Math.floor((BAR_WIDTH * done) / total);
  return `${"█".repeat(filled)}${"░".repeat(BAR_WIDTH - filled)} ${done}/${total}`;
}

export async function runEach(path: string, plan: Plan, options: MarkOptions): Promise<void> {
  const { handIns, skipped, close } = await openClass(path, plan.hasCommand);
  plan.refuseStrangers(handIns);
  const [writeCsv, writeJunit] = [options.csv, options.junit].map(reportFile);
  for (const { name, reason } of skipped) warn(`Skipped ${quote(name, 200)}. ${reason}`);
  let done = 0;
  // Only what the reports need of each submission stays in memory.
  async function markOne(handIn: HandIn) {
    const assessment = await assess(handIn, { ...plan.settingsFor(handIn), jobs: 1 });
    const { name, id, late } = handIn;
    showStatus(progressBar(++done, handIns.length));
    return {
      row: rowOf(name, assessment),
      json: options.json ? { name, id, late, ...jsonReport(assessment) } : undefined,
      suite: writeJunit ? junitSuite(assessment, name) : "",
      cannotStart: !assessment.totals && assessment.problem?.code === "cannot-start",
    };
  }
  const all = await withStatus(progressBar(0, handIns.length), () =>
    pMap(handIns, markOne, { concurrency: plan.jobs }).finally(close),
  );

  const rows = all.map(({ row }) => row);
  const unstarted = all.filter(({ cannotStart }) => cannotStart).length;
  if (unstarted === all.length)
    throw new ProblemError({
      code: "cannot-start",
      message: `No submission could be marked. ${rows[0].reason}`,
    });
  if (!rows.every(isFullyCorrect)) process.exitCode = EXIT.negativeVerdict;
  const csv = csvReport(rows);
  writeCsv?.(forSpreadsheet(csv));
  writeJunit?.(junitReport(all.map(({ suite }) => suite)));
  if (options.json) printJson({ submissions: all.map(({ json }) => json), skipped });
  else if (!writeCsv) process.stdout.write(fstatSync(process.stdout.fd).isFile() ? forSpreadsheet(csv) : csv);
  warn(summary(rows, unstarted));
}

const isFullyCorrect = ({ scores, status }: Row) => scores.correctness === FULL_MARKS && status === "marked";

function summary(rows: readonly Row[], unstarted: number): string {
  const looks = rows.filter(({ status }) => status === "needs-a-look").length - unstarted;
  const counts = [
    `${rows.filter(isFullyCorrect).length} fully correct`,
    ...(looks > 0 ? [`${looks} ${looks === 1 ? "needs" : "need"} a look`] : []),
    ...(unstarted > 0 ? [`${unstarted} could not be started`] : []),
  ];
  return `${counted(rows.length, "submission")}: ${counts.join(", ")}.`;
}
