// A task that is marked by the teacher's own pytest or JUnit tests.
import * as v from "valibot";
import { firstOfEach } from "../../../../core/groups.ts";
import { isRecord } from "../../../../core/json.ts";
import { oneOf } from "../../../../core/schema.ts";
import { quote } from "../../../../core/text.ts";
import type { Run } from "../../../marking/runner.ts";
import { failed, PASSED, rounded, sumOf, type Verdicts } from "../../../marking/scheme.ts";
import type { TestName, TestOutcome } from "../../../program.ts";
import { type Checking, type Fault, hiddenFailure, type TaskKind } from "../kind.ts";
import type { Task } from "../read.ts";
import type { Fields } from "../schema.ts";
import { asSourceFiles, givenFiles, inEditor, marks, optional } from "../values.ts";
import { testsIn } from "./test-list.ts";

const MOST_TESTS = 1000;
const LANGUAGE_OF = { pytest: "python", junit: "java" } as const;
const NEEDS_TERMINAL = "These tests need the terminal, and cannot run here. Run them with: trove mark FILE";

export const TEST_FIELDS = {
  testCommand: optional("What runs the task's tests.", oneOf(["pytest", "junit"])),
  tests: optional("The test files, and any files that they need.", givenFiles),
  hiddenTests: optional(
    "Test files that students never get. They see each test's name and verdict.",
    givenFiles,
  ),
  testMarks: optional(
    "The marks of some tests, by name. The other tests share the rest equally.",
    v.pipe(
      v.custom<Record<string, unknown>>(isRecord, "names of tests, each with a colon and its marks"),
      v.transform((table) => new Map(Object.entries(table))),
      v.map(v.string(), marks),
      inEditor({ type: "object", additionalProperties: { type: "number" } }),
    ),
  ),
};

interface Test extends TestName {
  readonly key: string;
  readonly title: string;
  readonly isHidden: boolean;
  /** Its entry in `testMarks`. */
  readonly entry?: string;
}

function testsOf({ testCommand, tests, hiddenTests, testMarks, path }: Task): Test[] {
  if (!testCommand) return [];
  const all = [tests, hiddenTests].flatMap((files, at) =>
    testsIn(testCommand, asSourceFiles(files)).map((test) => ({ ...test, isHidden: at > 0 })),
  );
  return firstOfEach(all, (test) => JSON.stringify(test)).map((test, index) => {
    const title = [...test.classes, test.name].join(".");
    const entry = [title, test.name].find((name) => testMarks?.has(name));
    return { ...test, title, entry, key: `test ${path[1]} ${test.isHidden ? "hidden-" : ""}${index + 1}` };
  });
}

function marksOf(task: Task, tests: readonly Test[]) {
  const stated = tests.map(({ entry }) => (entry === undefined ? undefined : task.testMarks?.get(entry)));
  const rest = rounded(stated.reduce((left: number, some = 0) => left - some, task.marks));
  const sharers = stated.filter((some) => some === undefined).length;
  return { rest, sharers, each: stated.map((some) => some ?? rest / sharers) };
}

/** For a task of another kind. */
export function faultOfStrayTests(task: Task): Fault | undefined {
  const field = (["tests", "hiddenTests", "testMarks"] as const).find((name) => task[name]);
  return field && { at: [field], message: `"${field}" needs "testCommand: pytest" or "testCommand: junit".` };
}

