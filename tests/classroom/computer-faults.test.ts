// The same work gets the same mark on every computer, or is flagged. 0 is for faults that are surely the student's.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { parseAssignment } from "../../src/classroom/assignments/file/assignment.ts";
import { finalMark } from "../../src/classroom/marking/final-mark.ts";
import { foreignPath } from "../../src/classroom/marking/foreign-path.ts";
import { unwrap } from "../../src/core/problem.ts";
import { openHost } from "../../src/host/host.ts";
import { openSubmission } from "../../src/host/intake/download.ts";
import { assess } from "../../src/host/intake/mark.ts";
import { isInstalled } from "../support/installed.ts";
import { scratchFolder, trove } from "../support/trove.ts";
import { QUICK_JAVAC, QUICK_JVM, useOneJavac } from "./quick-java.ts";

const host = openHost({ sandbox: "if-possible" });
afterAll(() => host.close());

const assignmentText = (one) =>
  JSON.stringify({
    trovekit: "assignment",
    version: 1,
    title: "Hello",
    language: one.code && "javascript",
    tasks: [{ name: "Greets", marks: 10, cases: [one] }],
  });

/** The correctness, or the reason for the flag. */
async function outcome(files, { timeoutMilliseconds = 60_000, hidden = false, code } = {}) {
  const assignment = unwrap(
    parseAssignment(assignmentText({ input: [], expect: "Hello\n", hidden, code }), "a.json"),
  );
  const settings = { assignment, command: [], seed: "1", jobs: 1, timeoutMilliseconds };
  const result = await assess(await openSubmission(scratchFolder(files), false), settings, host);
  const { reason, totals } = finalMark(result);
  return reason ?? totals.correctness;
}
const flagged = (reason) => expect.stringMatching(reason);

describe.runIf(isInstalled("javac"))("Java", () => {
  beforeAll(() => useOneJavac(host));
  const main = (body, head = "") => ({
    "Main.java": `${head}\npublic class Main { public static void main(String[] a) { ${body} } }`,
  });

  test.each([
    ["a method of a later JDK", main("java.util.List.of(1).getMiddle();"), flagged(/getMiddle.*JDK \d+/)],
    ["a class of a later JDK or a library", main('StdOut.println("Hello");'), flagged(/StdOut.*JDK \d+/)],
    [
      "arguments that a later JDK may take",
      main('"abc".indexOf("b", 0, 2, 1); "a".trim(1); new String(1, 2);'),
      flagged(/JDK \d+: no suitable method found for indexOf/),
    ],
    ["wrong arguments for its own method", main('"a".trim(1); main(1, 2);'), 0],
    ["wrong arguments for its own constructor", main("new A(1, 2);", "class A { A() {} A(int a) {} }"), 0],
    ["a missing library", main("", "import acm.program.*;"), flagged(/package acm\.program/)],
    ["a misspelt method", main('"a".lenght();'), 0],
    ["a forgotten import", main("Random dice;"), 0],
    ["a method missing from its own class", main("new Main().greet();"), 0],
  ])("%s", async (_, files, wanted) => expect(await outcome(files)).toEqual(wanted));

  test("a library is used, but no JAR stands in for the student's own class", async () => {
    const greeter = 'public class Greeter { public static void greet() { System.out.println("Hello"); } }';
    const folder = scratchFolder({ "Greeter.java": greeter, "acm/Greeter.java": `package acm; ${greeter}` });
    execFileSync("javac", [...QUICK_JAVAC, "Greeter.java", "acm/Greeter.java"], { cwd: folder });
    const jar = (path) => ({ "lib/a.jar": zipSync({ [path]: readFileSync(join(folder, path)) }) });
    expect(await outcome({ ...main("acm.Greeter.greet();"), ...jar("acm/Greeter.class") })).toBe(100);
    expect(await outcome({ ...main("Greeter.greet();"), ...jar("Greeter.class") })).toMatch(/uses Greeter/);
  });

  test("a command of your own has English number formats on a German computer", () => {
    const files = {
      ...main('System.out.printf("%.1f", 1.5);'),
      "a.json": assignmentText({ input: [], expect: "1.5" }),
    };
    const env = { JAVA_TOOL_OPTIONS: "-Duser.language=de -Duser.country=DE" };
    const words = ["mark", "a.json", "--json", "--timeout", "60", "--", "java", ...QUICK_JVM, "Main.java"];
    expect(trove(words, { cwd: scratchFolder(files), env }).json.correctness).toBe(100);
  });
});

