import { describe, expect, test } from "vitest";
import { joinerFor } from "../../src/classroom/code/join.ts";
import { findingLines } from "../../src/classroom/reports/feedback.ts";
import { isInstalled } from "../support/installed.ts";
import { markFiles, oneTask } from "./work-support.ts";

/** The lines of the student's file that are left for the test. */
async function keptOf(language, lines, code) {
  const home = { path: language === "python" ? "a.py" : "a.js", text: lines.join("\n") };
  const [{ text }] = (await joinerFor(language)).join(home, [home], code).files;
  const joined = text.split("\n");
  return lines.filter((line, index) => joined[index] === line);
}

describe("what is left of a program without its main", () => {
  // A line that starts with "-" must go, and every other must stay on its line.
  test.each([
    ["python", "f()", ["def f(): return RATE", "RATE = 2", "-print(f())", "-main()"]],
    ["python", "list(f())", ["def f(): pass", "-list = [1]"]],
    ["python", "f(1)", ["def f(w): return w", "-w = int(input())", "-result = f(w)"]],
    ["python", "f()", ["def f():", "    total = 0", "    return total", "-total = f()"]],
    ["python", "f()", ["T = {}", 'T["a"] = 1', "for i in range(3):", "    T[i] = i", "def f(): return T"]],
    [
      "python",
      "f()",
      ["n = 0", "def f():", "    global n", "    n += 1", "-f()", "-while input():", "-    n += 1"],
    ],
    ["python", "f()", ["xs = []", "def f(): return xs", "-x = input()", "-xs.append(x)", "-xs.append(1)"]],
    ["python", "f()", ["T = []", "def load(): T.append(1)", "def f(): return T", "load()"]],
    ["python", "f()", ["def ask(): return input()", "def f(): return name", "-name = ask()"]],
    ["python", "p = P()\nprint(p)", ["class P:", "    made = 0", "-p = P()", "-p.made += 1"]],
    [
      "python",
      "f()",
      ["def f():", "    yield", "    return K", "K = 1", "-if __name__ == '__main__':", "-    K = 2"],
    ],
    [
      "python",
      "f()",
      ["try:", "    from math import tau", "except ImportError:", "    tau = 6", "def f(): return tau"],
    ],
    [
      "python",
      "f()",
      ["D = 1", "def g(x=D): pass", "def f(): pass", "import sys", "sys.setrecursionlimit(9999)"],
    ],
    ["javascript", "f()", ["const K = 2", "const f = () => K", "-console.log(f())", "-main()"]],
    ["javascript", "f(1)", ["function f(n) { return n }", "-const n = require('fs').readFileSync(0)"]],
    [
      "javascript",
      "new P()",
      ["function P() {}", "P.prototype.a = 1", "Object.assign(P.prototype, {})", "-new P()"],
    ],
    ["javascript", "f()", ["let n = 0", "function f() { n++ }", "-f()", "-rl.on('line', () => n++)"]],
    ["javascript", "f()", ["export const K = 1", "export function f() { return K }", "-await f()"]],
    ["javascript", "f()", ["const g = () => 1", "function f() {}", "module.exports = { f, g }"]],
  ])("%s, %j: %j", async (language, code, marked) => {
    const lines = marked.map((line) => line.replace(/^-/, ""));
    expect(await keptOf(language, lines, code)).toEqual(marked.filter((line) => !line.startsWith("-")));
  });
});

