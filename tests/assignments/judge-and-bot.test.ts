import { describe, expect, test } from "vitest";
import { parseAssignment } from "../../src/classroom/assignments/file/assignment.ts";
import { readAssignmentFile } from "../../src/classroom/assignments/file/read.ts";
import { studentsCopy } from "../../src/classroom/assignments/file/students-copy.ts";
import { finalMark } from "../../src/classroom/marking/final-mark.ts";
import { markProgram } from "../../src/classroom/marking/marking.ts";
import { jsonReport } from "../../src/classroom/reports/json.ts";
import { textReport } from "../../src/classroom/reports/text.ts";
import { unwrap } from "../../src/core/problem.ts";
import { oneFile } from "../../src/web/runtime/code.ts";
import { runtime } from "../web/runtime/in-node.ts";
import { fileOf, HEAD } from "./support.ts";
import { markFiles, verdictsOf } from "./work-support.ts";

const CONFINED = { sandbox: "if-possible" };
const copyOf = (tasks) => unwrap(studentsCopy(unwrap(readAssignmentFile(fileOf(tasks)))));
const inWorkshop = (text, tasks, language = "javascript") =>
  markProgram({
    assignment: unwrap(parseAssignment(fileOf(tasks, { language }), "a.yaml")),
    program: runtime.program(oneFile(language, text)),
    ...{ seed: "1", jobs: 1, timeoutMilliseconds: 30_000 },
  });

describe("a judge", () => {
  const judge = {
    "judge.js": `const read = (name) => require("fs").readFileSync(name, "utf8"); // SECRET
      const [n, d] = ["input.txt", "output.txt"].map(read).map(Number);
      if (Number.isNaN(d)) throw new Error("SECRET");
      console.log(n % d ? "0 " + d + " does not divide " + n : d === n ? "50%\\nFind a smaller one." : 1);`,
  };
  const cases = [{ input: [8], expect: "2\n" }, { input: [4] }, { input: [9] }, { input: [4], hidden: true }];
  const tasks = [{ name: "Divisor", marks: 40, judge, cases }];
  const VERDICTS = ["passed", "Find a smaller one.", "4 does not divide 9", "A hidden case fails."];
  const READS = 'require("fs").readFileSync(0); ';

  test("gives each case a share and a message", async () => {
    const result = await markFiles({ "a.js": `${READS}console.log(4)` }, tasks, {}, CONFINED);
    expect([result.verdicts, result.flags]).toEqual([VERDICTS, []]);
    const marking = finalMark(result);
    expect(jsonReport(marking).tasks[0].checks.map(({ score }) => score)).toEqual([10, 5, 0, 5]);
    expect(marking.mark).toBe(50);
    expect(textReport(marking)).toContain("✗ Case 2 (−5)");
  });

  test("works in the workshop", async () => {
    expect(verdictsOf(await inWorkshop(`${READS}console.log(4)`, tasks))).toEqual(VERDICTS);
  });

  test.each([
    ["crashes", judge],
    ["prints no share", { "judge.js": "console.log('7 SECRET')" }],
    ["does not build", { "judge.js": "SECRET(((" }],
  ])("that %s flags the work, costs nothing, and stays secret", async (_, judge) => {
    const result = await markFiles({ "a.js": "console.log('x')" }, [
      { ...tasks[0], judge, cases: [cases[0]] },
    ]);
    expect([result.verdicts, finalMark(result).mark]).toEqual([["passed"], undefined]);
    expect(result.flags).toEqual([expect.stringContaining('The judge of "Divisor" failed')]);
    expect(JSON.stringify(result)).not.toContain("SECRET");
  });

  test("gets the written files, is not in the program's folder, and is not asked about a crash", async () => {
    const echo = { "judge.js": 'console.log(0, require("fs").readFileSync("written/out.txt", "utf8"))' };
    const lists =
      'fs = require("fs"); if (process.argv[2]) throw Error("Oh"); fs.writeFileSync("out.txt", fs.readdirSync(".").filter((n) => n[0] != ".").join())';
    const cases = [{ writes: { "out.txt": null } }, { args: ["crash"] }];
    const { verdicts } = await markFiles(
      { "a.js": lists },
      [{ name: "A", marks: 2, judge: echo, cases }],
      {},
      CONFINED,
    );
    expect(verdicts).toEqual([expect.not.stringContaining("judge"), expect.stringContaining("Oh")]);
    expect(verdicts[0]).toContain("a.js");
  });

  test("is in the students' copy only if the teacher says so", () => {
    const plain = { name: "Plain", marks: 1, cases: [{ lines: ["a"] }] };
    expect(copyOf([plain, ...tasks])).not.toMatch(/SECRET|Divisor/);
    expect(copyOf([{ ...tasks[0], showJudge: true }])).toContain("SECRET");
  });
});

