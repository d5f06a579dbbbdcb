import { printable } from "../../core/text.ts";
import type { Assessment } from "../marking/final-mark.ts";
import { NO_PAINT } from "./display.ts";
import { findingLines } from "./feedback.ts";
import { buildLines } from "./text.ts";

/** Readers expect a time. Checks share their runs and results are kept, so a check has none of its own. */
const TIME = 'time="0"';

/** XML cannot hold control characters or half of a surrogate pair, even escaped. */
function escaped(line: string): string {
  return printable(line)
    .replace(/[\p{Surrogate}\ufffe\uffff]/gu, "\ufffd")
    .replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/**
 * One program is a suite, and each check a case. Its class is its task, behind the student's name in a class.
 * Students often see these files, so a command that repeats a run is left out if it holds the seed.
 */
export function junitSuite(assessment: Assessment, student?: string): string {
  const { options } = assessment;
  const testCase = (task: string, title: string, inside?: string) => {
    const className = student === undefined ? task : `${student}.${task}`;
    const head = `    <testcase classname="${escaped(className)}" name="${escaped(title)}" ${TIME}`;
    return inside === undefined ? `${head}/>` : `${head}>\n      ${inside}\n    </testcase>`;
  };
  const [tasks, build] = assessment.totals ? [assessment.tasks, buildLines(assessment)] : [[], []];
  const cases = tasks.flatMap((task) =>
    task.checks.map((check) => {
      if (check.status === "passed") return testCase(task.name, check.title);
      const lines =
        check.status === "failed"
          ? findingLines(check.finding, options, NO_PAINT, !options.assignment.usesSeed)
          : [`blocked by ${check.by}`, ...build];
      const failure = `<failure type="${check.status}" message="${escaped(lines[0])}">`;
      return testCase(task.name, check.title, `${failure}${lines.map(escaped).join("\n")}</failure>`);
    }),
  );
  const failures = tasks.flatMap(({ checks }) => checks).filter(({ status }) => status !== "passed").length;
  const { status, reason } = assessment;
  if (reason !== undefined) {
    const error = `<error type="${status}" message="${escaped(reason)}"/>`;
    const [task, title] = assessment.totals ? ["Status", "Needs no review"] : ["Start", "The program starts"];
    cases.push(testCase(task, title, error));
  }
  const name = escaped(student ?? options.assignment.name);
  const head = `name="${name}" tests="${cases.length}" failures="${failures}" errors="${reason === undefined ? 0 : 1}" ${TIME}`;
  const properties = `    <properties><property name="status" value="${status}"/></properties>`;
  return [`  <testsuite ${head}>`, properties, ...cases, "  </testsuite>"].join("\n");
}

export function junitReport(suites: readonly string[]): string {
  return `<?xml version="1.0" encoding="UTF-8"?>\n<testsuites ${TIME}>\n${suites.join("\n")}\n</testsuites>\n`;
}
