// Marks a class, and writes what the teacher asked for.
import { fstatSync } from "node:fs";
import { csvReport, forSpreadsheet, rowOf } from "../../classroom/reports/csv.ts";
import { classJson } from "../../classroom/reports/json.ts";
import { junitReport, junitSuite } from "../../classroom/reports/junit.ts";
import type { ClassRow } from "../../classroom/roster/class-row.ts";
import { fillGradebook } from "../../classroom/roster/gradebook.ts";
import { matchRoster } from "../../classroom/roster/match.ts";
import { unwrap } from "../../core/problem.ts";
import { counted, quote } from "../../core/text.ts";
import { openClass } from "../../host/intake/download.ts";
import { EXIT, printJson, warn } from "../io/output.ts";
import { openRoster, tableFile } from "./class-files.ts";
import { cautions, naming, summary } from "./class-summary.ts";
import { KeptResults } from "./kept.ts";
import { markClass } from "./mark-class.ts";
import type { MarkOptions } from "./options.ts";
import { classFolders } from "./pages.ts";
import { reportFile } from "./report-file.ts";
import type { Plan } from "./settings.ts";

export async function runEach(path: string, plan: Plan, options: MarkOptions): Promise<void> {
  const { due, roster, gradebook } = await openRoster(options, plan.assignment.title);
  const { handIns, skipped, close } = await openClass(path, plan.hasCommand);
  plan.refuseStrangers(handIns);
  const owners = roster && unwrap(matchRoster(roster, handIns), options.roster);
  const results = new KeptResults(options.fresh);
  const [writeCsv, writeGradebook] = [options.csv, options.gradebook].map((file) => tableFile(file, results));
  const writeJunit = reportFile(options.junit);
  const writeFolders = classFolders(plan.assignment.title, options);
  for (const { name, reason } of skipped) warn(`Skipped ${quote(name, 200)}. ${reason}`);

  const marking = markClass({ handIns, plan, results, roster, owners, due });
  const { rows, byStudent, unstarted } = await marking.finally(close);
  if (!rows.every(({ totals, status }) => plan.passes(totals, status)))
    process.exitCode = EXIT.negativeVerdict;

  const csv = csvReport(rows.map((row) => rowOf(row, roster !== undefined || due !== undefined)));
  const printCsv = () =>
    process.stdout.write(fstatSync(process.stdout.fd).isFile() ? forSpreadsheet(csv) : csv);
  try {
    writeCsv?.(forSpreadsheet(csv));
    if (gradebook) {
      const { bytes, replaced, left } = fillGradebook(gradebook, byStudent);
      writeGradebook?.(bytes);
      warn(
        `The marks are in the column ${quote(gradebook.heading, 200)} of ${options.gradebook}.`,
        ...naming("The roster's earlier grade is changed for", replaced),
        ...naming("The roster's earlier grade stays for", left),
      );
    }
    writeJunit?.(junitReport(rows.flatMap(suitesOf)));
    writeFolders(rows);
  } catch (error) {
    // A disk that is too full for a report may have kept no results either.
    if (results.kept < handIns.length && !options.json) printCsv();
    throw error;
  }
  if (options.json) printJson({ submissions: rows.map(classJson), skipped });
  else if (!writeCsv && !writeGradebook) printCsv();

  for (const line of cautions(rows, plan.assignment, options)) warn(line);
  if (results.reused > 0)
    warn(`${counted(results.reused, "unchanged submission")} did not run again; --fresh runs all.`);
  warn(summary(rows, unstarted));
}

function suitesOf(row: ClassRow): string[] {
  const assessment = row.assessment();
  return assessment ? [junitSuite(assessment, row.name)] : [];
}
