// `trove mark --each`: reads the roster, shows the progress, and prints what came of it.

import { fstatSync } from "node:fs";
import { onExit } from "signal-exit";
import { givenCodeOf } from "../../classroom/assignments/handout.ts";
import { type Assignment, usesSeed } from "../../classroom/marking/assignment.ts";
import { csvReport, rowOf } from "../../classroom/reports/csv.ts";
import { classJson } from "../../classroom/reports/json.ts";
import { matchRoster } from "../../classroom/roster/match.ts";
import { readRoster, unreadHeadings } from "../../classroom/roster/roster.ts";
import { withRubric } from "../../classroom/roster/rubric.ts";
import { parseDeadline } from "../../classroom/roster/time.ts";
import { forSpreadsheet } from "../../core/csv.ts";
import { unwrap } from "../../core/problem.ts";
import { counted, quote } from "../../core/text.ts";
import { cautions, isFullyCorrect, summary } from "../../host/class/cautions.ts";
import { openClassReports } from "../../host/class/class-reports.ts";
import { KeptResults } from "../../host/class/kept-results.ts";
import { markClass } from "../../host/class/mark-class.ts";
import type { Plan } from "../../host/class/plan.ts";
import type { Host } from "../../host/host.ts";
import { openClass } from "../../host/intake/download.ts";
import { readBytes } from "../io/files.ts";
import { EXIT, printJson, showStatus, warn, withStatus } from "../io/output.ts";
import type { MarkOptions } from "./options.ts";

const BAR_WIDTH = 30;

function progressBar(done: number, total: number): string {
  const filled = Math.floor((BAR_WIDTH * done) / total);
  return `${"█".repeat(filled)}${"░".repeat(BAR_WIDTH - filled)} ${done}/${total}`;
}

async function openRoster({ roster: path, dates, due: deadline }: MarkOptions, { formula }: Assignment) {
  const due = deadline === undefined ? undefined : unwrap(parseDeadline(deadline, dates), "--due");
  if (path === undefined) return { due };
  const plain = unwrap(readRoster(await readBytes(path), { due, dates }), path);
  const roster = unwrap(withRubric(plain, formula.rubric), path);
  for (const heading of unreadHeadings(roster))
    warn(
      `warning: ${path}: The column ${quote(heading)} is ignored. If it should count, rename it to submitted, extension, design, bonus, settled, team or comment.`,
    );
  return { due, roster };
}

export async function runEach(path: string, plan: Plan, options: MarkOptions, host: Host): Promise<void> {
  const { due, roster } = await openRoster(options, plan.assignment);
  const { handIns, skipped, close } = await openClass(path, plan.hasCommand);
  plan.refuseStrangers(handIns);
  const owners = roster && unwrap(matchRoster(roster, handIns), options.roster);
  const results = new KeptResults(host);
  const wanted = { ...options, givenCode: await givenCodeOf(plan.assignment) };
  const writeReports = openClassReports(plan.assignment.title, wanted, roster, results, warn);
  for (const { name, reason } of skipped) warn(`Skipped ${quote(name, 200)}. ${reason}`);

  const stopListening = onExit(() => {
    showStatus("");
    const again = options.fresh ? "The same command without --fresh" : "The same command";
    warn(`Stopped, with ${results.kept} of ${handIns.length} results kept. ${again} goes on from there.`);
  });
  const onProgress = (done: number) => showStatus(progressBar(done, handIns.length));
  const marking = () => markClass({ handIns, plan, results, options, roster, owners, due, onProgress });
  const { rows, unstarted } = await withStatus(progressBar(0, handIns.length), marking)
    .finally(stopListening)
    .finally(close);
  if (!rows.every(isFullyCorrect)) process.exitCode = EXIT.negativeVerdict;
  if (results.failure) warn(`warning: ${results.failure}`);

  const csv = csvReport(rows.map((row) => rowOf(row, roster !== undefined || due !== undefined)));
  const printCsv = () =>
    process.stdout.write(fstatSync(process.stdout.fd).isFile() ? forSpreadsheet(csv) : csv);
  try {
    writeReports(rows, csv);
  } catch (error) {
    // A disk that is too full for a report may have kept no results either.
    if (results.kept < handIns.length && !options.json) printCsv();
    throw error;
  }
  if (options.json) printJson({ submissions: rows.map(classJson), skipped });
  else if (options.csv === undefined && options.gradebook === undefined) printCsv();

  for (const line of cautions(rows, plan.assignment, options)) warn(line);
  if (results.reused > 0)
    warn(
      `${counted(results.reused, "unchanged submission")} did not run again. Add --fresh to run everything.`,
    );
  if (options.seed === undefined && usesSeed(plan.assignment))
    warn(
      `The class's private seed is ${plan.seed}. Give it as --seed to get the same marks on another computer.`,
    );
  warn(summary(rows, unstarted));
}
