// What counts as an answer in a program that also prints prompts.
import { describe, expect, test } from "vitest";
import { readAssignmentFile } from "../../src/classroom/assignments/file/read.ts";
import { warningsAbout } from "../../src/classroom/assignments/file/warnings.ts";
import { unwrap } from "../../src/core/problem.ts";
import { checksOf, exit, fileOf, markWith, oneTask, printing } from "./support.ts";

const causes = async (text, play) => checksOf(await markWith(text, play)).map(({ cause }) => cause);
const parityOf = (line) => (Number(line) % 2 ? "odd" : "even");
const asking = (prompt, answer) =>
  function* () {
    return answer(yield prompt);
  };
const IN_PROMPT = expect.stringMatching(/only in a prompt/);

describe.each([
  ["lines", (word) => ({ lines: ["Welcome", word] })],
  ["pattern", (word) => ({ pattern: word })],
])("an answer in %s", (_, wanting) => {
  const cases = ["4", "7"].map((line) => ({ input: [line], ...wanting(parityOf(line)) }));
  const apart = fileOf(cases.map((one, at) => ({ name: `T${at}`, marks: 1, cases: [one] })));

  test.each([oneTask(...cases), apart])("is not found in the question, in layout %#", async (text) => {
    const question = "Welcome\nOdd? I say odd or even: ";
    expect(
      await causes(
        text,
        asking(question, () => ""),
      ),
    ).toEqual([IN_PROMPT, IN_PROMPT]);
    expect(
      await causes(
        text,
        asking(question, () => "odd"),
      ),
    ).toEqual([IN_PROMPT, undefined]);
    expect(
      await causes(
        text,
        asking(question, () => "Odd? I say odd or even: "),
      ),
    ).toEqual([IN_PROMPT, IN_PROMPT]);
    expect(await causes(text, asking(question, parityOf))).toEqual([undefined, undefined]);
  });

  test("is not found in a question that has only one answer in it", async () => {
    expect(
      await causes(
        oneTask(...cases),
        asking("Welcome\nIs it even? ", () => "odd"),
      ),
    ).toEqual([IN_PROMPT, undefined]);
  });
});

test("a pattern may begin in the question", async () => {
  const text = oneTask(
    ...["4", "7"].map((line) => ({ input: [line], pattern: `(?s)Welcome.*${parityOf(line)}` })),
  );
  expect(await causes(text, asking("Welcome\nodd or even? ", parityOf))).toEqual([undefined, undefined]);
  expect(
    await causes(
      text,
      asking("Welcome\nodd or even? ", () => "odd"),
    ),
  ).toEqual([IN_PROMPT, undefined]);
});

test("ignore: prompts holds until a case says ignore: []", () => {
  const cases = [undefined, "case", []].map((ignore) => ({ ignore }));
  const file = unwrap(readAssignmentFile(fileOf([{ name: "A", marks: 1, cases }], { ignore: "prompts" })));
  expect(file.cases.map(({ comparison }) => comparison.ignoresPrompts)).toEqual([true, true, false]);
});

test("a task may still be about the greeting or the menu", async () => {
  const tasks = [
    ["q", "Welcome"],
    ["x", "1. Add"],
    ["4", "even"],
  ].map(([line, text]) => ({ name: text, marks: 1, cases: [{ input: [line], lines: [text] }] }));
  expect(await causes(fileOf(tasks), asking("Welcome\n1. Add\n> ", parityOf))).toEqual(
    Array(3).fill(undefined),
  );
});

test.each([
  [{ pattern: "^42$" }, "Number? ", true],
  [{ pattern: "^Number\\? 42$" }, "Number? ", true],
  [{ pattern: "21" }, "Number? ", false],
  [{ lines: ["42"] }, "Number 1", true],
  [{ lines: ["Number? 42"] }, "Number? ", true],
])("Enter ends the prompt's line, and what is typed is not output: %j", async (one, prompt, passes) => {
  const [cause] = await causes(
    oneTask({ input: [21], ...one }),
    asking(prompt, (line) => `${2 * line}\n`),
  );
  expect(cause === undefined).toBe(passes);
});

