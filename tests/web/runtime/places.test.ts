import { describe, expect, onTestFinished, test, vi } from "vitest";
import * as limits from "../../../src/web/runtime/limits.ts";
import { impatientRuntime, runtime, stoppingRuntime } from "./in-node.ts";
import { folder, javascript, linesOf, printed, python } from "./programs.ts";

const traceOf = async (code, options?) => (await runtime.runConsole(code, options)).trace();
const placeAt = (trace, step) => `${trace.at(step).file}:${trace.at(step).line}`;
async function variablesAt({ trace, step }) {
  const variables = (await trace.variablesAt(step)).flat();
  return Object.fromEntries(variables.map(({ name, value }) => [name, value]));
}

describe.each([
  {
    language: "Python",
    main: "game.py",
    other: "lib/sums.py",
    mainText: "from lib.sums import twice\nn = twice(2)\nprint(n)",
    otherText: "def twice(x):\n  # A comment\n  y = 2 * x\n  return y",
    crash: "def twice(x):\n  return x.y",
  },
  {
    language: "JavaScript",
    main: "game.mjs",
    other: "lib/sums.mjs",
    mainText: 'import { twice } from "./lib/sums.mjs"\nconst n = twice(2)\nconsole.log(n)',
    otherText: "export function twice(x) {\n  // A comment\n  const y = 2 * x\n  return y }",
    crash: "export function twice(x) {\n  return x.y.z }",
  },
])("several files in $language", ({ main, other, mainText, otherText, crash }) => {
  const withOther = (text) => folder({ [main]: mainText, "README.md": "# Not code", [other]: text });

  test("are stepped into, over and out of, and a breakpoint on a comment stops at the next statement", async () => {
    const trace = await traceOf(withOther(otherText));
    const call = trace.nextAt([{ file: main, line: 2 }], -1);
    const onComment = [{ file: other, line: 2 }];
    const inside = trace.nextAt(onComment, -1);
    const steps = [
      call + 1,
      inside,
      trace.stepOver([], call),
      trace.stepOver(onComment, call),
      trace.stepOut([], inside),
    ];
    expect(steps.map((step) => placeAt(trace, step))).toEqual(
      [other, other, main, other, main].map((file) => `${file}:3`),
    );
    expect(trace.at(inside).stack).toEqual([
      { name: "", file: main, line: 2 },
      { name: "twice", file: other, line: 3 },
    ]);
    expect(await variablesAt({ trace, step: inside + 1 })).toMatchObject({ x: 2, y: 4 });
    expect(trace.nextAt([{ file: main, line: 9 }], -1)).toBeUndefined();
  });

  test("have their errors in the right file", async () => {
    const errorOf = async (text) => (await runtime.runConsole(withOther(text))).error;
    expect(await errorOf(crash)).toMatchObject({ kind: "crash", file: other, line: 2 });
    expect(await errorOf("\n\nx = = 1")).toMatchObject({ kind: "syntax", file: other, line: 3 });
  });
});

test.each([
  python(
    'import os\nos.mkdir("out"); open("out/a.txt", "w").write("é"); kept = open("b.txt", "a"); kept.write("2")',
  ),
  javascript(
    'const fs = require("fs"); fs.mkdirSync("out"); fs.writeFileSync("out/a.txt", "é"); fs.appendFileSync("b.txt", "2")',
  ),
])("a run in $language gives the files that it wrote, closed or not", async (code) => {
  const given = ["b.txt", "same.txt"].map((path) => ({ path, text: "1" }));
  const { written } = await runtime.runConsole({ ...code, given });
  expect(written.map(({ path, bytes }) => [path, new TextDecoder().decode(bytes)])).toEqual([
    ["b.txt", "12"],
    ["out/a.txt", "é"],
  ]);
});

test.each([
  python('for n in range(9):\n  if n == 6: breakpoint()\nprint("after")'),
  python('for n in range(9):\n  if n == 6: import pdb; pdb.set_trace()\nprint("after")'),
  javascript('for (let n = 0; n < 9; n++)\n  if (n === 6) debugger\nconsole.log("after")'),
])("a program that asks for a debugger stops in the stepper (%#)", async (code) => {
  const run = await runtime.runConsole(code);
  expect([printed(run), run.pauses]).toEqual(["after\n", linesOf(code, 2)]);
  expect(await variablesAt(await (await run.trace()).findStop([], -1))).toEqual({ n: 6 });
});

test.each([
  python("def f(n):\n  return n\nfor i in range(3000):\n  print(f(i))\n  last = [j for j in (i, i)][0]"),
  python("for i in range(3000):\n  (print(i),)\n  for last in [i]: pass"),
  javascript(
    "function f(n) {\n  return n }\nfor (let i = 0; i < 3000; i++) {\n  console.log(f(i))\n  var last = i }",
  ),
])("a far jump in $language lands on the very step", async (code) => {
  const trace = await traceOf(code);
  for (const i of [2990, 1000, 1777]) {
    const { step } = trace.pieces.find(({ text }) => text.startsWith(`${i}`));
    expect(await variablesAt({ trace, step })).toMatchObject({ i, last: i - 1 });
  }
});

