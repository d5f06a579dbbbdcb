import { spawnSync } from "node:child_process";
import { chmodSync, cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { isInstalled } from "../support/installed.ts";
import { scratchFolder } from "../support/trove.ts";
import { trove } from "../support/warm.ts";
import { withCases } from "./support.ts";

const GREETER = `const fs = require("fs");
function ask(prompt) {
  fs.writeSync(1, prompt);
  let line = "";
  for (const byte = Buffer.alloc(1); fs.readSync(0, byte) && byte[0] !== 10; ) line += byte;
  return line;
}
const name = ask("Name? ");
console.log(name === "clock" ? Date.now() : \`Hello, \${name}.\`);
if (name === "save") fs.writeFileSync("out.txt", fs.readFileSync("in.txt", "utf8").toUpperCase());
if (name === "link") fs.symlinkSync(process.argv[2], "out.txt");
`;
const MODEL = ["--", process.execPath, "model.cjs"];
const RECORDED = withCases(
  '- input: [Ada]\n  expect: "Name? Hello, Ada.\\n"\n- input: [secret]\n  hidden: true\n  expect: "Name? Hello, secret.\\n"\n',
);

function course(files = {}) {
  const cwd = scratchFolder({ "model.cjs": GREETER, ...files });
  return {
    cwd,
    run: (args, input = "") => trove(args, { cwd, input }),
    read: (name) => readFileSync(join(cwd, name), "utf8"),
  };
}

test("from the example to a marked students' copy", () => {
  const { run, read } = course();
  expect(run(["assignment", "new", "a.yaml"]).status).toBe(0);
  expect(run(["assignment", "new", "a.yaml"]).stderr).toContain("already exists");
  expect(run(["mark", "a.yaml", ...MODEL])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/line \d+.*trove record/),
  });
  expect(run(["record", "a.yaml"]).stderr).toContain("Name the model answer");
  const before = read("a.yaml");
  expect(run(["record", "a.yaml", ...MODEL]).stdout).toContain("4 cases recorded");
  expect(read("a.yaml").replace(/^ +expect: .*\n/gm, "")).toBe(before);
  expect(run(["assignment", "students", "a.yaml", "a.yaml"]).stderr).toContain("not overwritten");
  run(["assignment", "students", "a.yaml", "copy.yaml"]);
  expect(read("copy.yaml")).not.toContain("Zoe");
  expect(run(["mark", "copy.yaml", "--json"]).json).toMatchObject({ status: "marked", correctness: 100 });
});

test("recording shows what it replaces, keeps the old file, and refuses what varies", () => {
  const text = withCases(
    "- input: [save]\n  expect: old\n  files: { in.txt: abc }\n  writes:\n    out.txt:\n- input: [clock]\n",
  ).replaceAll("\n", "\r\n");
  const { run, read } = course({ "a.yaml": text });
  const { status, stdout, stderr } = run(["record", "a.yaml", ...MODEL]);
  expect(status).toBe(1);
  expect(stdout).toContain("  - old\n  + Name? Hello, save.\n");
  expect(stderr).toMatch(/a\.yaml, line 13: .*varies/);
  expect(read("a.yaml")).toBe(
    text.replace("old", '"Name? Hello, save.\\n"').replace("out.txt:", 'out.txt: "ABC"'),
  );
  expect(read("a.yaml.bak")).toBe(text);
});

test("recording tells of input that is too long or too short", () => {
  const strict = 'if (name === "") throw "EOFError";';
  const { run } = course({
    "a.yaml": withCases("- input: [1,50]\n- input: []\n- input: [Ada]\n"),
    "model.cjs": GREETER + strict,
  });
  expect(
    run(["record", "a.yaml", ...MODEL])
      .stderr.trim()
      .split("\n"),
  ).toEqual([
    expect.stringMatching(/^warning: a\.yaml, line 8: .* ends before "50" is typed/),
    expect.stringMatching(/^error: .* more input than the case has\. Give a line for each question/),
  ]);
});

test.each(["class", "class.zip", "model.cjs"])("%s in a command's place is pointed to its option", (work) => {
  const { cwd, run } = course({ "a.yaml": RECORDED, "class.zip": "" });
  mkdirSync(join(cwd, "class"));
  expect(run(["mark", "a.yaml", work])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/--from .*--each /),
  });
});