describe.runIf(isInstalled("python3"))("Python", () => {
  const hello = (first) => ({ "hello.py": `${first}\nprint("Hello")\n` });

  test.each([
    ["import getpass; getpass.getuser()", 100],
    ["import time; assert time.tzname[0] == 'UTC'; open('a', 'w').write('\u{1F600}')", 100],
    ["import math; math.added_in_future()", flagged(/newer version .* Python 3\.\d+.*added_in_future/)],
    ["from itertools import added_in_future", flagged(/newer version .* Python 3\.\d+/)],
    ["import sys\nif not sys.stdin.isatty(): sys.exit()", flagged(/isatty.*real terminal/)],
    ["import os; os.get_terminal_size()", flagged(/real terminal/)],
    ["import sys; sys.stdin.isatty()", 100],
    ["import random; random.trinomialvariate()", flagged(/newer version/)],
    ["'a'.strip(added_in_future=1)", flagged(/newer version/)],
    ["import locale; locale.setlocale(locale.LC_ALL, 'xx_YY.nothing')", flagged(/language settings/)],
    ["import os; os.environ['MY_FOLDER']", flagged(/environment variable/)],
    ["b'caf\\xe9'.decode()", flagged(/another encoding/)],
    ["try: import not_here\nexcept ImportError: exit('Install it')", flagged(/module not_here.*Python 3/)],
    ["try: import not_here\nexcept ImportError: pass", 100],
    ["'a'.uper()", 0],
    ["def greet(): pass\ngreet(name=1)", 0],
    ["None.upper()", 0],
    ["if True print(1)", 0],
  ])("%s", async (line, wanted) => expect(await outcome(hello(line))).toEqual(wanted));

  test.skipIf(process.platform === "win32")("clearing the screen with a command does nothing", async () => {
    expect(await outcome(hello('import subprocess; subprocess.run("clear", check=True)'))).toBe(100);
  });

  test("newer syntax is run or flagged", async () => {
    expect(`${await outcome(hello("type Name = str"))}`).toMatch(/^100$|newer Python .* Python 3\.\d+/);
  });

  test("an annotation that names its own class is run or flagged", async () => {
    const node = "class Node:\n  def link(self, other: Node): pass";
    expect(`${await outcome(hello(node))}`).toMatch(/^100$|newer version .* Python 3\.\d+/);
  });

  test("a name missing from the student's own module is their mistake", async () => {
    expect(await outcome({ ...hello("import words\nwords.greet()"), "words.py": "X = 1" })).toBe(0);
  });

  test("a flag does not quote a hidden case's run", async () => {
    const reason = await outcome(hello("import math; math.secret_input_here()"), { hidden: true });
    expect(reason).toMatch(/newer version/);
    expect(reason).not.toContain("secret");
  });
});

describe.runIf(isInstalled("gcc") && isInstalled("g++"))("C", () => {
  const GREET = '#include <stdio.h>\nvoid greet(void) { int new = 1; puts("Hello"); }\n';
  // A failed C++ build is tried again with these headers, which are slow to read. The compiler finds empty ones first.
  const EMPTY_HEADERS = { string: "", vector: "", limits: "", algorithm: "", cmath: "" };
  test.each([
    [
      "an inline function",
      { "a.c": `${GREET.replace("void g", "inline void g")}int main() { greet(); }` },
      100,
    ],
    [
      "C beside C++",
      { ...EMPTY_HEADERS, "greet.c": GREET, "a.cpp": 'extern "C" void greet();\nint main() { greet(); }' },
      100,
    ],
    ["another compiler's function", { "a.c": "int main() { clrscreen(); }" }, flagged(/clrscreen.*gcc \d+/)],
    ["a course's header", { "a.c": '#include "cs50.h"\nint main() {}' }, flagged(/cs50\.h.*gcc \d+/)],
    [
      "a later library",
      { "a.cpp": "namespace std {}\nint main() { std::later::one; }" },
      flagged(/later.*g\+\+/),
    ],
    ["a misspelt function", { "a.c": `${GREET}int main() { gret(); }` }, 0],
  ])("%s", async (_, files, wanted) => expect(await outcome(files)).toEqual(wanted));
});

describe("JavaScript", () => {
  const NEWER = flagged(/newer version than this computer's Node \d+/);
  test.each([
    ["new Set().addedLater(new Set())", NEWER],
    ["const a = new Set(); for (const x of a.addedLater(a));", NEWER],
    ["const items = new Map().values(); items.findLast(Boolean)", NEWER],
    ["Math.addedLater()", NEWER],
    ["AddedLater.now()", NEWER],
    ['const { addedLater } = require("fs"); addedLater()', NEWER],
    ['require("node:later")', NEWER],
    ["process.stdout.cursorTo(0)", flagged(/real terminal/)],
    ['"a".toUppercase()', 0],
    ["Object.kyes({})", 0],
    ['const name = "a"; name.push(1)', 0],
    ["class Dog {}\nconst dog = new Dog(); dog.wave()", 0],
    ['Console.log("a")', 0],
  ])("%s", async (line, wanted) => {
    expect(await outcome({ "a.js": `${line};\nconsole.log("Hello");` })).toEqual(wanted);
  });

  test("newer syntax is run or flagged", async () => {
    const text = '{ using nothing = null; }\nconsole.log("Hello");';
    expect(`${await outcome({ "a.js": text })}`).toMatch(/^100$|newer version .* Node \d+/);
  });

  test("a method that only the teacher's test calls is missing from the work", async () => {
    const work = { "a.js": "class Dog {}\nfunction later() { new Set().addedLater(); }" };
    expect(await outcome(work, { code: "const pet = new Dog(); pet.wave()" })).toBe(0);
    expect(await outcome(work, { code: "later()" })).toEqual(NEWER);
  });
});

describe("a path that works only on its author's computer", () => {
  const FILES = ["main.js", "helper.js", "data/words.txt"];
  const found = (path) => foreignPath({ path: "main.js", text: `open("${path}")` }, FILES);

  test.each(["data\\\\words.txt", "Data/Words.txt", "C:/work/words.txt", "/Users/ada/words.txt", "./Helper"])(
    "%s is one",
    (path) => expect(found(path)).toBe(path),
  );

  test.each(["data/words.txt", "./data/words.txt", "words.txt", "C:/other.txt", "./helper", "Main.js"])(
    "%s is not",
    (path) => expect(found(path)).toBeUndefined(),
  );

  test("is flagged where marks are lost", async () => {
    const work = { "a.js": 'require("fs").readFileSync("C:/work/words.txt")', "words.txt": "" };
    expect(await outcome(work)).toMatch(/a\.js uses the path "C:\/work\/words\.txt"/);
  });
});

test("work whose every case timed out is flagged", async () => {
  expect(await outcome({ "a.js": "for (;;);" }, { timeoutMilliseconds: 200 })).toMatch(/Every run timed out/);
});
