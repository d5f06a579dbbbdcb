// Runs a test framework, and reads its JUnit XML.
import { randomUUID } from "node:crypto";
import { XMLParser } from "fast-xml-parser";
import { errorLine } from "../../classroom/marking/causes.ts";
import type { Remarks } from "../../classroom/marking/remarks.ts";
import { describeEnding, type TestName, type TestOutcome, type TestSuite } from "../../classroom/program.ts";
import { quote } from "../../core/text.ts";
import type { Host } from "../host.ts";
import { type LocalSettings, withProgram } from "../local-program.ts";
import type { Submission } from "../submission/resolve.ts";

const START_MILLISECONDS = 30_000;
const MOST_MILLISECONDS = 600_000;
const MAX_OUTPUT_BYTES = 16 * 2 ** 20;
const LONGEST_CAUSE = 300;
const LONGEST_DETAILS = 4000;

export interface Testing {
  readonly work: Submission;
  readonly suite: TestSuite;
  readonly host: Host;
  readonly remarks: Remarks;
}

/** One `testcase` of the XML. A test with parameters has several. */
export interface Reported extends TestOutcome {
  readonly className: string;
  readonly name: string;
}

/** The report, or why there is none. Only what stands between two copies of a fresh word counts as one. */
export async function runForReport(settings: LocalSettings, testing: Testing): Promise<Reported[] | string> {
  const { suite, host, remarks } = testing;
  const word = randomUUID();
  const timeoutMilliseconds = Math.min(
    START_MILLISECONDS + suite.timeoutMilliseconds * suite.tests.length,
    MOST_MILLISECONDS,
  );
  const { output, errorOutput, ending } = await withProgram({ ...settings, copy: true }, host, (program) =>
    host.machine.shared(async () => {
      const running = await program.start({ input: [word], maxOutputBytes: MAX_OUTPUT_BYTES });
      const printed = await running.wait({ until: "end", timeoutMilliseconds });
      return { ...printed, ending: (await running.close()).ending };
    }),
  );
  const [, xml, after] = output.split(word);
  if (after !== undefined) {
    const reported = readReport(xml);
    const hasTimeout = reported.some(({ cause = "" }) => /\btimed out after\b/.test(cause));
    if (hasTimeout)
      remarks.addFlag({
        reason:
          "A test timed out. If the program is only slow on this computer, mark again with a longer --timeout.",
        isEnvironmentFault: true,
      });
    return reported;
  }
  // The work, the teacher's tests or this computer may be the cause.
  remarks.addFlag({
    reason: "The tests ended without a report, so none of them counts.",
    isEnvironmentFault: true,
  });
  if (ending.kind !== "exited") return `The tests did not finish: the program ${describeEnding(ending)}.`;
  const said = errorLine(errorOutput);
  return `The tests ended early, and wrote no report. ${said ? `The error was ${quote(said, 200)}.` : "Do not exit from code that the tests use."}`;
}

interface Element {
  readonly [child: string]: readonly (Element | string)[] | string | undefined;
}

function readReport(xml: string): Reported[] {
  const parser = new XMLParser({
    ...{ ignoreAttributes: false, attributeNamePrefix: "@", parseTagValue: false, htmlEntities: true },
    alwaysCreateTextNode: true,
    isArray: (_name, _path, _isLeaf, isAttribute) => !isAttribute,
  });
  const children = (parent: Element, ...names: string[]) =>
    names.flatMap((name) => parent[name] ?? []).filter((child) => typeof child !== "string");
  const textOf = (element: Element, name: string) => [element[name] ?? ""].flat().join("");
  const casesIn = (parent: Element): Element[] => [
    ...children(parent, "testcase"),
    ...children(parent, "testsuites", "testsuite").flatMap(casesIn),
  ];
  return casesIn(parser.parse(xml)).map((one) => {
    const names = { className: textOf(one, "@classname"), name: textOf(one, "@name") };
    const [fault] = children(one, "failure", "error");
    if (!fault)
      return children(one, "skipped").length > 0
        ? { ...names, cause: "The test was skipped, and only a test that runs can pass." }
        : names;
    const details = textOf(fault, "#text");
    const cause = textOf(fault, "@message") || details || "The test fails.";
    return { ...names, cause, details };
  });
}

/** A test passes only if it was reported, and passed with all of its parameters. `tidy` may reword a failure. */
export function outcomeOf(own: readonly Reported[], tidy: (failure: Reported) => TestOutcome): TestOutcome {
  if (own.length === 0) return { cause: "The test did not run." };
  const failure = own.find(({ cause }) => cause !== undefined);
  if (!failure) return {};
  const { cause = "", details } = tidy(failure);
  const which = /\[.*\]$/s.exec(failure.name)?.[0];
  return {
    cause: `${which ? `With ${which.slice(0, 80)}: ` : ""}${cause.trim().split("\n")[0].slice(0, LONGEST_CAUSE)}`,
    details: details?.slice(-LONGEST_DETAILS),
  };
}

/** A test that is inherited or made at run time has no marks, and the teacher must know that. */
export function flagUnlisted(
  reported: readonly Reported[],
  isOf: (one: Reported, test: TestName) => boolean,
  { suite, remarks }: Testing,
): void {
  const unlisted = reported.find((one) => !suite.tests.some((test) => isOf(one, test)));
  if (!unlisted) return;
  const name = suite.isHidden ? "A hidden test" : `The test ${quote(unlisted.name, 200)}`;
  remarks.flag(
    `${name} ran, but has no marks, because it is not defined directly in its test class or file.`,
  );
}