describe("a bot", () => {
  const answering = (moves) =>
    `require("readline").createInterface({ input: process.stdin }).on("line", (l) => l === "go" && console.log("${moves}"))`;
  const HIDDEN = "*******\n*$ @  *\n*******\n";
  const task = (more = {}) => [
    { name: "Hunts", marks: 30, bot: { levels: ["corridor", "corner"], hiddenLevels: [HIDDEN], ...more } },
  ];
  const VERDICTS = [
    "The bot finishes in 8 moves. Par is 6.",
    expect.stringContaining("The bot made more than"),
    "A hidden level fails.",
  ];

  test("earns par's share of a level that it finishes", async () => {
    const result = await markFiles({ "bot.js": answering("RLRRRRRR".repeat(50)) }, task(), {}, CONFINED);
    expect([result.verdicts, result.tasks[0].score]).toEqual([VERDICTS, 7.5]);
    expect(JSON.stringify(result)).not.toContain("*$ @");
    expect(result.runs.map(({ name }) => name)).toEqual(["level-1", "level-2"]);
  });

  test("works in the workshop", async () => {
    const marking = await inWorkshop(answering("RLRRRRRR".repeat(50)), task());
    expect(verdictsOf(marking)).toEqual(VERDICTS);
  });

  test.each([
    ["2", 30],
    ["any", 30],
    ["20%", 26.25],
  ])("may be %s over par", async (overPar, score) => {
    const marking = await inWorkshop(
      answering("RLRRRRRR"),
      task({ levels: "corridor", hiddenLevels: [], overPar }),
    );
    expect(marking.tasks[0].score).toBe(score);
  });

  test("plays fresh levels that depend on the seed", async () => {
    const tasks = [
      { name: "Fresh", marks: 2, bot: { generate: { game: "pacman", count: 2, difficulty: "easy" } } },
    ];
    const { runs, options } = await inWorkshop("", tasks);
    expect(options.assignment.usesSeed).toBe(true);
    expect(new Set(runs.map(({ files }) => files[0].text)).size).toBe(2);
  });

  test("gets no marks on a level that has no par", async () => {
    const result = await markFiles({ "bot.js": answering("R") }, task({ levels: ["*****\n*@*$*\n*****\n"] }));
    expect([result.tasks, result.flags]).toEqual([undefined, [expect.stringContaining("cannot be won")]]);
  });

  test("has no hidden level in the students' copy", () => {
    expect(copyOf(task())).toMatch(/1 hidden case.*corridor/s);
    expect(copyOf(task())).not.toContain("*$ @");
  });
});

test.each([
  ["  bot:\n    levels:\n    - corner\n    - corer", 10, 'There is no built-in level "corer"'],
  ["  bot:\n    levels: corner\n    overPar: lots", 9, "a number of moves"],
  ["  bot: {}", 7, 'A bot needs "levels"'],
  ["  judge: { notes.txt: a }\n  cases: [input: 1]", 7, "A judge must be a source file"],
  ["  bot: { levels: corner }\n  judge: { judge.py: a }", 8, 'both "bot" and "judge"'],
])("%j is refused", (text, line, words) => {
  const { problem } = parseAssignment(`${HEAD}tasks:\n- name: A\n  marks: 1\n${text}`, "a.yaml");
  expect(problem).toMatchObject({ line, message: expect.stringContaining(words) });
});

test.each(["judge: s/a.py\n  cases: [input: 1]", "bot: { hiddenLevels: s/a.txt }"])(
  "a starter folder may not hold the file of %j",
  (text) => {
    const files = { "s/a.py": "print(1)", "s/a.txt": "****\n*@$*\n****\n" };
    const beside = {
      list: (path) => (path === "s" ? ["a.py", "a.txt"] : undefined),
      read: (path) => files[path],
    };
    const { problem } = parseAssignment(
      `${HEAD}starter: s\ntasks:\n- name: A\n  marks: 1\n  ${text}`,
      "a.yaml",
      beside,
    );
    expect(problem).toMatchObject({ line: 4, message: expect.stringContaining("Students would get") });
  },
);