// Python takes seconds to reach the real limit, so it is given a lower one.
test.each([
  [
    "Python",
    100_000,
    (turns) => python(`n = 0\nwhile n < ${turns}:\n  n += 1\nlate = 1\nlate = 2\nlate.x.y`),
  ],
  [
    "JavaScript",
    limits.MAX_STEPS,
    (turns) => javascript(`let n = 0\nwhile (n < ${turns})\n  n += 1\nlet late = 1\nlate = 2\nlate.x.y`),
  ],
])("a breakpoint and a crash in %s are found after the %i steps that are kept", async (_, kept, codeWith) => {
  const limit = vi.spyOn(limits, "MAX_STEPS", "get").mockReturnValue(kept);
  onTestFinished(() => limit.mockRestore());
  const turns = Math.round(0.55 * kept);
  const code = codeWith(turns);
  const trace = await traceOf(code);
  expect(trace.isCut).toBe(true);
  const [stop, end] = [await trace.findStop(linesOf(code, 1, 5), 0), await trace.findEnd()];
  expect([stop, end].map(({ trace, step }) => trace.at(step).line)).toEqual([5, 6]);
  expect([await variablesAt(stop), await variablesAt(end)]).toEqual([
    { n: turns, late: 1 },
    { n: turns, late: 2 },
  ]);
});

test.each([python('print("mine")\nwhile True: pass'), javascript('console.log("mine")\nwhile (true) {}')])(
  "Stop in $language gives this run's output and its line",
  async (code) => {
    const { run } = await stoppingRuntime.runConsole(code).catch((error) => error);
    expect([printed(run), run.ending, run.error]).toMatchObject(["mine\n", { kind: "stopped" }, { line: 2 }]);
  },
);

test("each of Python's landmarks takes one step each time that its statement runs", async () => {
  const tricky = `import contextlib
def fib(n):
    if n < 2:
        return n
    elif n == 99: pass
    return fib(n - 1) + fib(n - 2)
def some():
    for i in range(4):
        got = yield i
        got = got or 0
n = 0
while True:
    n += 1; n += 0
    if n % 2 and fib(5):
        if n > 3:
            continue
    elif 0 < n < 5:
        x = n if n else 0
    try:
        with contextlib.suppress(KeyError):
            y = {}[n]
        z = 1 / (n % 2)
    except ZeroDivisionError as error:
        print(end="")
    finally:
        z = sorted(some(), key=lambda i: -i)
    if n > 8:
        break
`;
  const compare = `import ast, collections, sys
from trove_runner import landmarks
source = open("tricky.py", "rb").read()
steps, lines = collections.Counter(), landmarks.landmarks_in(ast.parse(source), source)
sys.monitoring.use_tool_id(1, "test")
sys.monitoring.register_callback(1, sys.monitoring.events.LINE, lambda code, line: code.co_filename == "t" and code.co_name != "<lambda>" and steps.update([line]) or None)
sys.monitoring.set_events(1, sys.monitoring.events.LINE)
exec(compile(source, "t", "exec"), {})
sys.monitoring.set_events(1, 0)
for line in lines:
    arrivals = []
    for passes in (steps[line] - 1, steps[line]):
        exec(compile(landmarks.with_counter(source, line, passes, lambda: arrivals.append(passes)), "t", "exec"), {})
    print(line, arrivals == [steps[line] - 1])`;
  const run = await runtime.runConsole(python(compare, [{ path: "tricky.py", text: tricky }]));
  expect(printed(run).trim().split("\n").sort()).toEqual(
    [3, 10, 11, 14, 15, 17, 18, 21, 22, 24, 26, 27].map((line) => `${line} True`).sort(),
  );
});

test("reporting progress does not disturb a deep recursion", async () => {
  const code = python("def f(n):\n  return f(n - 1) if n else sum(i for i in range(10**6))\nprint(f(900))");
  expect(printed(await runtime.runConsole(code))).toBe("499999500000\n");
});

test("a program that holds JavaScript's objects does not break the next", async () => {
  const code = python("import pyodide_js\nkept = pyodide_js.runPython.constructor\nprint(kept.name)");
  for (const _ of [1, 2]) expect(printed(await runtime.runConsole(code))).toBe("Function\n");
});

test("an endless loop in another file is shown there", async () => {
  const code = folder({ "main.py": "import a", "a.py": "n = 0\nwhile True:\n  n += 1" });
  expect((await impatientRuntime.runConsole(code)).error).toMatchObject({
    file: "a.py",
    line: 2,
    lastLine: 3,
  });
});

test("Python's dates, secrets and warnings are the same in each repeat", async () => {
  const code = python(`import datetime, getpass, secrets, uuid
print(datetime.datetime.now(datetime.UTC), secrets.randbelow(10**9), uuid.uuid4(), getpass.getpass())
print(1 is 1)`);
  const run = () => runtime.runConsole(code, { input: ["word"], startTime: Date.UTC(2030, 4, 6) });
  const first = await run();
  expect(printed(first)).toMatch(/^2030-05-06 .* word\n/);
  expect(printed(first, "error")).toMatch(/SyntaxWarning.*Password: $/s);
  expect((await run()).pieces).toEqual(first.pieces);
});