test("an end before the input is read is told first", async () => {
  const text = oneTask({ input: ["Ada", 36], expect: "Name? Age? Hello\n" });
  expect((await causes(text, printing("name?")))[0]).toMatch(/^The program ends without reading its input\./);
  expect(
    (
      await causes(
        text,
        asking("Name?", () => ""),
      )
    )[0],
  ).toMatch(/^The program ends before it has read all/);
});

test.each([
  ["First: ", "Second: ", "Sum: 3\n", true],
  ["", "", "Sum: 3\n", true],
  ["Hello!\n\nGive a number\n", "And another\n", "\nSum: 3\n", true],
  ["First:\n", "Second:\n", "Sum: 3", true],
  ["First: ", "Second: ", "Sum: 4\n", false],
  ["First: ", "debug\nSecond: ", "Sum: 3\n", false],
  ["First: ", "Second: ", "Sum: 3\nSum: 4\n", false],
  ["Sum: 3", "", "", false],
])("ignore: prompts, with %j, %j and %j", async (first, second, answer, passes) => {
  const [cause] = await causes(oneTask({ input: [1, 2], expect: "Sum: 3", ignore: "prompts" }), function* () {
    yield first;
    yield second;
    return answer;
  });
  expect(cause === undefined).toBe(passes);
});

describe("a dialogue", () => {
  const STEPS = [
    { type: -1 },
    { see: "Too small" },
    { never: "Room for" },
    { waits: true },
    { type: 3 },
    { see: "Room for 7" },
  ];
  const jar = ({ refusal = "Too small\n", goesOn = true, last = "" } = {}) =>
    function* (_, state) {
      let [room, said] = [10, ""];
      while (room > 0) {
        const line = yield `${said}Marbles? `;
        if (line < 0 && goesOn !== true) {
          Object.assign(state, goesOn);
          return refusal;
        }
        room -= Math.max(line, 0);
        said = line < 0 ? refusal : `Room for ${room}\n`;
      }
      if (last) yield said + last;
      return last ? "" : said;
    };

  test.each([
    [STEPS, {}, undefined],
    [STEPS, { refusal: "" }, 'After "-1" is typed, the program does not print "Too small".'],
    [STEPS, { refusal: "Too small\nRoom for 10\n" }, /prints "Room for", which it must not/],
    [STEPS, { goesOn: {} }, /the program ends, but it should ask for more/],
    [[{ type: [-1, 3] }, { never: "x" }], { goesOn: {} }, /ends before "3" can be typed/],
    [[{ type: -1 }, { see: "Too small" }], { refusal: "", goesOn: exit(1, "Error: Too small\n") }, undefined],
    [
      [{ type: -1 }, { see: "Too small" }],
      { goesOn: exit(1, "Traceback (most recent call last):\nValueError\n") },
      /crashed/,
    ],
    [
      [{ type: -1 }, { see: "Too small" }],
      { goesOn: { ending: { kind: "timed-out", milliseconds: 5 } } },
      undefined,
    ],
    [
      [{ type: -1 }, { never: "Room" }],
      { goesOn: { ending: { kind: "timed-out", milliseconds: 5 } } },
      /timed out/,
    ],
    [[{ type: 3 }, { type: -1 }, { see: "Room for 7" }], {}, /does not print/],
    [[{ see: "Marbles?" }, { type: 10, ends: true }], {}, undefined],
    [[{ type: 3 }, { ends: true }], {}, /waits for more input, but it should end/],
    [[{ type: 10 }, { ends: true }], { last: "Press Enter to exit" }, undefined],
  ])("%j on a program with %j", async (dialogue, quirks, cause) => {
    expect(await causes(oneTask({ dialogue }), jar(quirks))).toEqual([cause && expect.stringMatching(cause)]);
  });

  test("shows the screen up to the step that fails", async () => {
    const [check] = checksOf(await markWith(oneTask({ dialogue: STEPS }), jar({ refusal: "No\n" })));
    expect(check.screen).toBe("Marbles? -1\nNo\nMarbles? ");
  });

  test("that is hidden tells nothing", async () => {
    const marking = await markWith(
      oneTask({ hidden: true, dialogue: [{ type: "-77" }, { see: "secret" }] }),
      jar(),
    );
    expect(checksOf(marking)[0].status).toBe("failed");
    expect(JSON.stringify([marking.tasks, marking.runs])).not.toMatch(/secret|-77/);
  });
});

