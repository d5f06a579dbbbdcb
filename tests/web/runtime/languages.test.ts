// One file, because starting Python takes seconds.

import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { ASSIGNMENTS } from "../../../src/classroom/assignments/built-in.ts";
import { parseAssignment } from "../../../src/classroom/assignments/file/assignment.ts";
import { markProgram } from "../../../src/classroom/marking/marking.ts";
import { unwrap } from "../../../src/core/problem.ts";
import { withProgram } from "../../../src/host/local-program.ts";
import { sourceOf } from "../../../src/web/runtime/code.ts";
import { oneTask } from "../../assignments/support.ts";
import { learner } from "../../classroom/marking.ts";
import { host } from "../../support/host.ts";
import { isInstalled } from "../../support/installed.ts";
import { scratchFolder } from "../../support/trove.ts";
import { impatientRuntime, runtime } from "./in-node.ts";
import { FILES, NODE_PROGRAMS } from "./node-programs.ts";
import { CORRIDOR, codeOf, javascript, linesOf, printed, python } from "./programs.ts";

const bot = (code) => runtime.runBot(code, CORRIDOR, { maxMoves: 50 });
const named = (variables) => Object.fromEntries(variables.map(({ name, value }) => [name, value]));

describe("console programs", () => {
  test.each(Object.entries(NODE_PROGRAMS))("%s does what it does in Node", async (name, source) => {
    const cwd = scratchFolder();
    for (const { path, text } of [...FILES, { path: name, text: source }])
      writeFileSync(join(cwd, path), text);
    const real = spawnSync(process.execPath, [name, "map.txt"], {
      cwd,
      input: "Ada\n3\n",
      encoding: "utf8",
      env: {},
    });
    const run = await runtime.runConsole(javascript(source, FILES), {
      input: ["Ada", "3"],
      endsInput: true,
      args: ["map.txt"],
    });
    expect([printed(run), printed(run, "error"), run.ending.code]).toEqual([
      real.stdout,
      real.stderr,
      real.status,
    ]);
    expect(printed(await run.trace())).toBe(real.stdout);
  });

  test("Python reads, sleeps, clears the screen and exits", async () => {
    const source = `import os, sys, time, helper
os.system("cls"); time.sleep(100)
print(input("Name? "), helper.twice(int(sys.stdin.readline())), repr(open(sys.argv[1]).read()), sys.stdin.read() == "", "é👻")
sys.exit("over")`;
    const files = [...FILES, { path: "helper.py", text: "def twice(n): return 2 * n" }];
    const run = await runtime.runConsole(python(source, files), {
      input: ["Ada", "3"],
      endsInput: true,
      args: ["map.txt"],
    });
    expect(printed(run)).toBe("\x1b[H\x1b[2JName? Ada 6 '***\\n*@*\\n' True é👻\n");
    expect([printed(run, "error"), run.ending, run.error]).toEqual([
      "over\n",
      { kind: "exited", code: 1 },
      undefined,
    ]);
  });

  test.each([
    python(
      'import random, time\nn = random.random(), time.time(), list({"a", "b", "c"})\nwhile True:\n  try: print(n, input("? "))\n  except: print("caught")',
    ),
    javascript(
      'const n = [Math.random(), Date.now()], b = Buffer.alloc(9)\nfor (;;) try { process.stdout.write("? "); require("fs").readSync(0, b); console.log(n) } catch { console.log("caught") }',
    ),
  ])("$language waits for a line, and goes on as it began", async (code) => {
    const [first, second, other] = await Promise.all(
      [
        [["a"], 1],
        [["a", "b"], 1],
        [["a"], 2],
      ].map(([input, seed]) => runtime.runConsole(code, { input, seed, startTime: 1e12 })),
    );
    expect(first.ending).toBeUndefined();
    expect(printed(first)).toMatch(/^\? .*\n\? $/);
    expect(second.pieces.slice(0, 3)).toEqual(first.pieces);
    expect(printed(other)).not.toBe(printed(first));
  });

  test.each([
    [
      python,
      "helper.py",
      'import helper, sys\nprint(helper.n, open("left", "a").tell())\nhelper.n += 1; open("left", "a").write("x"); sys.stdout = None; print = None',
      "n = 0",
      "0 0\n",
    ],
    [
      javascript,
      "helper.js",
      'console.log(require("./helper").n++, typeof left); left = console.log = 1',
      "exports.n = 0",
      "0 undefined\n",
    ],
  ])("a run leaves nothing behind for the next (%#)", async (code, path, source, text, output) => {
    for (const _ of [1, 2])
      expect(printed(await runtime.runConsole(code(source, [{ path, text }])))).toBe(output);
  });
});

