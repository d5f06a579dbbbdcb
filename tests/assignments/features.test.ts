import { expect, test } from "vitest";
import { parseAssignment } from "../../src/classroom/assignments/file/assignment.ts";
import { reviewFeatures } from "../../src/classroom/review/any-language.ts";
import { FEATURES } from "../../src/classroom/review/review.ts";
import { fileOf } from "./support.ts";
import { markFiles, oneTask } from "./work-support.ts";

const ALL = [...FEATURES, "sorted()", "sort()", "Math.max()", "import os", "import java.util"];
const inJava = (members) => `class A { ${members} }`;

test.each([
  ["a.py", "# for sorted(x)\nprint('while sorted()')\nif __name__ == '__main__': pass", []],
  ["a.py", "y = sorted(x)", ["sorted()", "arrays"]],
  ["a.py", "def sort(x): return x\nsort(1)", ["functions"]],
  ["a.py", "def sort(x): x.sort()", ["functions", "sort()"]],
  ["a.py", "def main():\n  while 1: break", ["loops", "while", "break"]],
  ["a.py", "print(sum(x for x in y))", ["loops", "for", "comprehensions"]],
  ["a.py", "def a(): b()\ndef b(*n): a()", ["functions", "recursion", "varargs"]],
  [
    "a.py",
    "class A(B):\n  def sorted(self): return sorted(self)",
    ["class", "inheritance", "functions", "sorted()", "arrays"],
  ],
  ["a.py", "class A():\n  def f(self): self.f()", ["class", "functions", "recursion"]],
  [
    "a.py",
    "from os.path import join\ntry: f = lambda: 1 if a else 2\nexcept E: pass",
    ["imports", "import os", "exceptions", "lambda", "if"],
  ],
  [
    "a.js",
    "const f = (n) => n ? f(n - 1) : Math.max(1)",
    ["functions", "lambda", "if", "recursion", "Math.max()"],
  ],
  ["a.js", "switch (a) { case 1: break }\ndo {} while (a)", ["loops", "while"]],
  [
    "a.js",
    "require('node:os'); for (const a of [1]) b?.sort()",
    ["imports", "import os", "loops", "for", "arrays", "sort()"],
  ],
  ["a.js", "class A extends B { f() { throw 1 } }", ["class", "inheritance", "functions", "exceptions"]],
  [
    "A.java",
    inJava("int f(int n) { return n < 1 ? Math.max(1, 2) : f(n - 1); }"),
    ["class", "functions", "if", "recursion", "Math.max()"],
  ],
  [
    "A.java",
    inJava("void f() { f(1); } void f(int n) { for (;;) break; }"),
    ["class", "functions", "loops", "for", "break"],
  ],
  [
    "A.java",
    `import java.util.Arrays; ${inJava("public static void main(String[] a) { Arrays.sort(a); }")}`,
    ["class", "imports", "import java.util", "arrays", "sort()"],
  ],
])("%s: %j uses %j", async (path, text, used) => {
  const { findings } = await reviewFeatures([{ path, text }], { banned: ALL, inAnyLanguage: true });
  expect(new Set(findings.map(({ rule }) => rule))).toEqual(new Set(used));
  const { missing = [] } = await reviewFeatures([{ path, text }], {
    required: [...used, "global"],
    inAnyLanguage: true,
  });
  expect(missing).toEqual(["global"]);
});

test("a ban and a missing feature flag the work, and change no mark", async () => {
  const { verdicts, flags } = await markFiles(
    { "a.js": "function least(all) {\n  return all.sort()[0];\n}" },
    oneTask([{ code: "console.log(least([2, 1]))", expect: "1\n" }]),
    { language: "javascript", banned: ["sort()"], required: "loops" },
  );
  expect(verdicts).toEqual(["passed"]);
  expect(flags).toEqual([
    "It uses what the assignment bans: sort() (a.js, line 2).",
    "It does not use what the assignment requires: loops.",
  ]);
});

test("a word that is no feature is refused, so that a slip bans nothing in silence", () => {
  const { problem } = parseAssignment(fileOf(oneTask([{ expect: "" }]), { banned: ["sorted"] }), "a.yaml");
  expect(problem.message).toContain("a call with its brackets, such as sorted()");
});
