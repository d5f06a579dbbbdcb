// biome-ignore-all lint/correctness/useYield: a program that reads nothing never yields
import { expect, test } from "vitest";
import { gradescopeReport, jsonReport } from "../../src/classroom/reports/json.ts";
import { junitSuite } from "../../src/classroom/reports/junit.ts";
import { textReport } from "../../src/classroom/reports/text.ts";
import { checksOf, exit, fileOf, markWith, oneTask, printing } from "./support.ts";

test.each([
  [{ expect: "a\n" }, "a\r\n", undefined],
  [{ expect: "a\n1\n" }, "a1\n", /line end .* is missing/],
  [{ expect: "Sum: 3\n" }, "sum: 3\n", /letter case/],
  [{ expect: "Sum: 3\n" }, "Sum: 3 \n", /extra space at the end/],
  [{ expect: "a\nb\n" }, "a\n", /"b" is missing/],
  [{ expect: "a\nb\n" }, "a\n\nb\n", /blank line/],
  [{ expect: "a\n" }, "debug\na\n", /extra "debug"/],
  [{ expect: `${"x ".repeat(500)}a\n` }, `${"x ".repeat(500)}b\n`, /"b" in the output where "a"/],
  [{ expect: "" }, "a", /extra "a"/],
  [{ expect: "1.50" }, "1.5", /right value, but write it as "1\.50"/],
  [{ expect: "Sum: É\n", ignore: "case" }, "SUM: é\n", undefined],
  [{ expect: "Sum: 3\n", ignore: "case" }, "SUM: 4\n", /"4" in the output where "3"/],
  [{ expect: "a, b\n", ignore: "space" }, " a,b\n\n", undefined],
  [{ expect: "3 -4", ignore: "space" }, "3-4", undefined],
  [{ expect: "1 2", ignore: "space" }, "12", /space is missing/],
  [{ expect: "x 1.00 -2", tolerance: 0.01 }, "x 1.01 -1.995", undefined],
  [{ expect: "0.001", tolerance: 0.01 }, "-1e-3", undefined],
  [{ expect: "1.00", tolerance: 0.01 }, "1.02", /give or take 0\.01/],
  [{ expect: "2", tolerance: 0.01 }, "-2", /"-2"/],
  [{ expect: "200", tolerance: "1%" }, "202", undefined],
  [{ expect: "200", tolerance: "1%" }, "203", /1%/],
  [{ expect: "9007199254740993", tolerance: 0 }, "9007199254740992", /9007199254740993/],
  [{ lines: ["a", "Sum: 3"] }, "a\nb\n> Sum: 3.\n", undefined],
  [{ lines: ["3"] }, "13 3.5\n", /does not print "3"/],
  [{ lines: ["3"] }, "-3\n", /does not print "3"/],
  [{ lines: ["500"] }, "1,500\n", /does not print "500"/],
  [{ lines: ["1"], ignore: "space" }, "1,500,000.25\n", /does not print "1"/],
  [{ lines: ["Sum: 1,500"] }, "Sum: 1,500, or so\n", undefined],
  [{ lines: ["2", "500", "4"] }, "1,2,500 and 3,4\n", undefined],
  [{ lines: ["a", "b"] }, "b\na\n", /too early/],
  [{ pattern: "^b\\d$" }, "a\nb1\n", undefined],
  [{ pattern: "^(a+)+$" }, `${"a".repeat(5000)}!`, /matches the pattern/],
])("%j against %#", async (one, output, cause) => {
  const [check] = checksOf(await markWith(oneTask(one), printing(output)));
  expect(check).toMatchObject(
    cause ? { status: "failed", cause: expect.stringMatching(cause) } : { status: "passed" },
  );
});

