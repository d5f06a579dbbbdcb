// The same work gets the same mark on every computer, or is flagged. 0 is for faults that are surely the student's.
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { afterAll, describe, expect, test } from "vitest";
import { parseAssignment } from "../../src/classroom/assignments/file/assignment.ts";
import { finalMark } from "../../src/classroom/marking/final-mark.ts";
import { unwrap } from "../../src/core/problem.ts";
import { openHost } from "../../src/host/host.ts";
import { openSubmission } from "../../src/host/intake/download.ts";
import { assess } from "../../src/host/intake/mark.ts";
import { scratchFolder, trove } from "../support/trove.ts";

const installed = (tool) => spawnSync(tool, ["--version"]).status === 0;
const host = openHost({ sandbox: "if-possible" });
afterAll(() => host.close());

const assignmentText = (one) =>
  JSON.stringify({
    trovekit: "assignment",
    version: 1,
    title: "Hello",
    tasks: [{ name: "Greets", marks: 10, cases: [one] }],
  });

/** The correctness, or the reason for the flag. */
async function outcome(files, { timeoutMilliseconds = 60_000, hidden = false } = {}) {
  const assignment = unwrap(
    parseAssignment(assignmentText({ input: [], expect: "Hello\n", hidden }), "a.json"),
  );
  const settings = { assignment, command: [], seed: "1", jobs: 1, timeoutMilliseconds };
  const result = await assess(await openSubmission(scratchFolder(files), false), settings, host);
  const { reason, totals } = finalMark(result);
  return reason ?? totals.correctness;
}
const flagged = (reason) => expect.stringMatching(reason);

describe.runIf(installed("javac"))("Java", () => {
  const main = (body, head = "") => ({
    "Main.java": `${head}\npublic class Main { public static void main(String[] a) { ${body} } }`,
  });

  test.each([
    ["a method of a later JDK", main("java.util.List.of(1).getMiddle();"), flagged(/getMiddle.*JDK \d+/)],
    ["a class of a later JDK or a library", main('StdOut.println("Hello");'), flagged(/StdOut.*JDK \d+/)],
    ["a missing library", main("", "import acm.program.*;"), flagged(/package acm\.program/)],
    ["a misspelt method", main('"a".lenght();'), 0],
    ["a forgotten import", main("Random dice;"), 0],
    ["a method missing from its own class", main("new Main().greet();"), 0],
  ])("%s", async (_, files, wanted) => expect(await outcome(files)).toEqual(wanted));

  test("a library is used, but no JAR stands in for the student's own class", async () => {
    const greeter = 'public class Greeter { public static void greet() { System.out.println("Hello"); } }';
    const folder = scratchFolder({ "Greeter.java": greeter, "acm/Greeter.java": `package acm; ${greeter}` });
    execFileSync("javac", ["Greeter.java", "acm/Greeter.java"], { cwd: folder });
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
    const words = ["mark", "a.json", "--json", "--timeout", "60", "--", "java", "Main.java"];
    expect(trove(words, { cwd: scratchFolder(files), env }).json.correctness).toBe(100);
  });
});

describe.runIf(installed("python3"))("Python", () => {
  const hello = (first) => ({ "hello.py": `${first}\nprint("Hello")\n` });

  test.each([
    ["import getpass; getpass.getuser()", 100],
    ["import time; assert time.tzname[0] == 'UTC'; open('a', 'w').write('\u{1F600}')", 100],
    ["import math; math.added_in_future()", flagged(/newer version .* Python 3\.\d+.*added_in_future/)],
    ["from itertools import added_in_future", flagged(/newer version .* Python 3\.\d+/)],
    ["import sys\nif not sys.stdin.isatty(): sys.exit()", flagged(/isatty.*real terminal/)],
    ["import os; os.get_terminal_size()", flagged(/real terminal/)],
    ["import sys; sys.stdin.isatty()", 100],
    ["None.upper()", 0],
    ["if True print(1)", 0],
  ])("%s", async (line, wanted) => expect(await outcome(hello(line))).toEqual(wanted));

  test.skipIf(process.platform === "win32")("clearing the screen with a command does nothing", async () => {
    expect(await outcome(hello('import subprocess; subprocess.run("clear", check=True)'))).toBe(100);
  });

  test("newer syntax is run or flagged", async () => {
    expect(`${await outcome(hello("type Name = str"))}`).toMatch(/^100$|newer Python .* Python 3\.\d+/);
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

describe.runIf(installed("gcc") && installed("g++"))("C", () => {
  const GREET = '#include <stdio.h>\nvoid greet(void) { int new = 1; puts("Hello"); }\n';
  test.each([
    [
      "an inline function",
      { "a.c": `${GREET.replace("void g", "inline void g")}int main() { greet(); }` },
      100,
    ],
    ["C beside C++", { "greet.c": GREET, "a.cpp": 'extern "C" void greet();\nint main() { greet(); }' }, 100],
    ["another compiler's function", { "a.c": "int main() { clrscreen(); }" }, flagged(/clrscreen.*gcc \d+/)],
    ["a misspelt function", { "a.c": `${GREET}int main() { gret(); }` }, 0],
  ])("%s", async (_, files, wanted) => expect(await outcome(files)).toEqual(wanted));
});

test("work whose every case timed out is flagged", async () => {
  expect(await outcome({ "a.js": "for (;;);" }, { timeoutMilliseconds: 200 })).toMatch(/Every run timed out/);
});
