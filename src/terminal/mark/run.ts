import { accessSync, constants, existsSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { dirname } from "node:path";
import { FULL_MARKS } from "../../classroom/marking/assignment.ts";
import type { Marking } from "../../classroom/marking/marking.ts";
import { csvReport, rowOf } from "../../classroom/reports/csv.ts";
import type { Paint } from "../../classroom/reports/display.ts";
import { gradescopeReport, jsonReport } from "../../classroom/reports/json.ts";
import { junitErrorSuite, junitReport, junitSuite } from "../../classroom/reports/junit.ts";
import { runReport, textReport } from "../../classroom/reports/text.ts";
import { prettyJson } from "../../core/json.ts";
import { ProblemError } from "../../core/problem.ts";
import { counted, listed, quote } from "../../core/text.ts";
import { isFileInside } from "../../host/local-program.ts";
import {
  type CommandMarking,
  isFolder,
  listSubmissions,
  markClass,
  markCommand,
} from "../../host/submissions.ts";
import { usageError } from "../io/arguments.ts";
import { fileError, makeFolder } from "../io/files.ts";
import { EXIT, paint, printJson, printStyled, showStatus, warn } from "../io/output.ts";
import { ASSIGNMENTS, type AssignmentName, type MarkOptions } from "./options.ts";

const PAINT: Paint = {
  good: (text) => paint(text, "green"),
  bad: (text) => paint(text, "red"),
  held: (text) => paint(text, "yellow"),
  faint: (text) => paint(text, "dim"),
  strong: (text) => paint(text, "bold"),
  wanted: (text) => paint(text, "green", "inverse"),
  unwanted: (text) => paint(text, "red", "inverse"),
};

export async function run(
  name: AssignmentName,
  command: readonly string[],
  options: MarkOptions,
): Promise<void> {
  const settings = await settingsOf(name, command, options);
  if (options.each !== undefined) return runEach(options.each, settings, options);
  const [writeJunit, writeGradescope] = [options.junit, options.gradescope].map(reportFile);
  const marking = await withStatus("Marking…", () => markCommand(settings));
  if (marking.totals.correctness < FULL_MARKS) process.exitCode = EXIT.negativeVerdict;
  // The files come first, since a closed output pipe ends the command.
  writeJunit?.(junitReport([junitSuite(marking, name)]));
  writeGradescope?.(prettyJson(gradescopeReport(marking)));

  if (options.json) printJson(jsonReport(marking));
  else if (options.run === undefined) printStyled(textReport(marking, PAINT));
  else {
    const chosen = marking.runs.find(({ name }) => name === options.run);
    const names = listed(marking.runs.map(({ name }) => name));
    if (!chosen) throw usageError(`There is no run ${quote(options.run)}. The runs are ${names}.`);
    printStyled(runReport(chosen, PAINT));
  }
}

const MOST_JOBS_BY_DEFAULT = 8;

/** Checks what the options say together, and puts them in the marker's terms. */
async function settingsOf(
  name: AssignmentName,
  command: readonly string[],
  options: MarkOptions,
): Promise<CommandMarking> {
  const { from, mapName } = options;
  const chosen = ASSIGNMENTS[name];
  if (command.length === 0) {
    const example = `trove mark ${name} -- ${chosen.sampleCommand}`;
    throw usageError(`Give the command that starts the program after --, as in: ${example}`);
  }
  for (const other of Object.values(ASSIGNMENTS)) {
    const given = other.flags.findLast((flag) => flag.attributeName() in options);
    if (given && other !== chosen && other.othersRefuseFlags)
      throw usageError(`${given.long} is for ${other.title} only.`);
  }
  if (options.csv !== undefined && options.each === undefined) throw usageError("--csv needs --each.");
  if (from !== undefined && !isFolder(from)) throw usageError(`There is no folder ${quote(from, 200)}.`);
  if (mapName !== undefined && !isFileInside(mapName)) {
    throw usageError(
      `--map-name takes a file's path inside the program's folder, not ${quote(mapName, 200)}.`,
    );
  }
  return {
    ...options,
    assignment: await chosen.load(),
    command,
    folder: from,
    copy: from !== undefined || mapName !== undefined,
    timeoutMilliseconds: Math.ceil(options.timeout * 1000),
    jobs: options.jobs ?? Math.min(availableParallelism(), MOST_JOBS_BY_DEFAULT),
  };
}

const BAR_WIDTH = 30;

function progressBar(done: number, total: number): string {
  const filled = Math.floor((BAR_WIDTH * done) / total);
  return `${"█".repeat(filled)}${"░".repeat(BAR_WIDTH - filled)} ${done}/${total}`;
}

async function runEach(folder: string, settings: CommandMarking, options: MarkOptions): Promise<void> {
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

const DOING = "Cannot write the report.";

/** A way to write a report later. A wrong path is refused now, before a whole class has been run. */
function reportFile(path: string | undefined): ((text: string) => void) | undefined {
  if (path === undefined) return undefined;
  if (path === "" || isFolder(path)) throw usageError(`${DOING} "${path}" is not the name of a file.`);
  const attempt = (action: () => void) => {
    try {
      action();
    } catch (error) {
      throw fileError(error, path, DOING);
    }
  };
  attempt(() => {
    makeFolder(dirname(path));
    accessSync(existsSync(path) ? path : dirname(path), constants.W_OK);
  });
  return (text) => attempt(() => writeFileSync(path, text));
}

/** On a terminal, keeps one line of status on standard error while the work lasts. */
function withStatus<Value>(first: string, work: () => Promise<Value>): Promise<Value> {
  showStatus(first);
  return work().finally(() => showStatus(""));
}
