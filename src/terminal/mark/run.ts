import { type MarkedGame, markProgram } from "../../classroom/marking/marking.ts";
import { FULL_MARKS } from "../../classroom/marking/totals.ts";
import { gradescopeReport, jsonReport } from "../../classroom/reports/json.ts";
import { junitReport, junitSuite } from "../../classroom/reports/junit.ts";
import type { Paint } from "../../classroom/reports/paint.ts";
import { runReport, textReport } from "../../classroom/reports/text.ts";
import { prettyJson } from "../../core/json.ts";
import { listed, quote } from "../../core/text.ts";
import { usageError } from "../io/arguments.ts";
import { EXIT, paint, printJson, printStyled } from "../io/output.ts";
import type { MarkOptions } from "./command.ts";
import { runEach } from "./each.ts";
import { reportFile } from "./report-file.ts";
import { settingsOf } from "./settings.ts";
import { withStatus } from "./status.ts";

const PAINT: Paint = {
  good: (text) => paint(text, "green"),
  bad: (text) => paint(text, "red"),
  held: (text) => paint(text, "yellow"),
  faint: (text) => paint(text, "dim"),
  strong: (text) => paint(text, "bold"),
  wanted: (text) => paint(text, "green", "inverse"),
  unwanted: (text) => paint(text, "red", "inverse"),
};

export async function run(game: MarkedGame, command: readonly string[], options: MarkOptions): Promise<void> {
  const settings = settingsOf(game, command, options);
  if (options.each !== undefined) return runEach(options.each, settings, options);
  const [writeJunit, writeGradescope] = [options.junit, options.gradescope].map(reportFile);
  const marking = await withStatus("Marking…", () => markProgram(settings));
  if (marking.totals.correctness < FULL_MARKS) process.exitCode = EXIT.negativeVerdict;
  // The files come first, since a closed output pipe ends the command.
  writeJunit?.(junitReport([junitSuite(marking, game)]));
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