test.each([
  [{}, exit(1), undefined],
  [{}, exit(1, "ValueError: bad\n"), /crashed.*ValueError/],
  [{}, exit(1, "EOFError: EOF when reading a line\n"), /more input/],
  [{ exitCode: 1 }, exit(1, "Error: no such file\n"), undefined],
  [{ exitCode: "nonzero" }, exit(3), undefined],
  [{ exitCode: "nonzero" }, exit(0), /exit code 0, but it should end with a code other than 0/],
  [{ errors: ["no such file"] }, exit(1, "Error: no such file\n"), undefined],
  [{ errors: ["no such file"] }, exit(1, "Sorry\n"), /does not print "no such file" on standard error/],
  [{ errors: ["a"] }, exit(0), /on standard output, but it belongs on standard error/],
  [{ lines: ["Sorry"] }, exit(1, "Sorry\n"), /prints "Sorry" on standard error/],
  ...[
    'Traceback (most recent call last):\n  File "a.py", line 2\nValueError: bad\n',
    'Exception in thread "main" java.lang.IllegalStateException: bad\n\tat A.main(A.java:1)\n',
    "a.js:1\nthrow 'bad';\n^\nbad\n\nNode.js v20.19.0\n",
  ].flatMap((trace) =>
    [{ exitCode: 1 }, { exitCode: "nonzero" }, { errors: ["bad"] }].map((one) => [
      one,
      exit(1, trace),
      /crashed.*not count as a refusal/,
    ]),
  ),
  [{ exitCode: "nonzero" }, { ending: { kind: "killed", signal: "SIGSEGV" } }, /segmentation fault/],
  [{ exitCode: 2 }, exit(0), /exit code 0, but it should end with 2/],
  [{ writes: { "o.txt": "1\n" } }, { written: { "o.txt": "1\r\n" } }, undefined],
  [{ writes: { "o.txt": "1\n" } }, { written: { "o.txt": "2\n" } }, /"2" in the file "o.txt"/],
  [{ writes: { "o.txt": "" } }, {}, /does not write/],
])("the right output, with %j and %j", async (one, state, cause) => {
  const [check] = checksOf(await markWith(oneTask({ expect: "a", ...one }), printing("a", state)));
  expect(check.cause).toEqual(cause && expect.stringMatching(cause));
});

const greeting = (name, age, more = {}) => ({
  input: [name, age],
  expect: `Name? Age? Hello, ${name}.\nNext: ${age + 1}\n`,
  ...more,
});

test("a slip in wording is explained once, and hides no other mistake", async () => {
  const tasks = [
    { name: "A", marks: 3, cases: [greeting("Ada", 1), greeting("Bo", 2)] },
    { name: "B", marks: 3, cases: [greeting("Cy", 3), greeting("Di Li", 9, { hint: "Carry the one." })] },
  ];
  const marking = await markWith(fileOf(tasks), function* () {
    const [name, age] = [yield "Name? ", yield "Age?"];
    return `Hello, ${name}.\nNext: ${(Number(age) + 1) % 10}\n`;
  });
  const report = textReport(marking).join("\n");
  expect(report.match(/A space is missing at the end of the prompt/g)).toHaveLength(1);
  expect(checksOf(marking)).toMatchObject([
    { status: "failed", screen: "Name? Ada\n", expected: "Age? ", actual: "Age?" },
    { status: "failed" },
    { status: "blocked", blockedBy: "A" },
    { screen: "Name? Di Li\nAge?9\nHello, Di Li.\n", expected: "Next: 10\n", actual: "Next: 0\n" },
  ]);
  expect(report).toMatch(/Input +"Di Li" 9\n[\s\S]*Hint +Carry the one\./);
});

test("a prompt in other words is one mistake, drawn against the right prompt", async () => {
  const cases = ["1", "2"].map((line) => ({ input: [line], expect: `Degrees Celsius: ${line}\n` }));
  const checks = checksOf(
    await markWith(oneTask(...cases), function* () {
      return `${yield "Enter the temperature: "}\n`;
    }),
  );
  expect(checks[0]).toMatchObject({ expected: "Degrees Celsius: ", actual: "Enter the temperature: " });
  expect(checks[1].cause).toBe(checks[0].cause);
});

test("a wrong answer in words is each case's own", async () => {
  const tasks = ["yes", "no", "no"].map((word, at) => ({
    name: `T${at}`,
    marks: 1,
    cases: [{ expect: `${word}\n` }],
  }));
  const checks = checksOf(await markWith(fileOf(tasks), printing("yes\n")));
  expect(checks.map(({ status }) => status)).toEqual(["passed", "failed", "failed"]);
});