function faultOf(task: Task, { language }: Fields): Fault | undefined {
  const fault = (message: string, ...at: string[]) => ({ at, message });
  const { testCommand, testMarks } = task;
  const needed = testCommand && LANGUAGE_OF[testCommand];
  if (language !== needed)
    return fault(`${testCommand} needs the line "language: ${needed}" in this file.`, "testCommand");
  if (task.main)
    return fault('The tests choose which files they use, so this task cannot have a "main".', "main");
  const tests = testsOf(task);
  const form = testCommand === "pytest" ? "a function whose name begins with test" : "a method with @Test";
  if (tests.length === 0)
    return fault(`There is no test in "tests" or "hiddenTests". A test is ${form}.`, "testCommand");
  if (tests.length > MOST_TESTS) return fault("A task may have at most 1,000 tests.", "testCommand");
  const twice = tests.find(({ file }) => task.tests?.has(file) && task.hiddenTests?.has(file));
  if (twice) return fault(`${quote(twice.file, 200)} is in both "tests" and "hiddenTests".`, "hiddenTests");
  const unknown = [...(testMarks?.keys() ?? [])].find((name) => !tests.some(({ entry }) => entry === name));
  if (unknown !== undefined) return fault(`There is no test ${quote(unknown, 200)}.`, "testMarks", unknown);
  const { rest, sharers } = marksOf(task, tests);
  if (sharers > 0 ? rest > 0 : rest === 0) return undefined;
  const given = `These tests have ${rounded(task.marks - rest)} marks, and the task has ${task.marks}`;
  return fault(`${given}${sharers > 0 ? ", which leaves none for its other tests" : ""}.`, "testMarks");
}

export const TESTS: TaskKind = {
  field: "testCommand",
  fault: faultOf,
  scheme(task) {
    const tests = testsOf(task);
    const { each } = marksOf(task, tests);
    return Object.fromEntries(tests.map(({ key, title }, at) => [key, [task.name, each[at], title]]));
  },
  countHidden: (task) => testsOf(task).filter(({ isHidden }) => isHidden).length,
  /** Each open test keeps its marks, so the task has fewer in the copy. */
  forStudents({ hiddenTests, testMarks, ...written }, task) {
    const tests = testsOf(task);
    const { each } = marksOf(task, tests);
    const open = tests.flatMap((test, at) => (test.isHidden ? [] : [{ ...test, marks: each[at] }]));
    if (open.length === 0) return undefined;
    const stated = open.flatMap(({ entry, marks }) => (entry === undefined ? [] : [[entry, `${marks}`]]));
    const sum = Math.max(0.01, sumOf(open.map(({ marks }) => marks)));
    return {
      ...written,
      marks: `${sum}`,
      ...(stated.length > 0 && { testMarks: Object.fromEntries(stated) }),
    };
  },
  check: (tasks, checking) => checkTests(tasks, checking, false),
  checkHidden: (tasks, checking) => checkTests(tasks, checking, true),
};

async function checkTests(tasks: readonly Task[], checking: Checking, isHidden: boolean) {
  const { runner, options, remarks, otherRuns } = checking;
  const isSecret = isHidden && !options.showHidden;
  const verdicts: Verdicts<string> = {};
  for (const task of tasks) {
    const tests = testsOf(task).filter((test) => test.isHidden === isHidden);
    if (tests.length === 0 || !task.testCommand) continue;
    // Hidden tests may use the helpers of the open ones, and never the other way round.
    const files = asSourceFiles(new Map([...(task.tests ?? []), ...((isHidden && task.hiddenTests) || [])]));
    const { timeoutMilliseconds } = runner.limits;
    const suite = { framework: task.testCommand, files, tests, timeoutMilliseconds, isHidden: isSecret };
    const outcomes: readonly TestOutcome[] =
      (await runner.program.runTests?.(suite)) ?? tests.map(() => ({ cause: NEEDS_TERMINAL }));
    if (!runner.program.runTests)
      remarks.flag(`${quote(task.name, 200)} needs the terminal, so it is not marked here.`);

    const output = tests.map(({ title }, at) => {
      const { cause, details = "" } = outcomes[at];
      return `${title}: ${cause ?? "passed"}\n${details.replace(/[^\n]$/, "$&\n")}`;
    });
    const run: Run = {
      ...{ name: `tests-${otherRuns.length + 1}`, isHidden: isSecret, input: [], readInput: true },
      ...{ output: output.join(""), errorOutput: "", ending: { kind: "exited", code: 0 } },
    };
    otherRuns.push(run);
    for (const [at, { key }] of tests.entries()) {
      const { cause, details = "" } = outcomes[at];
      if (cause === undefined) verdicts[key] = PASSED;
      else verdicts[key] = isSecret ? hiddenFailure("test") : failed({ run, cause, screen: details });
    }
  }
  return verdicts;
}
