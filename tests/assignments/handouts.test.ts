import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { ASSIGNMENTS } from "../../src/classroom/assignments/built-in.ts";
import { handoutOf } from "../../src/classroom/assignments/handout.ts";
import * as hunts from "../../src/classroom/assignments/hunt/hunts.ts";
import { modelOf } from "../../src/classroom/assignments/models.ts";
import { SAMPLE_GAME } from "../../src/classroom/assignments/pacman/handout.ts";
import { Planner } from "../../src/classroom/assignments/pacman/scripts.ts";
import { stonesScripts } from "../../src/classroom/assignments/stones/scripts.ts";
import { DIALOGUE } from "../../src/games/stones/ui.ts";
import { openHost } from "../../src/host/host.ts";
import { isInstalled } from "../support/installed.ts";
import { rememberPacmanPlans } from "../support/remember.ts";
import { scratchFolder } from "../support/trove.ts";
import { trove } from "../support/warm.ts";
import { folderOf, markFiles } from "./mark-files.ts";

const TOOLS = { java: "javac", python: "python3", c: "gcc", javascript: "node" };
const [stones, pacman, hunt] = await Promise.all(Object.values(ASSIGNMENTS).map(({ load }) => load()));
const sheetOf = async (assignment, language?) => (await handoutOf(assignment, language)).sheet;

const host = openHost();
afterAll(() => host.close());
rememberPacmanPlans();

const ALL_HUNTS = hunts.huntsFor("1");
/** The hunts about the number of robots, which the starters check, and some for every other check. */
const FEWER_HUNTS = ALL_HUNTS.filter(
  ({ check }, index) => check === "robotLimit" || check !== ALL_HUNTS[index + 1]?.check,
);

/** Java and Node are slow to start, and each hunt is a start. */
function chooseHuntsFor(language) {
  const spy = vi.spyOn(hunts, "huntsFor").mockReturnValue(language === "python" ? ALL_HUNTS : FEWER_HUNTS);
  onTestFinished(() => spy.mockRestore());
}

