import { expect, test } from "vitest";
import { causeOfDifference } from "../../src/classroom/marking/causes.ts";
import { finalMark } from "../../src/classroom/marking/final-mark.ts";
import { totalsOf, USUAL_FORMULA } from "../../src/classroom/marking/formula.ts";
import { withoutRuns } from "../../src/classroom/marking/result.ts";
import { csvReport, rowOf } from "../../src/classroom/reports/csv.ts";
import { NO_PAINT } from "../../src/classroom/reports/display.ts";
import { drawDifference, findingLines } from "../../src/classroom/reports/feedback.ts";
import { gradescopeReport, jsonReport } from "../../src/classroom/reports/json.ts";
import { junitSuite } from "../../src/classroom/reports/junit.ts";
import { textReport, totalLines } from "../../src/classroom/reports/text.ts";
import { classRowOf } from "../../src/classroom/roster/class-row.ts";
import { markHunt } from "../assignments/hunt-learner.ts";
import { markInProcess } from "./in-process.ts";

const FORMULA = { ...USUAL_FORMULA, inOrder: true };
const tasks = (...scores) => scores.map((score) => ({ name: "", score, max: 25, checks: [] }));

test("a task counts only after complete ones, unless any order is allowed", () => {
  const some = tasks(25, 10, 25, 20);
  expect(totalsOf(some, FORMULA, { anyOrder: false })).toMatchObject({
    inOrder: 35,
    anyOrder: 80,
    correctness: 35,
  });
  expect(totalsOf(some, FORMULA, { anyOrder: true })).toMatchObject({
    inOrder: 35,
    anyOrder: 80,
    correctness: 80,
  });
});

test.each([
  [80, {}, 80],
  [100, { design: 40, bonus: 2 }, 92],
  [80, { design: 0 }, 40],
  [100, { design: 50, bonus: 3 }, 100],
  [100, { design: 50, bonus: 3, daysLate: 1 }, 80],
  [80, { design: 40, bonus: 2, daysLate: 2 }, 43.2],
  [100, { daysLate: 6 }, 0],
])("correctness %d with %o is a mark of %d", (correctness, policy, mark) => {
  expect(totalsOf(tasks(25, 25, 25, correctness - 75), FORMULA, { anyOrder: true, ...policy }).mark).toBe(
    mark,
  );
});

test.each([
  ["name: ", "name:", ["Expected │ name:·", "                ^", "Yours    │ name:"]],
  ["name: ", "name: \n", ["Expected │ name:·", "Yours    │ name: ⏎", "                 ^"]],
  [
    "a b c",
    "a\u00a0b c",
    ["Expected │ a·b c", "            ^", "Yours    │ a\\u00a0b c", "            ^^^^^^"],
  ],
  ["T\\6/\n", "T/6\\\n", ["Expected │ T\\6/", "            ^ ^", "Yours    │ T/6\\", "            ^ ^"]],
  ["You lose.\n", "", ["Expected │ You lose.⏎", "Yours    │ (nothing)"]],
])("the difference between %j and %j can be seen", (expected, actual, lines) => {
  expect(drawDifference({ kind: "text", expected, actual }, NO_PAINT)).toEqual(lines);
});

test.each([
  ["=1+1", "'=1+1"],
  ["+x", "'+x"],
  ["-x", "'-x"],
  ["@x", "'@x"],
  [" =x", "' =x"],
  ["\t=x", "\\x09=x"],
  ["a;=x", `"a;'=x"`],
  ['Lee, "Al"', '"Lee, ""Al"""'],
  ["Zoë", "Zoë"],
])("the name %j stays text in a spreadsheet", (name, cell) => {
  const csv = csvReport([{ name, scores: {}, note: "", status: "needs-a-look", reason: "why" }]);
  expect(csv.split("\n")[1]).toBe(`${cell},,,,,needs-a-look,why`);
});

