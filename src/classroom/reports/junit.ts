import { printable } from "../../core/text.ts";
import type { Marking } from "../marking/marking.ts";
import { findingLines } from "./feedback.ts";

/** XML cannot hold control characters or half of a surrogate pair, even escaped. */
function escaped(line: string): string {
  return printable(line)
    .replace(/[\p{Surrogate}\ufffe\uffff]/gu, "\ufffd")
    .replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function suite(name: string, cases: readonly string[], failures: number, errors: number): string {
  const head = `name="${escaped(name)}" tests="${cases.length}" failures="${failures}" errors="${errors}"`;
  return [`  <testsuite ${head}>`, ...cases, "  </testsuite>"].join("\n");
}

/** One program is a suite, and each check a case whose class is its task. */
export function junitSuite({ tasks, options }: Marking, name: string): string {
  const cases = tasks.flatMap((task) =>
    task.checks.map((check) => {
      const head = `    <testcase classname="${escaped(task.name)}" name="${escaped(check.title)}"`;
      if (check.status === "passed") return `${head}/>`;
      const lines =
        check.status === "failed" ? findingLines(check.finding, options) : [`blocked by ${check.by}`];
      const failure = `<failure type="${check.status}" message="${escaped(lines[0])}">`;
      return `${head}>\n      ${failure}${lines.map(escaped).join("\n")}</failure>\n    </testcase>`;
    }),
  );
  const failures = tasks.flatMap(({ checks }) => checks).filter(({ status }) => status !== "passed");
  return suite(name, cases, failures.length, 0);
}

export function junitErrorSuite(name: string, error: string): string {
  const only = `    <testcase classname="Start" name="The program starts"><error message="${escaped(error)}"/></testcase>`;
  return suite(name, [only], 0, 1);
}

export function junitReport(suites: readonly string[]): string {
  return `<?xml version="1.0" encoding="UTF-8"?>\n<testsuites>\n${suites.join("\n")}\n</testsuites>\n`;
}