describe("bots", () => {
  test.each(["starter.py", "starter.mjs", "tutorial/search.py", "tutorial/best_order.py"])(
    "%s wins",
    async (file) => {
      const { played, fault } = await bot({
        ...codeOf(`bots/${file}`),
        given: [{ path: "search.py", text: sourceOf(codeOf("bots/tutorial/search.py")) }],
      });
      expect([played.moves.join(""), fault]).toEqual(["RRR", undefined]);
    },
  );

  test.each([
    [python('print("hello")'), "unknown-move"],
    [python('print("R")'), "ended-early"],
    [python('while True: print("U")'), "too-many-moves"],
    [python("while True: input()"), "silent"],
    [javascript("null.x"), "crashed"],
    [javascript('process.stdout.write("RRR")'), undefined],
  ])("%j ends with the fault %s", async (code, fault) => {
    expect((await bot(code)).fault?.code).toBe(fault);
  });

  test.each([
    python('def up():\n  return "U"\nprint("R", end="")\nprint(up(), end="")\nprint()\nprint("RR")'),
    javascript(
      'function up() {\n  return "U" }\nprocess.stdout.write("R")\nprocess.stdout.write(up())\nconsole.log()\nconsole.log("RR")',
    ),
  ])("each move and bump in $language leads to the line that printed it", async (code) => {
    const run = await bot(code);
    const trace = await run.trace();
    const lines = (steps) => steps.map((step) => trace.at(step).line);
    expect([lines(trace.moveSteps), lines(trace.bumpSteps), run.bumps]).toEqual([[3, 6, 6], [4], [1]]);
    expect(
      [trace.moveSteps[0], trace.moveSteps[0] + 1, trace.lastStep].map((step) => trace.at(step).moves),
    ).toEqual([0, 1, 3]);
  });
});

describe("stepping", () => {
  test.each([python(""), python("x = ("), javascript(""), javascript("x = (")])(
    "%j has only an end",
    async (code) => {
      const trace = await (await runtime.runConsole(code)).trace();
      expect([trace.lastStep, (await trace.variablesAt(0)).flat()]).toEqual([0, []]);
    },
  );

  test.each([
    [
      python(
        "def add(cells, n):\n  cells.append((n, 0))\n  return n\nqueue = []\nfor i in range(500):\n  add(queue, i)\nprint(len(queue))",
      ),
      "tuple",
    ],
    [
      javascript(
        "function add(cells, n) {\n  cells.push([n, 0])\n  return n }\nconst queue = []\nfor (let i = 0; i < 500; i++)\n  add(queue, i)\nconsole.log(queue.length)",
      ),
      "Array",
    ],
  ])("shows the line, the stack and the variables at any step (%#)", async (code, type) => {
    const trace = await (await runtime.runConsole(code)).trace();
    const last = trace.previousAt(linesOf(code, 3), trace.lastStep);
    expect(trace.at(last)).toEqual({
      file: code.entry,
      line: 3,
      depth: 2,
      pieces: 0,
      moves: 0,
      stack: [
        { name: "", file: code.entry, line: 6 },
        { name: "add", file: code.entry, line: 3 },
      ],
    });
    const [main, add] = (await trace.variablesAt(last)).map(named);
    expect(Object.keys(main)).toEqual(["queue", "i"]);
    expect([add.n, add.cells.size, add.cells.items[499]]).toEqual([
      499,
      500,
      { kind: "list", type, size: 2, items: [499, 0] },
    ]);
    const first = trace.nextAt(linesOf(code, 2, 3), 0);
    expect(named((await trace.variablesAt(first))[1]).cells.size).toBe(0);
    expect([trace.at(trace.pieces[0].step).line, trace.nextAt(linesOf(code, 3), last)]).toEqual([
      7,
      undefined,
    ]);
    expect(trace.at(trace.lastStep)).toEqual({ stack: [{ name: "" }], pieces: 1, depth: 1, moves: 0 });
    expect(named((await trace.variablesAt(trace.lastStep))[0]).queue.size).toBe(500);
  });

  test.each([
    python(
      "big = list(range(10**5)); ring = []; ring.append(ring)\ndef f(n):\n  return f(n - 1) if n else 1 / n\nf(100)",
    ),
    javascript(
      "const big = Array(1e5).fill(0), ring = []; ring.push(ring)\nfunction f(n) {\n  return n ? f(n - 1) : null.x }\nf(100)",
    ),
  ])("ends where $language crashed, with bounded values", async (code) => {
    const trace = await (await runtime.runConsole(code)).trace();
    const { line, depth, stack } = trace.at(trace.lastStep);
    const calls = (await trace.variablesAt(trace.lastStep)).map(named);
    expect([line, depth, stack.length, calls.length, calls.at(-1).n]).toEqual([3, 102, 30, 30, 0]);
    expect([calls[0].big.size, calls[0].big.items.length, calls[0].ring.items[0].kind]).toEqual([
      1e5,
      1000,
      "other",
    ]);
  });
});

