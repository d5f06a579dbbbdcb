import { describe, expect, test } from "vitest";
import { parseAssignment } from "../../../src/classroom/assignments/file/assignment.ts";
import { markProgram } from "../../../src/classroom/marking/marking.ts";
import { unwrap } from "../../../src/core/problem.ts";
import { oneFile } from "../../../src/web/runtime/code.ts";
import { fileOf } from "../../assignments/support.ts";
import { oneTask, verdictsOf } from "../../assignments/work-support.ts";
import { runtime } from "./in-node.ts";

async function mark(code, tasks, fields = {}) {
  const assignment = unwrap(parseAssignment(fileOf(tasks, { language: code.language, ...fields }), "a.yaml"));
  const program = runtime.program(code);
  const marking = await markProgram({ assignment, program, seed: "1", jobs: 1, timeoutMilliseconds: 30_000 });
  return { ...marking, program, flags: marking.remarks.flags.map(({ reason }) => reason) };
}

describe.each([
  {
    language: "python",
    text: "from random import randint\nfrom keys import N\ndef roll():\n    return randint(1, 6) + N\nprint('debug', sorted([]), input())",
    supplied: { "keys.py": "for N in [10]: pass" },
    print: "print",
    banned: "sorted()",
    chance: "import random\nprint(random.random())",
  },
  {
    language: "javascript",
    text: "const { N } = require('./keys.js')\n\nfunction roll() {\n  return Math.ceil(Math.random() * 6) + N }\nconsole.log('debug', [].sort())",
    supplied: { "keys.js": "for (const n of [10]) exports.N = n" },
    print: "console.log",
    banned: "sort()",
    chance: "console.log(Math.random())",
  },
])("in the workshop, $language", ({ language, text, supplied, print, banned, chance }) => {
  test("has code cases, supplied files, fixed random numbers, bans and required features", async () => {
    const cases = [
      { code: `${print}(roll(), roll())`, random: ["4 of 6", "2 of 6"], expect: "14 12\n" },
      { code: `${print}(rol())`, expect: "1\n" },
    ];
    const fields = { supplied, banned, required: "loops" };
    const marking = await mark(oneFile(language, text), oneTask(cases), fields);
    expect(verdictsOf(marking)).toEqual(["passed", expect.stringContaining('The test uses "rol"')]);
    expect(marking.flags).toEqual([
      expect.stringMatching(/bans: sort(ed)?\(\) \(main\.\w+, line 5\)/),
      "It does not use what the assignment requires: loops.",
    ]);
    const { pieces } = await marking.program.repeat(marking.runs[0]);
    expect(pieces.map((piece) => piece.text).join("")).toBe("14 12\n");
  });

  test("flags a failure that is down to luck", async () => {
    const { flags } = await mark(oneFile(language, chance), oneTask([{ expect: "1\n" }]));
    expect(flags).toEqual([expect.stringContaining("depend on luck")]);
  });
});

test("in the workshop, each task runs the file that it names", async () => {
  const files = ["a", "b"].map((name) => ({ path: `${name}.js`, text: `console.log("${name}")` }));
  const tasks = ["b", "c"].map((name) => ({
    name,
    main: `${name}.js`,
    marks: 1,
    cases: [{ expect: `${name}\n` }],
  }));
  expect(verdictsOf(await mark({ language: "javascript", entry: "a.js", files }, tasks))).toEqual([
    "passed",
    'This task needs "c.js", and there is no file with that name.',
  ]);
});
