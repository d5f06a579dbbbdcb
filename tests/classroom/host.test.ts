import { cpSync, existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import { parseAssignment } from "../../src/classroom/assignments/file/assignment.ts";
import { languageOf, languageOfFile } from "../../src/classroom/languages.ts";
import { unwrap } from "../../src/core/problem.ts";
import { openHost } from "../../src/host/host.ts";
import { host } from "../support/host.ts";
import { isInstalled } from "../support/installed.ts";
import { scratchFolder } from "../support/trove.ts";
import { trove } from "../support/warm.ts";

const hasShell = process.platform !== "win32";
afterEach(() => vi.unstubAllEnvs());

const GREETER = `trovekit: assignment
version: 1
title: Greeter
tasks:
  - name: Says hello
    marks: 10
    cases:
      - input: Ada
        lines: ["Hello, Ada"]
`;
const markJson = (folder, ...words) =>
  JSON.parse(trove(["mark", join(folder, "greeter.yaml"), "--json", "--timeout", "60", ...words]).stdout);

describe("the table of languages", () => {
  test.each([
    ["/usr/bin/python3.12", "python"],
    ["C:\\Tools\\NODE.EXE", "javascript"],
    ["gcc-13", "c"],
    ["clang++", "c++"],
    ["./pythonic", undefined],
  ])("the command %s is in %s", (name, language) => expect(languageOf([name])).toBe(language));

  test("a file's language is told by its last extension, in any letter case", () => {
    const names = ["a.PYW", "a.c++", "old.java/notes", "a.py.txt", "c"];
    expect(names.map(languageOfFile)).toEqual(["python", "c++", undefined, undefined, undefined]);
  });

  test("at most four files name C++", () => {
    const files = readdirSync("src", { recursive: true }).filter((path) => /\.(tsx?|[ch])$/.test(path));
    const naming = files.filter((path) => /\bc\+\+|\bcpp\b/i.test(readFileSync(join("src", path), "utf8")));
    expect(naming).toContain(join("classroom", "languages.ts"));
    expect(naming.length, naming.join()).toBeLessThanOrEqual(4);
  });

  test.runIf(isInstalled("python3"))("a loose ada.pyw is marked with its class", () => {
    const greets = 'print("Hello, " + input())';
    const folder = scratchFolder({ "greeter.yaml": GREETER, "class/ada.pyw": greets, "class/bo.py": greets });
    const words = ["mark", join(folder, "greeter.yaml"), "--each", join(folder, "class"), "--timeout", "60"];
    expect(trove(words).stdout).toMatch(/^ada\b.*\b100\b/m);
  });

  test.runIf(hasShell)("a new language takes one file and one line", async () => {
    const project = scratchFolder({
      "src/host/languages/shell.ts": `export const toolchain = {
        languages: ["shell"],
        entries: (sources) => sources.map((source) => ({
          source, parts: [source], home: ".", build: async () => ({ kind: "built", command: ["sh", source.path] }),
        })),
      };`,
      "class/ada.sh": 'read name; echo "Hello, $name"',
      "class/bo.sh": 'read name; echo "Bye, $name"',
    });
    for (const layer of ["core", "games", "routing", "classroom", "host"])
      cpSync(join("src", layer), join(project, "src", layer), { recursive: true });
    symlinkSync(resolve("node_modules"), join(project, "node_modules"));
    const table = join(project, "src/classroom/languages.ts");
    const line = 'shell: { title: "Shell", extensions: ["sh"], lineComment: "#", interpreters: ["sh"] },';
    writeFileSync(table, readFileSync(table, "utf8").replace("const TABLE = {", `$& ${line}`));

    const load = (path) => import(join(project, "src", path));
    const { assess } = await load("host/intake/mark.ts");
    const { openSubmission } = await load("host/intake/download.ts");
    const assignment = unwrap(parseAssignment(GREETER, "greeter.yaml"));
    const settings = { assignment, command: [], seed: "1", jobs: 1, timeoutMilliseconds: 60_000 };
    for (const [name, score] of [
      ["ada.sh", 10],
      ["bo.sh", 0],
    ]) {
      const result = await assess(await openSubmission(join(project, "class", name), false), settings, host);
      expect(result.remarks.flags).toEqual([]);
      expect(result).toMatchObject({ tasks: [{ score }], remarks: { detected: { language: "Shell" } } });
    }
  });
});

describe("the build and the review take the same program", () => {
  const greeter = (name, more = "") => `public class ${name} {
    public static void main(String[] args) {
        ${more}
        System.out.println("Hello, " + new java.util.Scanner(System.in).nextLine());
    }
}`;
  const banning = { "greeter.yaml": `${GREETER}banned: [arrays]` };
  const ARRAY = "int[] spare;";

  test.runIf(isInstalled("javac"))("Greeter.java is marked and reviewed, beside another program", () => {
    const files = { "work/Greeter.java": greeter("Greeter", ARRAY), "work/Quiz.java": greeter("Quiz") };
    const folder = scratchFolder({ ...banning, ...files });
    expect(markJson(folder, "--from", join(folder, "work"))).toMatchObject({
      correctness: 100,
      detected: { main: "Greeter.java" },
      reason: expect.stringContaining("arrays (Greeter.java, line 3)"),
    });
  });

  test.runIf(hasShell)("a command that does not tell which program it runs gets a flag", () => {
    const folder = scratchFolder({
      ...banning,
      "work/A.java": greeter("A", ARRAY),
      "work/B.java": greeter("B", "int n;"),
    });
    const command = ["sh", "-c", "read name; echo Hello, $name"];
    expect(markJson(folder, "--from", join(folder, "work"), "--", ...command)).toMatchObject({
      correctness: 100,
      reason: expect.stringMatching(/not reviewed.*A.java or B.java/),
    });
  });
});

test.runIf(hasShell)(
  "a tool that was missing is found once it is installed, and is then asked no more",
  async () => {
    const folder = scratchFolder();
    vi.stubEnv("PATH", folder);
    const find = async () => (await host.find(["new-compiler"], []))?.output;
    const install = (version) =>
      writeFileSync(join(folder, "new-compiler"), `#!/bin/sh\necho ${version}`, { mode: 0o755 });
    expect(await find()).toBeUndefined();
    install(1);
    expect(await find()).toBe("1\n");
    install(2);
    expect(await find()).toBe("1\n");
  },
);

test("closing a host removes its own files only", () => {
  const closed = openHost();
  const files = [closed, host].map((one) => one.sharedFile("hook.txt", ""));
  closed.close();
  expect(files.map(existsSync)).toEqual([false, true]);
});