test("a case is recorded by playing it", () => {
  const { run, read } = course({ "a.yaml": RECORDED });
  expect(run(["record", "a.yaml", "--play", "--name", "Played", ...MODEL], "007\n").stdout).toContain(
    "Name? 007\nHello, 007.\n",
  );
  expect(read("a.yaml")).toBe(
    `${RECORDED}      - name: "Played"\n        input: ["007"]\n        expect: "Name? Hello, 007.\\n"\n`,
  );
});

const JAR = GREETER.replace(
  /const name = [\s\S]*/,
  `for (let room = 10; room > 0; ) {
  const line = ask("Marbles? ");
  if (line === "") throw new Error("no input");
  if (line < 0) console.error("Too small");
  else console.log("Room for", (room -= line));
}
`,
);

test.each([
  [["--dialogue"], "-1\n10\n", ['type: "10"', 'see: "Room for 0"', "ends: true"]],
  [[], "-1\n3\n", ['type: "3"', 'see: "Room for 7"', "waits: true"]],
])("a dialogue is recorded by playing it, with %j and %j", (flags, typed, last) => {
  const text = `model: model.cjs\n${withCases("")}`;
  const { run, read } = course({ "a.yaml": text, "model.cjs": JAR });
  expect(run(["record", "a.yaml", "--play", ...flags], typed).stdout).toContain("a dialogue of 5 steps");
  const steps = ['type: "-1"', 'see: "Too small"', ...last].map((step) => `          - ${step}\n`);
  expect(read("a.yaml")).toBe(`${text}      - dialogue:\n${steps.join("")}`);
});

test("check passes a sound file, and its bundle is marked without the files beside it", () => {
  const text = `${withCases("- input: [Ada]\n  expect: Hello, Ada.\n")}ignore: prompts\nmodel: model.cjs\nstarter: main.js\n`;
  const { cwd, run } = course({ "a.yaml": text, "main.js": "// Your work\n" });
  expect(run(["assignment", "check", "a.yaml"])).toMatchObject({
    status: 0,
    stdout:
      "The model answer gets 100.\nAn empty program gets 0.\nThe starter gets 0.\n\na.yaml is ready to hand out.\n",
  });
  expect(run(["assignment", "bundle", "a.yaml", "a.yaml"]).status).toBe(2);
  run(["assignment", "bundle", "a.yaml", "one.yaml"]);
  rmSync(join(cwd, "main.js"));
  expect(run(["mark", "one.yaml", "--json", ...MODEL]).json.correctness).toBe(100);
});

test.each([
  [
    '- input: [Ada]\n  hidden: true\n  expect: "Hello, Ada.\\n"\n',
    "",
    /error: a\.yaml, line 8: The model answer fails .*ignore: prompts/,
  ],
  ["- input: [Ada]\n  lines: []\n", "", /error: a\.yaml: An empty program gets full marks/],
  ["- input: [Ada]\n  lines: [Ada]\n", "starter: model.cjs\n", /error: a\.yaml: The starter gets full marks/],
])("check refuses %j with %j", (cases, more, message) => {
  const { run } = course({ "a.yaml": `${withCases(cases)}model: model.cjs\n${more}` });
  expect(run(["assignment", "check", "a.yaml"])).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(message),
  });
});

test.skipIf(process.platform === "win32")("neither a file handed in nor a link counts as written", () => {
  const outside = join(scratchFolder({ "o.txt": "ABC" }), "o.txt");
  const one = (name) => `- { input: [${name}], args: [${outside}], lines: [], writes: { out.txt: ABC } }\n`;
  const { run } = course({ "a.yaml": withCases(one("Ada") + one("link")), "out.txt": "ABC" });
  const { checks } = run(["mark", "a.yaml", "--json", ...MODEL]).json.tasks[0];
  expect(checks.map(({ cause }) => cause)).toEqual(
    Array(2).fill('The program does not write the file "out.txt".'),
  );
});

test("a class is marked again once the file has changed, and its pages keep a hidden case hidden", () => {
  const { cwd, run, read } = course({ "a.yaml": RECORDED });
  cpSync(join(cwd, "model.cjs"), join(cwd, "class/ada/main.cjs"));
  const correctness = () =>
    run(["mark", "a.yaml", "--each", "class", "--no-sandbox", "--reports", "pages", "--json"]).json
      .submissions[0].correctness;
  expect(correctness()).toBe(100);
  writeFileSync(join(cwd, "a.yaml"), RECORDED.replace("Hello, secret", "Howdy, secret"));
  expect(correctness()).toBe(50);
  expect(read("pages/ada.html")).toContain("Hidden case 1");
  expect(read("pages/ada.html")).not.toMatch(/secret|Howdy|hidden-1/);
});