test("marks that do not add up to 100 give percentages, in order and less the file's late penalty", async () => {
  const [right, wrong] = [{ expect: "a" }, { expect: "b" }];
  const tasks = [
    { name: "A", marks: 1, cases: [right, right, right] },
    { name: "B", marks: 2, cases: [right, wrong] },
    { name: "C", marks: 3, cases: [right] },
  ];
  const marking = await markWith(fileOf(tasks, { inOrder: true, latePenalty: 10 }), printing("a"), {
    daysLate: 2,
  });
  expect(marking.tasks.map(({ score, max }) => [score, max])).toEqual([
    [1, 1],
    [1, 2],
    [3, 3],
  ]);
  expect(marking.totals).toMatchObject({ correctness: 33.33, anyOrder: 83.33, mark: 26.66 });
  expect(textReport(marking).join("\n")).toContain("fixing B brings the total to at least 100.");
});

test("one failure among very many is never rounded to full marks", async () => {
  const cases = [...Array(300).fill({ expect: "a" }), { expect: "b" }];
  const tasks = [
    { name: "A", marks: 1, cases },
    { name: "B", marks: 10_000, cases: [cases[0]] },
  ];
  expect((await markWith(fileOf(tasks), printing("a"))).totals.correctness).toBe(99.99);
});

test("cases that hang cost only their own marks", async () => {
  const cases = ["0", "0", "0", "0", "0", "1"].map((word) => ({ args: [word], expect: "a" }));
  const marking = await markWith(oneTask(...cases), function* ({ args }, state) {
    if (args[0] === "0") state.ending = { kind: "timed-out", milliseconds: 5000 };
    return args[0] === "0" ? "" : "a";
  });
  expect(jsonReport(marking)).toMatchObject({ status: "marked", correctness: 16.7 });
});

const SECRET = {
  hidden: true,
  name: "Edge",
  input: ["secret"],
  args: ["secret"],
  files: { secret: "secret" },
  writes: { "secret.out": "secret" },
  expect: "secret!",
  hint: "secret",
};

test.each([
  ["prints it", () => ({})],
  ["crashes with it", (seen) => exit(1, `ValueError: ${seen}\n`)],
])("no report tells of a hidden case, where the program %s", async (_, end) => {
  let seen = "";
  const play = function* ({ args }, state) {
    seen += args.join();
    Object.assign(state, end(seen));
    return `got ${seen}`;
  };
  const marking = await markWith(oneTask(SECRET, { expect: "a" }), play);
  const reports = [
    textReport(marking),
    jsonReport(marking),
    gradescopeReport(marking),
    junitSuite(marking),
    marking.runs,
    marking.tasks,
  ];
  expect(JSON.stringify(reports)).not.toMatch(/secret|hidden-1/);
  expect(checksOf(marking)[0]).toEqual({ name: "Edge", score: 0, max: 5, status: "failed", hidden: true });
  expect(textReport(await markWith(oneTask(SECRET), play, { showHidden: true })).join()).toContain("secret");
});

test.each(["ModuleNotFoundError: secret", "bash: secret: not found"])(
  "nor does the error %s",
  async (error) => {
    await expect(markWith(oneTask(SECRET), printing("", exit(1, error)))).rejects.toThrow(
      /^(?!.*secret)(In a hidden|Cannot start)/,
    );
  },
);

test("a report names no seed, which varies nothing in a teacher's cases", async () => {
  const report = textReport(await markWith(oneTask({ expect: "a" }), printing("b"))).join("\n");
  expect(report).toContain("--run 1");
  expect(report).not.toContain("seed");
});

test("a missing library is put down to the computer, so that the result is not kept", async () => {
  const marking = markWith(oneTask({ expect: "a" }), printing("", exit(1, "ModuleNotFoundError: numpy")));
  await expect(marking).rejects.toMatchObject({ isEnvironmentFault: true });
});

test.each([
  ["asks for Enter", "\nPress Enter to exit.", "", 100],
  ["waits in silence", "", "", 100],
  ["goes on after the pause", "Press Enter to continue", "Name? ", 0],
  ["goes on after a silent read", "", "Hello, .\n", 0],
  ["asks another question", "Again? ", "", 0],
])("a right program that then %s", async (_, pause, after, correctness) => {
  function* play(_setup, state) {
    const name = yield "Name? ";
    const enter = yield `Hello, ${name}.\n${pause}`;
    if (enter !== "") Object.assign(state, exit(1, "EOFError"));
    return enter === "" ? after : "";
  }
  const marking = await markWith(oneTask({ input: ["Ada"], expect: "Name? Hello, Ada.\n" }), play);
  expect(marking.totals.correctness).toBe(correctness);
  expect(jsonReport(marking).notes.some((note) => note.includes("waits for Enter"))).toBe(
    correctness === 100,
  );
});