describe("errors", () => {
  test.each([
    [python("x = 1\nif x\n  pass"), "syntax", 2, /colon/],
    [python("if 1:\nprint(1)"), "syntax", 2, /indented/],
    [python("x = 1\nif x = 1:\n  pass"), "syntax", 2, /==/],
    [python("print(“a”)"), "syntax", 1, /word processor/],
    [python("def f():\n  return cuont\nf()"), "crash", 2, /The name cuont does not exist/],
    [python('\nprint("a" + 1)'), "crash", 2, /mixes text and a number/],
    [python("n = 0\ndef f():\n  n += 1\nf()"), "crash", 3, /global n/],
    [python("seen = set()\nseen.add([1, 2])"), "crash", 2, /tuple/],
    [python("import random\nrandom.choice([1])[0]\n"), "crash", 2, undefined],
    [python("if 1:\n  pass\nelse if 2:\n  pass"), "syntax", 3, /elif/],
    [python("n = 1\nn++"), "syntax", 2, /\+= 1/],
    [python("if 1 && 2:\n  pass"), "syntax", 1, /and, or, not/],
    [python('if "a && b" # c || d\n  pass'), "syntax", 1, /colon/],
    [python('print("Treasure/8\\")'), "syntax", 1, /backslash/],
    [python('bot.move("R")'), "crash", 1, /Write import bot/],
    [javascript("if (1) {}\nelif (2) {}"), "syntax", 2, /else if/],
    [javascript("if (1 and 2) {}"), "syntax", 1, /&&/],
    [javascript('console.log("this and that" 1)'), "syntax", 1, /cannot read/],
    [javascript('print("Hello")'), "crash", 1, /console\.log/],
    [python("[0] * 10**10"), "crash", 1, /256 MiB/],
    [python('open("big", "w").write("x" * 2**25)'), "crash", 1, /16 MiB/],
    [javascript('require("fs").writeFileSync("big", Buffer.alloc(2 ** 25))'), "crash", 1, /16 MiB/],
    [
      javascript('const fs = require("fs")\nfs.writeSync(fs.openSync("a", "w"), "x", 2 ** 30)'),
      "crash",
      2,
      /16 MiB/,
    ],
    [javascript('const fs = require("fs")\nfs.watch(".")'), "crash", 2, /common parts of Node/],
    [python("import numpy"), "crash", 1, /no module numpy/],
    [python("def f():\n  f()\nf()"), "recursion", 2, /calling itself/],
    [python('while True:\n  print("again" * 99)'), "output", 2, /never ends/],
    [javascript("if (1) {\n  console.log(1)\n\n"), "syntax", 2, /still open/],
    [javascript('import fs from "fs"\nlet a\nlet a'), "syntax", 3, /declared twice/],
    [javascript("const a = 1\na = 2"), "crash", 2, /with let/],
    [javascript("const grid = [[]]\nfunction f() { return 1 }\ngrid[f()][0]"), "crash", 3, /is undefined/],
    [
      javascript("async function main() {\n  await 1\n  cuont++\n}\nmain()"),
      "crash",
      3,
      /The name cuont does not exist/,
    ],
    [javascript('\nimport ask from "prompt-sync"'), "crash", 2, /no module prompt-sync/],
    [javascript('await 1\nrequire("fs")'), "crash", 2, /cannot use require/],
    [javascript('prompt("Name?")'), "crash", 1, /web pages/],
    [javascript("function f() {\n  f()\n}\nf()"), "recursion", 2, /calling itself/],
    [javascript('for (;;)\n  console.log("again".repeat(99))'), "output", 2, /never ends/],
  ])("%j is explained", async (code, kind, line, advice) => {
    const { error } = await runtime.runConsole(code);
    expect(error).toMatchObject({ kind, line, advice: advice && expect.stringMatching(advice) });
  });

  test.each([
    python(
      "def f():\n  return 1\nfor _ in range(2):\n  while True:\n    try: f()\n    except: pass\n    n = 1",
    ),
    javascript(
      "function f() {\n  return 1 }\nfor (const _ of [1, 2])\n  while (true) {\n    try { f() }\n    catch {}\n    let n = 1 }",
    ),
  ])("an endless loop in $language is shown where it turns, whatever it catches", async (code) => {
    const { error, ending } = await impatientRuntime.runConsole(code);
    expect([ending.kind, error]).toMatchObject(["timed-out", { kind: "endless", line: 4, lastLine: 7 }]);
  });

  test("a loop that a stray ; has emptied is named as that", async () => {
    const { error } = await impatientRuntime.runConsole(
      javascript("let n = 0;\nwhile (n < 3); {\n  n++;\n}"),
    );
    expect(error).toMatchObject({ line: 2, advice: expect.stringContaining("Remove the ;") });
  });
});