test("a long input is shown whole, and the repeat command keeps the time limit", () => {
  const run = { name: "win", input: [..."UPDP".repeat(30), "E"], files: [{ path: "map.txt", text: "" }] };
  const options = {
    assignment: { name: "pacman" },
    program: { command: ["./pacman"] },
    seed: "1",
    repeatFlags: [],
    timeoutMilliseconds: 20_000,
  };
  const [, , ...lines] = findingLines({ run, cause: "", screen: "" }, options);
  expect(lines.pop()).toMatch(/--timeout=20 --run win/);
  expect(lines.join("").split(/\s+/)).toEqual(["Input", ...run.input]);
  expect(Math.max(...lines.map(({ length }) => length))).toBeLessThanOrEqual(78);
});

test("the advice names the task at fault, not one that it blocks", async () => {
  const marking = await markInProcess("stones", "one-turn", { anyOrder: false });
  expect(totalLines(marking)[1]).toMatch(/fixing Game over brings/);
});

test("Gradescope passes only the tasks that count, and keeps the seed from students", async () => {
  const marking = await markInProcess("stones", "capital-m", { anyOrder: false });
  const { score, tests } = gradescopeReport(marking);
  expect(tests.filter(({ status }) => status === "passed")).toEqual([]);
  expect(tests.reduce((sum, task) => sum + task.score, 0)).toBe(score);
  expect(tests[1].output).toContain("earns 15/15 once");
  const onWindows = { ...marking.options, seed: "secret", program: { command: ["a"], isWindows: true } };
  expect(JSON.stringify(jsonReport({ ...marking, options: onWindows }))).toContain("secret");
  expect(JSON.stringify(gradescopeReport({ ...marking, options: onWindows }))).not.toContain("secret");
});

test.each([
  [10, 53],
  [9, 45],
])("with %i of a task's 10 marks and no design marks, a bonus of 3 makes %i", (score, mark) => {
  expect(totalsOf([{ score, max: 10 }], USUAL_FORMULA, { design: 0, bonus: 3 }).mark).toBe(mark);
});

test("a stored result gives the same mark and report as a fresh one", async () => {
  const result = await markInProcess("stones", "wrong-formula");
  const stored = JSON.parse(JSON.stringify(withoutRuns(result)));
  expect(stored.version).toBe(1);
  const [fresh, later] = [result, stored].map((one) => finalMark(one, { design: 30 }, { days: 1 }));
  expect(later.mark).toBeCloseTo(fresh.totals.correctness * 0.8 * 0.8);
  expect(textReport(later)).toEqual(textReport(fresh));
  expect(jsonReport(later)).toEqual(jsonReport(fresh));
});

test("JUnit holds nothing that XML forbids", () => {
  expect(junitSuite({ options: {}, status: "marked" }, '<a & "b">\0\uffff')).toContain(
    'name="&#60;a &#38; &#34;b&#34;&#62;\\x00\ufffd"',
  );
});

test.each([
  ['Say "hi"', "Say 'hi'", `There is a single quote (') in the output where a double quote (") belongs.`],
  ['Say "hi"', "Say “hi”", 'There is a curly quote (“) in the output where a double quote (") belongs.'],
  ['Say "hi"', "Say hi", 'A double quote (") is missing from the output.'],
  ["Say hi", 'Say "hi"', 'There is an extra double quote (") in the output.'],
  ['Say "hi"', "Say", `'"hi"' is missing from the output.`],
])("the quotes in %j and %j can be told apart", (expected, actual, cause) => {
  expect(causeOfDifference("the output", expected, actual, { output: actual, errorOutput: "" })).toBe(cause);
});

test("the hunt's note about traps is in the student's report, and not in the class's table", async () => {
  const marking = await markHunt("no-traps", "1");
  const noteOf = (late) => rowOf(classRowOf({ name: "Al" }, () => finalMark(marking, {}, late))).note;
  expect(jsonReport(finalMark(marking)).notes).toEqual([expect.stringContaining("Traps")]);
  expect(noteOf({})).toBe("");
  expect(noteOf({ note: "It was late." })).toBe("It was late.");
});