const GREETING = { input: ["Ada"], expect: "Name? Good day, Ada.\n" };
test.each([
  [[GREETING], "Print `Good day, NAME.`", [/prompt that is not in the sheet: "Name\? "/]],
  [[GREETING, GREETING], undefined, [/prompt that is not in the sheet/]],
  [[GREETING], "Ask `Name?`, and print `Good day, NAME.`", [/space at the end of the prompt/]],
  [[GREETING], "    Name? Bo\n    Good day, Bo.\n", []],
  [[{ dialogue: [{ see: "Name?" }] }], "Ask for a name.", [/prompt that is not in the sheet/]],
  [[{ ...GREETING, expect: "Good day, Ada.\n", ignore: "prompts" }], "Print `Good day, NAME.`", []],
  [[{ input: ["Ada"], lines: ["Good day, Ada"] }], "Greet the user.", [/expects the words "Good day,"/]],
  [[{ input: ["Name"], lines: ["Name"] }], undefined, [/also in a prompt/]],
  [[{ input: ["Ada", "Bo"], lines: ["Ada"] }], "Greet the user.", [/ends before "Bo" is typed/]],
  [
    ["prime", "not prime"].map((text) => ({ input: [text], lines: [text] })),
    undefined,
    [/also found in "not prime"/],
  ],
  [[{ input: ["0.30000000000000004"], lines: ["0.30000000000000004"] }], undefined, [/tolerance/]],
])("the warnings about %j with the sheet %j", async (cases, sheet, wanted) => {
  const text = fileOf([{ name: "A", marks: 1, cases }], { sheet });
  const { runs, totals } = await markWith(
    text,
    asking("Name? ", (name) => `Good day, ${name}.\n`),
  );
  expect(totals.correctness).toBe(100);
  expect(warningsAbout(unwrap(readAssignmentFile(text)), runs).map(({ message }) => message)).toEqual(
    wanted.map((words) => expect.stringMatching(words)),
  );
});

describe("a later question of several lines", () => {
  const sums = (...cases) => fileOf([{ name: "A", marks: 1, cases }], { ignore: "prompts" });
  const TEXT = sums({ input: ["1", "2"], expect: "Sum 3" }, { input: ["4", "5"], expect: "Sum 9" });
  const adding = (second, error = 0) =>
    function* () {
      const first = yield "Welcome!\nThe first number\n> ";
      return `Sum ${Number(first) + Number(yield second(first)) + error}\n`;
    };

  test.each(["The second number\n> ", "Good.\nNow the second number.\n"])("passes: %j", async (question) => {
    expect(
      await causes(
        TEXT,
        adding(() => question),
      ),
    ).toEqual([undefined, undefined]);
  });

  test("is not blamed for a wrong answer, and nor is the greeting", async () => {
    const [cause] = await causes(
      TEXT,
      adding(() => "The second number\n> ", 1),
    );
    expect(cause).toBe('There is "4" in the output where "3" belongs.');
  });

  test("hides no line that depends on the input, or that a case expects", async () => {
    for (const second of [(first) => `Sum ${first}\n> `, () => "Sum 9\n> "])
      expect((await causes(TEXT, adding(second)))[0]).toMatch(/Sum|Welcome/);
  });
});

test.each([
  [{ expect: "a\nb\n" }, "a\nb", true],
  [{ expect: "a\nb\n" }, "a\nb\n\n", true],
  [{ expect: "a\nb" }, "a\nb\n", true],
  [{ expect: "a\nb\n" }, "a\n", false],
  [{ expect: "a\nb\n" }, "a\nb\n\nc", false],
  [{ expect: "" }, "\n", false],
  [{ pattern: "b\\n\\z" }, "a\nb", false],
  [{ pattern: "b\\n\\z" }, "a\nb\n", true],
  [{ lines: [], writes: { "out.txt": "a\nb\n" } }, "a\nb", true],
])("line ends after the last line do not count: %j with %j passes: %s", async (one, text, passes) => {
  const [{ status }] = checksOf(
    await markWith(oneTask(one), printing(text, { written: { "out.txt": text } })),
  );
  expect(status).toBe(passes ? "passed" : "failed");
});
