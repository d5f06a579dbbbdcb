import { execSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { textReport } from "../../src/classroom/reports/text.ts";
import { fileOf } from "../assignments/support.ts";
import { scratchFolder } from "../support/trove.ts";
import { trove } from "../support/warm.ts";
import { learner, pacman, stones } from "./marking.ts";
import { markInProcess } from "./pacman-in-process.ts";
import { posix } from "./processes.ts";

const marking = (game, flags, command, options = {}) =>
  trove(["mark", game, "--timeout", "60", ...flags, "--", ...command], options);

test("full marks exit with 0", () => {
  const { status, stdout, stderr } = marking("stones", [], stones());
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  expect(stdout).toContain("Correctness: 100/100");
});

test("a mistake is shown once, with both totals and a command that repeats it", () => {
  const { status, stdout } = marking("stones", [], stones("capital-m"));
  expect(status).toBe(1);
  expect(stdout.match(/Yours .*\n.*/g)).toEqual([
    `Yours    │ Enter Maximum allowed moves:·\n${" ".repeat(19)}^`,
  ]);
  expect(stdout).toContain("Correctness: 3/100 (in order 3, in any order 98)");
  if (posix)
    expect(String(execSync(/Repeat +(.*)/.exec(stdout)[1]))).toMatch(/Enter Maximum.*You lose\.\n$/s);
});

test("JSON, JUnit and Gradescope tell of the same marks", () => {
  const folder = scratchFolder();
  const flags =
    "--json --any-order --design 40 --bonus 2 --days-late 1 --junit a.xml --gradescope out/b.json";
  const { json } = marking("stones", flags.split(" "), stones("no-left"), { cwd: folder });
  expect(json.correctness).toBe(json.tasks.reduce((sum, { score }) => sum + score, 0));
  expect(json.mark).toBeCloseTo(json.correctness * 0.9 * 0.8);
  expect(json.tasks[0]).toMatchObject({
    name: "Initialisation",
    score: 5,
    max: 5,
    passed: true,
    feedback: "",
  });
  expect(json.tasks[5].feedback).toContain("blocked by Player's turn");

  const gradescope = JSON.parse(readFileSync(join(folder, "out/b.json"), "utf8"));
  expect(gradescope.score).toBe(json.mark);
  expect(gradescope.tests[2]).toEqual({
    name: "Player's turn",
    score: 7,
    max_score: 10,
    status: "failed",
    output: json.tasks[2].feedback.replace(/\n +Repeat .*/g, ""),
  });
  const lost = json.tasks.flatMap(({ checks }) => checks).filter(({ status }) => status !== "passed").length;
  const xml = readFileSync(join(folder, "a.xml"), "utf8");
  expect(xml).toContain(`failures="${lost}"`);
  expect(xml.match(/<failure /g)).toHaveLength(lost);
});

test("a Pacman run can be repeated by name, and no scratch folder is left", async () => {
  const scratch = scratchFolder();
  const env = { TMPDIR: scratch, TEMP: scratch };
  expect(textReport(await markInProcess("walks-through-walls")).join("\n")).toContain("--run walls --");
  const { stdout } = marking("pacman", ["--run", "walls"], pacman("walks-through-walls"), { env });
  expect(stdout).toMatch(/^Map\n\*{12}\n.*\nInput\n.*\nOutput\n.*The program ended\.\n$/s);
  expect(readdirSync(scratch)).toEqual([]);
});

test("Gradescope is told of a program that cannot start, and given no mark for it", () => {
  const cwd = scratchFolder();
  expect(
    marking("stones", ["--gradescope", "results.json"], ["no-such-program-anywhere"], { cwd }).status,
  ).toBe(2);
  const { score, output, tests } = JSON.parse(readFileSync(join(cwd, "results.json"), "utf8"));
  expect(score).toBeUndefined();
  expect(output).toContain("no-such-program-anywhere");
  expect(tests).toMatchObject([{ score: 0, max_score: 0 }]);
});

describe("--each", () => {
  const classOf = (submissions) => {
    const folder = scratchFolder({ "notes.txt": "not a submission" });
    for (const [name, source] of Object.entries(submissions)) {
      mkdirSync(join(folder, name));
      if (source) writeFileSync(join(folder, name, "main.cjs"), source);
    }
    return folder;
  };
  const correct = readFileSync(learner("stones.cjs"), "utf8");
  const command = [process.execPath, "main.cjs"];

  test("gives a row for each submission, however broken", () => {
    const folder = classOf({ "=ada": correct, bo: "throw new Error('Oops')", cy: "", ".git": "" });
    const { status, stdout, stderr } = marking("stones", ["--each", folder, "--seed", "7"], command);
    const [head, ...rows] = stdout.trimEnd().split("\n");
    expect(head).toMatch(/^name,correctness,mark,any_order,Initialisation,.*,note,status,reason$/);
    expect(rows).toEqual([
      "'=ada,100,100,100,5,15,10,15,15,15,15,10,,marked,",
      expect.stringMatching(/^bo,0,0,0,.*Oops/),
      expect.stringMatching(/^cy,,,,.*Cannot start/),
    ]);
    expect({ status, stderr }).toEqual({
      status: 1,
      stderr:
        'Skipped "notes.txt". It is not a folder, an archive or a source file.\n' +
        "3 submissions: 1 fully correct, 1 could not be started.\n",
    });
  });

  test("writes files and JSON", () => {
    const folder = classOf({ ada: 'console.log("Right");' });
    const tasks = [{ name: "Loops", marks: 10, cases: [{ input: [], expect: "Right\n" }] }];
    const assignment = join(scratchFolder({ "a.json": fileOf(tasks) }), "a.json");
    const flags = ["--each", ".", "--json", "--csv", "marks.csv", "--junit", "marks.xml"];
    const { status, json } = marking(assignment, flags, command, { cwd: folder });
    expect(status).toBe(0);
    expect(json.submissions).toMatchObject([{ name: "ada", correctness: 100 }]);
    expect(readFileSync(join(folder, "marks.csv"), "utf8")).toContain("\nada,100,");
    expect(readFileSync(join(folder, "marks.xml"), "utf8")).toMatch(
      /<testsuite name="ada".*classname="ada.Loops"/s,
    );
  });

  test("is bad usage if nothing starts", () => {
    const { status, stdout } = marking(
      "stones",
      ["--each", classOf({ ada: correct })],
      ["no-such-program-anywhere"],
    );
    expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  });
});

test.each([
  ["chess -- x", /stones, pacman, hunt/],
  ["stones -- no-such-program-anywhere", /no such program/],
  ["stones --design 51 -- x", /0 to 50/],
  ["stones --bonus -1 -- x", /0 to 3/],
  ["stones --days-late soon -- x", /whole number/],
  ["stones --timeout 0 -- x", /above 0/],
  ["stones --lower-case -- x", /Pacman only/],
  ["stones --csv a.csv -- x", /needs --each/],
  ["stones --each nowhere -- x", /no folder/],
  ["stones --each . -- x", /no sub-folders/],
  ["stones --junit . -- x", /not the name of a file/],
  ["pacman --from nowhere -- x", /no folder/],
  ["pacman --map-name ../map.txt -- x", /inside the program's folder/],
])("trove mark %s is refused", (words, cause) => {
  const { status, stdout, stderr } = trove(["mark", ...words.split(" ")], { cwd: scratchFolder() });
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toMatch(cause);
});