test.each(['require("crypto")', "process.stdin.setRawMode(true)"])(
  "a program that needs more of Node, as in %s, gets no mark and not 0",
  async (source) => {
    const assignment = await ASSIGNMENTS.stones.load();
    const program = runtime.program(javascript(source));
    await expect(
      markProgram({ assignment, program, seed: "1", jobs: 1, timeoutMilliseconds: 60_000 }),
    ).rejects.toThrow("a library that it does not have here");
  },
);

describe.runIf(isInstalled("python3"))("marks", () => {
  const MAP = { path: "map.txt", text: readFileSync("levels/pacman/courtyard.txt", "utf8") };
  const verdicts = ({ tasks }) =>
    tasks.flatMap(({ checks }) => checks.map(({ status, finding }) => [status, finding?.cause]));

  const optionsFor = async (game) => ({
    assignment: await ASSIGNMENTS[game].load(),
    seed: "1",
    anyOrder: true,
    map: "argument",
    timeoutMilliseconds: 60_000,
  });
  const isFull = ({ tasks }) => tasks.every(({ score, max }) => score === max);

  async function markInApp(game, code) {
    const program = runtime.program(code);
    const marking = await markProgram({ ...(await optionsFor(game)), program, jobs: 1 });
    const run = marking.runs.findLast(({ input }) => input.length > 0);
    expect(printed(await (await program.repeat(run)).trace())).toBe(run.output);
    return marking;
  }

  test("equal the terminal's for a program with a mistake", async () => {
    const source = sourceOf(codeOf(learner("stones.py"))).replace(
      "values[0] + values[1]",
      "values[0] - values[1]",
    );
    const folder = scratchFolder();
    writeFileSync(join(folder, "stones.py"), source);
    const options = await optionsFor("stones");
    const inTerminal = await withProgram({ command: ["python3", "stones.py"], folder }, host, (program) =>
      markProgram({ ...options, program, jobs: 2 }),
    );
    const inApp = await markInApp("stones", python(source, [MAP]));
    expect(verdicts(inApp)).toEqual(verdicts(inTerminal));
    expect(isFull(inApp)).toBe(false);
  });

  // The tests in tests/classroom give these programs full marks in a terminal.
  test.each([
    ["stones", "stones.cjs"],
    ["pacman", "pacman.py"],
  ])("are full for %s in %s, as in a terminal", async (game, file) => {
    const marking = await markInApp(game, { ...codeOf(learner(file)), given: [MAP] });
    expect(verdicts(marking).filter(([status]) => status !== "passed")).toEqual([]);
    expect(isFull(marking)).toBe(true);
  });
});

describe.each([
  [
    "Python",
    python,
    [
      'import sys\nline = input("Odd or even? odd, even: ")\n',
      'sys.exit("Wrong")',
      'raise ValueError("Wrong")',
      'print(2 * int(line))\ninput("More? ")',
      "pass",
    ],
  ],
  [
    "JavaScript",
    javascript,
    [
      'const ask = (text) => { process.stdout.write(text); const all = Buffer.alloc(99); return all.toString("utf8", 0, require("fs").readSync(0, all)); };\nconst line = ask("Odd or even? odd, even: ");\n',
      'console.error("Wrong"); process.exit(1);',
      'throw new Error("Wrong");',
      'console.log(2 * line); ask("More? ");',
      "",
    ],
  ],
])("an assignment file in %s", (_, codeIn, [ask, refuse, crash, double, nothing]) => {
  const REFUSAL = [{ input: ["x"], errors: ["Wrong"], exitCode: "nonzero" }];
  const PARITY = [
    { input: [4], lines: ["even"] },
    { input: [7], lines: ["odd"] },
  ];
  test.each([
    ["a refusal passes", refuse, REFUSAL, 100],
    ["a crash is no refusal", crash, REFUSAL, 0],
    [
      "a dialogue stops in the middle",
      double,
      [{ dialogue: [{ type: 21 }, { see: 42 }, { waits: true }] }],
      100,
    ],
    ["a dialogue notices an end", nothing, [{ dialogue: [{ type: 21 }, { waits: true }] }], 0],
    ["a prompt is no answer", nothing, PARITY, 0],
    [
      "prompts can be ignored",
      double,
      [{ input: [21, ""], expect: 42, pattern: "^42$", ignore: "prompts" }],
      100,
    ],
  ])("%s", async (_name, rest, cases, correctness) => {
    const { totals } = await markProgram({
      assignment: unwrap(parseAssignment(oneTask(...cases), "a.yaml")),
      program: runtime.program(codeIn(ask + rest)),
      seed: "1",
      jobs: 1,
      timeoutMilliseconds: 20_000,
    });
    expect(totals.correctness).toBe(correctness);
  });
});