describe.each([stones, pacman, hunt])("$title", (assignment) => {
  const { name, scheme, starterLanguages } = assignment;

  test("the sheet explains every check, under its own task and in the marker's order", () => {
    const template = readFileSync(`src/classroom/assignments/${name}/sheet.md`, "utf8");
    const tasks = [...template.matchAll(/^### Task \d: (.*)\n([\s\S]*?)(?=^##)/gm)].map(([, task, text]) => [
      task,
      [...text.matchAll(/{{! checks (.*) }}/g)].flatMap(([, checks]) => checks.split(" ")).sort(),
    ]);
    const wanted = [...new Set(Object.values(scheme).map(([task]) => task))].map((task) => [
      task,
      Object.keys(scheme)
        .filter((check) => scheme[check][0] === task)
        .sort(),
    ]);
    expect(tasks).toEqual(wanted);
  });

  test("the sheet states the terms that it is given", async () => {
    const [[check, [task, , title]]] = Object.entries(scheme);
    const sheet = await sheetOf({
      ...assignment,
      name: "course/week 3.yaml",
      scheme: { [check]: [task, 12.5, title] },
      formula: { inOrder: false, mostForDesign: 0, mostBonus: 0, percentOffADay: 7 },
      review: undefined,
    });
    expect(sheet).toContain(`| ${task} | 12.5 | ${title} (12.5). |`);
    expect(sheet).toContain("You lose 7% of your mark");
    expect(sheet).toContain('trove mark "week 3.yaml"\n');
    expect(sheet).not.toMatch(/Banned|design\W* mark|bonus|tasks in order/);
  });

  test.for(starterLanguages)("the %s starter runs, and earns under 30", async (language, { skip }) => {
    const { sheet, files } = await handoutOf(assignment, language);
    expect(sheet).not.toMatch(/{{|``(?!`)(?<!```)|```text\n\n|\n\n\n/);
    for (const { path } of files.filter(({ path }) => /^(stones|pacman|hunt)\./i.test(path)))
      expect(sheet).toContain(`Write your program in \`${path}\``);
    skip(!isInstalled(TOOLS[language]));
    if (assignment === hunt) chooseHuntsFor(language);
    const { status, correctness, totals, compileErrors } = await markFiles(assignment, files, host);
    expect({ status, compileErrors }).toEqual({ status: "marked" });
    expect(correctness).toBeGreaterThan(0);
    expect(totals.anyOrder).toBeLessThan(30);
  });

  test("no model answer is in the app", async () => {
    const [{ text }] = (await modelOf(assignment)).files.filter(({ path }) =>
      /^(Place|pacman|hunt)\./.test(path),
    );
    const [sign] = /moveStoneTo|print_map_and_positions|read_wishlist/.exec(text);
    const isIn = (folder) =>
      readdirSync(folder, { recursive: true })
        .filter((path) => path.endsWith(".js"))
        .some((path) => readFileSync(join(folder, path), "utf8").includes(sign));
    expect([isIn("dist/node"), isIn("dist/web")]).toEqual([true, false]);
  });
});

test("the sheet of Stones has every text that the marker compares, and what Java needs", async () => {
  const { invalidMaxMoves, ...compared } = DIALOGUE;
  for (const language of stones.starterLanguages) {
    const [tasks] = (await sheetOf(stones, language)).split("## The tasks")[1].split("## Marks");
    for (const text of Object.values(compared)) expect(tasks).toContain(text);
  }
  const sheet = await sheetOf(stones, "java");
  const { classes, uiClass, banned } = stones.review;
  for (const name of [...classes, uiClass, "toString()", "turn()", "isOver()", "play()"])
    expect(sheet).toContain(`\`${name}\``);
  for (const feature of banned) expect(sheet).toMatch(new RegExp(`^- ${feature}`, "im"));
  expect(await sheetOf(stones, "python")).not.toMatch(/Banned|BlueJ|Scanner/);
});

test("the sheets say which of their rules the marker does not check", async () => {
  const unchecked = async (assignment) =>
    (await sheetOf(assignment)).split("## What is not checked")[1].split("\n## ")[0];
  expect(await unchecked(stones)).toMatch(/stays between 0 and 5.*move that changes nothing/s);
  expect(await unchecked(pacman)).toContain("You win!");
});

test("the marker keeps to the input that the sheets promise", () => {
  for (const seed of ["1", "2", "3"]) {
    for (const { input } of stonesScripts(seed))
      expect(input.join(" ")).toMatch(/^([1-9]\d* )+\w+( [lrpd])+$/);
    const { rows, columns } = new Planner(seed, []).larger([..."UDLR"]).level.grid;
    expect(Math.max(rows, columns)).toBeLessThanOrEqual(50);
  }
});

test.runIf(isInstalled("javac"))("the model of Stones earns every mark, in 150 to 200 lines", async () => {
  const { files } = await modelOf(stones);
  const options = ["--from", folderOf(files), "--json", "--seed", "1", "--timeout", "60"];
  expect(trove(["mark", "stones", ...options]).json).toMatchObject({
    status: "marked",
    correctness: 100,
    review: { findings: [], design: 50, bonus: 3 },
  });
  const lines = files.filter(({ path }) => path.endsWith(".java")).flatMap(({ text }) => text.match(/.*\n/g));
  expect(lines.length).toBeLessThanOrEqual(200);
  expect(lines.filter((line) => line.trim()).length).toBeGreaterThanOrEqual(150);
});

test.runIf(isInstalled("python3"))("the model of Pacman earns 100, and plays the sheet's game", async () => {
  const { files } = await modelOf(pacman);
  expect(await markFiles(pacman, files, host)).toMatchObject({
    status: "marked",
    correctness: 100,
    maps: { regulation: 3 },
    report: { file: "report.md" },
  });
  const cwd = folderOf([...files, { path: "small.txt", text: SAMPLE_GAME.map }]);
  const keys = [...SAMPLE_GAME.keys];
  const options = { cwd, input: `${keys.join("\n")}\n`, encoding: "utf8" };
  const { stdout } = spawnSync("python3", ["pacman.py", "small.txt"], options);
  const screen = stdout.replaceAll("\r", "").replace(/\): /g, () => `): ${keys.shift()}\n`);
  expect(await sheetOf(pacman)).toContain(`\`\`\`text\n${screen}\`\`\``);
  expect(screen).toContain("You win!");
});

test("the commands write a folder, and never replace a user's file", () => {
  const cwd = scratchFolder();
  const run = (...words) => trove(["assignment", ...words], { cwd });
  expect(run("start", "stones", "out", "--language", "Python").status).toBe(0);
  expect(readdirSync(join(cwd, "out")).sort()).toEqual(["README.md", "stones.py"]);
  expect(run("start", "stones", "java").status).toBe(0);
  const before = readdirSync(join(cwd, "java"));
  expect(before).toContain("package.bluej");
  writeFileSync(join(cwd, "java", "Game.java"), "mine");
  for (const command of ["start", "model"])
    expect(run(command, "stones", "java")).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/Nothing was written.*Game.java/),
    });
  expect(readdirSync(join(cwd, "java"))).toEqual(before);
  expect(readFileSync(join(cwd, "java", "Game.java"), "utf8")).toBe("mine");
  expect(run("start", "stones", "c", "--language", "c").stderr).toMatch(/Choose java, python or javascript/);
});