test.skipIf(!isInstalled("python3")).each([
  [0, 'print("The sum is", int(input("A? ")) + int(input("B? ")))'],
  [1, "def area(width, height):\n    return width * height\n\nprint(area(int(input()), 2))"],
  [2, 'while int(input("Age? ")) < 0:\n    print("Too small")\nprint("Thank you")'],
])("example %i of the manual passes its check without a warning", (index, answer) => {
  const examples = [...readFileSync("docs/assignments.md", "utf8").matchAll(/```yaml\n([\s\S]*?)```/g)];
  const { run } = course({ "a.yaml": examples[index][1], "answer.py": answer });
  expect(run(["assignment", "check", "a.yaml", "--from", "answer.py"]).stdout).toBe(
    "The model answer gets 100.\nAn empty program gets 0.\n\na.yaml is ready to hand out.\n",
  );
});

test.runIf(isInstalled("javac"))("the model answer of the example has full marks", () => {
  const { json } = trove(["mark", "assignment.yaml", "--from", "model", "--no-sandbox", "--json"], {
    cwd: resolve("examples", "receipt"),
  });
  expect(json).toMatchObject({ status: "marked", correctness: 100 });
});

describe.skipIf(process.platform !== "linux")("the Gradescope autograder", () => {
  function autograder(assignment, files = {}) {
    const { cwd: root, run, read } = course({ "a.yaml": RECORDED, ...files });
    run(["assignment", "gradescope", assignment, "a.zip"]);
    for (const [name, bytes] of Object.entries(unzipSync(readFileSync(join(root, "a.zip"))))) {
      mkdirSync(dirname(join(root, "source", name)), { recursive: true });
      writeFileSync(join(root, "source", name), bytes);
    }
    cpSync(join(root, "source/run_autograder"), join(root, "run_autograder"));
    chmodSync(root, 0o755);
    function grade(name, text) {
      rmSync(join(root, "submission"), { recursive: true, force: true });
      mkdirSync(join(root, "submission"));
      if (name) writeFileSync(join(root, "submission", name), text);
      expect(spawnSync("bash", [join(root, "run_autograder")], { encoding: "utf8" })).toMatchObject({
        status: 0,
        stderr: "",
      });
      return JSON.parse(read("results/results.json"));
    }
    return { root, grade };
  }

  test.skipIf(!isInstalled("gcc"))("marks a right program, a wrong one, a broken one and nothing", () => {
    const { root, grade } = autograder("a.yaml");
    const inC = (word, first = "") =>
      `#include <stdio.h>\nint main(void) { char name[99]; ${first} printf("Name? "); scanf("%98s", name); printf("${word}, %s.\\n", name); }`;
    const right = inC("Hello", 'freopen("/dev/stdin", "r", stdin);');
    expect(grade("main.c", right)).toMatchObject({
      score: 100,
      tests: [{ score: 10, max_score: 10 }],
    });
    const wrong = grade(
      "main.c",
      inC("Hi", `if (fopen("${root}/source/assignment.yaml", "r")) puts("opened");`),
    );
    expect(wrong).toMatchObject({ score: 0, tests: [{ status: "failed" }] });
    expect(JSON.stringify(wrong)).not.toContain("secret");
    // Only root can become another user.
    expect(wrong.tests[0].output.includes("opened")).toBe(process.getuid() !== 0);
    expect(grade("main.c", inC("Hello", "oops"))).toMatchObject({
      score: 0,
      output: expect.stringContaining("main.c, line 2"),
    });
    expect(grade().tests).toMatchObject([{ name: "Not marked yet" }]);
  });

  test("holds a dialogue, with a hidden text from a file beside the assignment", () => {
    const cases =
      "- dialogue: [{ type: -1 }, { see: Too small }, { waits: true }]\n- hidden: true\n  dialogue: [{ type: 3 }, { see: { file: 2.out } }]\n";
    const { root, grade } = autograder("a.yaml", { "a.yaml": withCases(cases), "2.out": "secret\n" });
    rmSync(join(root, "2.out"));
    const results = grade("jar.cjs", JAR);
    expect(results.score).toBe(50);
    expect(JSON.stringify(results)).not.toContain("secret");
  });

  test.skipIf(!isInstalled("python3"))("marks Stones", () => {
    const { root, grade } = autograder("stones");
    expect(existsSync(join(root, "source/setup.sh"))).toBe(true);
    expect(grade("stones.py", readFileSync("tests/classroom/learners/stones.py")).score).toBe(100);
  });
});
