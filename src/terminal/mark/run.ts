import { FULL_MARKS } from "../../classroom/marking/totals.ts";
import type { Paint } from "../../classroom/reports/display.ts";
import { gradescopeReport, jsonReport } from "../../classroom/reports/json.ts";
import { junitReport, junitSuite } from "../../classroom/reports/junit.ts";
import { runReport, textReport } from "../../classroom/reports/text.ts";
import { prettyJson } from "../../core/json.ts";
import { listed, quote } from "../../core/text.ts";
import { markCommand } from "../../host/submissions.ts";
import { usageError } from "../io/arguments.ts";
import { EXIT, paint, printJson, printStyled } from "../io/output.ts";
import { runEach } from "./each.ts";
import type { AssignmentName, MarkOptions } from "./options.ts";
import { reportFile, withStatus } from "./output.ts";
import { settingsOf } from "./settings.ts";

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