describe.skipIf(!isInstalled("python3"))("code cases in Python", () => {
  const python = { language: "python" };

  test("an unguarded main and debug prints cost nothing, and a mistake costs only its case", async () => {
    const shapes = [
      "from units import SCALE",
      "def table():\n    print('building')\n    return [1]",
      "TABLE = table()",
      "def area(w, h):\n    return w * h * SCALE * TABLE[0]",
      "def perimiter(w, h): pass",
      "def show(w):\n    print(w)",
      "def half(w):\n    return w / 0",
      "def main():\n    print(area(int(input('Width? ')), 2))",
      "main()",
    ];
    const files = {
      "shapes.py": shapes.join("\n"),
      "units.py": "SCALE = 1\nprint('loaded', input())",
      "box.py": "class Box:\n    size = 4\nprint(Box())",
    };
    const cases = [
      { code: "print(area(2, 3), Box.size)", expect: "6 4\n" },
      { code: "from shapes import area\nprint(area(1, 1))", expect: "1\n" },
      { code: "print(perimeter(2, 3))", expect: "10\n" },
      { code: "print(show(2))", expect: "2\n" },
      { code: "print(half(2))", expect: "1\n" },
      { code: "print(area(2, 3)", expect: "6\n" },
    ];
    const result = await markFiles(files, oneTask(cases), python);
    expect(result.verdicts).toEqual([
      "passed",
      "passed",
      expect.stringContaining('The test uses "perimeter", but your program has nothing with that name'),
      expect.stringContaining("The call gives None"),
      expect.stringContaining("ZeroDivisionError"),
      expect.stringContaining("SyntaxError"),
    ]);
    expect(result.flags).toEqual([]);
    const { finding } = result.tasks[0].checks[4];
    expect(finding.run.errorOutput).toMatch(
      /In the test:\n +print\(half\(2\)\)[\s\S]*shapes.py", line 12, in half/,
    );
    expect(finding.run.errorOutput).not.toMatch(/trove_|runpy/);
    expect(findingLines(finding, result.options).join("\n")).toMatch(/Test +print\(half\(2\)\)/);
  });

  test("a week of programs: one that is missing or broken costs only its own task", async () => {
    const task = (main, one) => ({ name: main, main, marks: 1, cases: [one] });
    const { verdicts, flags } = await markFiles(
      {
        "week/Hello.py": "print('Hi', input())",
        "week/sums.py": "def add(a, b): return a + b",
        "week/jar.py": "print(",
      },
      [
        task("hello.py", { input: ["Ada"], expect: "Hi Ada\n" }),
        task("sums.py", { code: "print(add(1, 2))", expect: "3\n" }),
        task("jar.py", { expect: "jar\n" }),
        task("gone.py", { expect: "gone\n" }),
      ],
      python,
    );
    expect(verdicts).toEqual([
      "passed",
      "passed",
      expect.stringContaining("does not build: week/jar.py, line 1"),
      'This task needs "gone.py", and there is no file with that name.',
    ]);
    expect(flags).toEqual([]);
  });

  test("with a command, a supplied file replaces the student's copy", async () => {
    const { verdicts } = await markFiles(
      { "a.py": "from keys import N\ndef f(): return N\nprint(f())", "keys.py": "N = 0" },
      oneTask([{ expect: "7\n" }, { code: "print(f() + 1)", expect: "8\n" }]),
      { ...python, supplied: { "keys.py": "N = 7" } },
      { command: ["python3", "a.py"] },
    );
    expect(verdicts).toEqual(["passed", "passed"]);
  });

  test("a source file that every case gives is part of the program", async () => {
    const files = { "keys.py": "N = 7" };
    const { verdicts } = await markFiles(
      { "a.py": "import keys\nprint(keys.N)" },
      oneTask([{ files, expect: "7\n" }]),
    );
    expect(verdicts).toEqual(["passed"]);
  });

  test("work in another language is told so", async () => {
    const result = await markFiles({ "a.js": "f()" }, oneTask([{ code: "f()", expect: "" }]), python);
    expect(result.tasks).toBeUndefined();
    expect(result.flags).toEqual(["The work is in JavaScript, but it must be written in Python."]);
  });
});

describe("code cases in JavaScript", () => {
  const cases = [
    { code: "console.log(area(2, 3), new Box().size)", expect: "6 4\n" },
    { code: "console.log(await perimeter(2, 3))", expect: "10\n" },
  ];
  const ASKS =
    'readline.createInterface({ input: process.stdin }).question("Width? ", (w) => console.log(area(w, 2)))';

  test.each([
    [
      "exports nothing",
      "a.js",
      `const readline = require("readline")\nconst area = (w, h) => w * h\n${ASKS}`,
    ],
    [
      "is a module",
      "a.mjs",
      `import readline from "readline"\nexport default function area(w, h) { return w * h }\n${ASKS}`,
    ],
    ["only exports", "a.js", "exports.area = (w, h) => w * h\nclass Box { size = 4 }\nconsole.log('debug')"],
  ])("a file that %s", async (_, name, text) => {
    const files = {
      [name]: text,
      ...(!text.includes("Box") && { "box.js": "class Box { size = 4 }\nconsole.log(1)" }),
    };
    const { verdicts, runs } = await markFiles(files, oneTask(cases), { language: "javascript" });
    expect(verdicts).toEqual(["passed", expect.stringContaining('The test uses "perimeter"')]);
    expect(runs[1].errorOutput).not.toMatch(/trove[B_]|start\.cjs/);
  });
});
