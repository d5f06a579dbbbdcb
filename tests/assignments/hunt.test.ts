import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { parseAssignment } from "../../src/classroom/assignments/file/assignment.ts";
import { handoutOf } from "../../src/classroom/assignments/handout.ts";
import { KEYWORDS, questionsFor, REFUSALS } from "../../src/classroom/assignments/hunt/dialogue.ts";
import { LARGEST_SIDE } from "../../src/classroom/assignments/hunt/fields.ts";
import { SAMPLE_GAMES } from "../../src/classroom/assignments/hunt/handout.ts";
import { huntsFor } from "../../src/classroom/assignments/hunt/hunts.ts";
import { HUNT_ASSIGNMENT } from "../../src/classroom/assignments/hunt/mark.ts";
import { HUNT_SCHEME } from "../../src/classroom/assignments/hunt/scheme.ts";
import { CannotTell } from "../../src/classroom/marking/remarks.ts";
import { unwrap } from "../../src/core/problem.ts";
import { huntLevel } from "../../src/games/hunt/level.ts";
import { isInstalled } from "../support/installed.ts";
import { rememberHunts } from "../support/remember.ts";
import { trove } from "../support/warm.ts";
import { markHunt } from "./hunt-learner.ts";
import { HEAD } from "./support.ts";

const SEEDS = Array.from(
  { length: Number(process.env.HUNT_SEEDS ?? 2) },
  (_, index) => `${process.env.TEST_SEED ?? ""}${index + 1}`,
);
const MODEL = "src/classroom/assignments/hunt/model";
const hasPython = isInstalled("python3");

rememberHunts();

const checksIn = ({ tasks }) => tasks.flatMap(({ checks }) => checks);
const withStatus = (marking, status) =>
  Object.keys(HUNT_SCHEME)
    .filter((_, index) => checksIn(marking)[index].status === status)
    .join(" ");

test.each(["plain", "last-tie", "random-ties", "chatty", "pauses", "no-traps"])(
  "a right program earns 100: %s",
  async (style) => {
    for (const seed of SEEDS) {
      const marking = await markHunt(style, seed);
      expect([
        seed,
        withStatus(marking, "failed"),
        withStatus(marking, "blocked"),
        marking.remarks.flags,
      ]).toEqual([seed, "", "", []]);
      expect(marking.remarks.notes[0]).toMatch(
        style === "no-traps"
          ? /Traps, does not work yet.* It must wait, because it is in a trap/
          : /Traps, is right/,
      );
    }
  },
);

// The slip, the checks that fail, and the only others that it may block.
test.each([
  ["straight-line", "closest", "twoRobots twoRobotsWish walls exhausted"],
  ["from-start", "closest", "twoRobots twoRobotsWish walls exhausted"],
  ["reading-order", "closest", "twoRobots twoRobotsWish walls exhausted emptyHaul"],
  [
    "from-0",
    "steps",
    "closest stops result haul anyScore wishlist timeout wishTimeout emptyHaul twoRobots twoRobotsWish walls exhausted",
  ],
  [
    "stops-early",
    "stops",
    "result haul anyScore wishlist timeout wishTimeout emptyHaul twoRobots twoRobotsWish walls exhausted",
  ],
  ["no-result", "result", "exhausted"],
  ["no-haul", "haul", "emptyHaul"],
  ["fixed-scores", "total", "anyScore"],
  ["no-negatives", "anyScore", ""],
  ["always-up", "descending", ""],
  ["no-sort", "ascending descending", "equalScores"],
  ["sorts-text", "ascending descending", "equalScores"],
  ["reverses", "equalScores", ""],
  ["groups", "equalScores", ""],
  ["crashes-last", "ends", ""],
  ["allows-1", "treasureLimit", ""],
  ["refuses-15", "treasureLimit", ""],
  ["goes-on", "treasureLimit", ""],
  ["allows-3", "robotLimit", ""],
  ["ignores-wishlist", "wishlist", "wishTimeout twoRobotsWish"],
  ["takes-unwanted", "wishlist", "wishTimeout twoRobotsWish"],
  ["refuses-exact", "wishTooLarge", "wishUnreachable"],
  ["checks-sum", "wishTooLarge", "wishUnreachable"],
  ["wrong-type", "wishTooLarge", "wishUnreachable"],
  ["allows-no-wish", "wishEmpty", ""],
  ["no-timer", "timeout", "wishTimeout emptyHaul"],
  ["step-more", "timeout", "wishTimeout emptyHaul"],
  ["step-less", "timeout", "wishTimeout emptyHaul"],
  ["late-timeout", "timeout", ""],
  ["no-timer-2", "wishTimeout", ""],
  ["no-minutes", "timeLimit", ""],
  ["allows-0", "timeLimit", ""],
  ["refuses-hour", "timeLimit", ""],
  ["sorts-nothing", "emptyHaul", ""],
  ["one-robot", "twoRobots", "twoRobotsWish"],
  ["same-target", "twoRobots", "twoRobotsWish"],
  ["first-chooses", "twoRobots", "twoRobotsWish"],
  ["same-wish", "twoRobotsWish", ""],
  ["through-walls", "walls", "exhausted wishUnreachable"],
  ["ignores-detours", "walls", "exhausted"],
  ["never-exhausted", "exhausted", ""],
  ["counts-shut-in", "wishUnreachable", ""],
])("the slip %s fails %s, and nothing else", async (slip, failing, mayBlock) => {
  for (const [index, seed] of SEEDS.entries()) {
    const marking = await markHunt(`${slip} ${index % 2 ? "last-tie" : ""}`, seed);
    const others = withStatus(marking, "blocked")
      .split(" ")
      .filter((check) => check && !mayBlock.split(" ").includes(check));
    expect([seed, withStatus(marking, "failed"), others, marking.remarks.flags]).toEqual([
      seed,
      failing,
      [],
      [],
    ]);
  }
});

test("a wrong turn is shown on the field as it was at that step", async () => {
  const { finding } = checksIn(await markHunt("from-start")).find(({ status }) => status === "failed");
  const [, step, type, row, column] = /^In step (\d+),.* the (\w+) at row (\d+), column (\d+)/.exec(
    finding.cause,
  );
  const [title, , ...rows] = finding.picture.split("\n").map((line) => line.trim().split(/ +/));
  const [, robotRow, robotColumn] = finding.screen.split("\n").at(-2).match(/\d+/g);
  expect(title.join(" ")).toBe(`The field after step ${step - 1}:`);
  expect([rows[row - 1][column], rows[robotRow - 1][robotColumn]]).toEqual([type[0], "R"]);
});

test("counting from 0 is named, and shown at the first step", async () => {
  for (const seed of SEEDS) {
    const { finding } = checksIn(await markHunt("from-0", seed)).find(({ status }) => status === "failed");
    expect(finding.cause).toMatch(/^The program counts rows and columns from 0/);
    expect(finding.picture).toMatch(/^The field at the start/);
  }
});

test("a file that starts from the hunt changes its marks and its sheet", async () => {
  const text = `${HEAD}base: hunt\ntasks: [{ name: Walls, marks: 30 }]`;
  const assignment = unwrap(parseAssignment(text, "a.yaml"));
  const { tasks } = await markHunt("never-exhausted", "1", assignment);
  expect(tasks.filter(({ score, max }) => score < max)).toMatchObject([
    { name: "Walls", score: 24, max: 30 },
  ]);
  const { sheet } = await handoutOf(assignment, "python");
  expect(sheet).toContain("| Walls | 30 |");
  expect(sheet).not.toContain("trove mark hunt");
});

test("a program that the marker cannot read is flagged", async () => {
  await expect(markHunt("silent")).rejects.toBeInstanceOf(CannotTell);
  for (const style of ["numbered", "other-word"])
    expect((await markHunt(style)).remarks.flags).toHaveLength(1);
});

test("the marker keeps to what the sheet says, and the engine refuses the same hunts", async () => {
  const { sheet } = await handoutOf(HUNT_ASSIGNMENT);
  for (const keyword of KEYWORDS) expect(sheet).toMatch(new RegExp(`^\\| \`${keyword}( 1)?: `, "m"));
  for (const word of REFUSALS) expect(sheet).toContain(`\`Refused: ${word}\``);
  expect(huntsFor("1")).not.toEqual(huntsFor("2"));
  for (const { setUp, refusal } of SEEDS.flatMap(huntsFor)) {
    expect(Math.max(setUp.grid.rows, setUp.grid.columns)).toBeLessThanOrEqual(LARGEST_SIDE);
    expect(huntLevel(setUp).ok).toBe(refusal === undefined || refusal === "time");
  }
});

test.runIf(hasPython)("the model earns 100, and plays the sheet's games", async () => {
  const { json } = trove(["mark", "hunt", "--from", MODEL, "--no-sandbox", "--json", "--timeout", "60"]);
  expect(json).toMatchObject({
    status: "marked",
    correctness: 100,
    notes: [expect.stringMatching(/Traps, is right/)],
  });
  const { sheet } = await handoutOf(HUNT_ASSIGNMENT);
  const echoing = `import builtins; read = input; builtins.input = lambda question="": print(line := read(question)) or line; exec(open("${MODEL}/hunt.py").read())`;
  for (const setUp of Object.values(SAMPLE_GAMES)) {
    const input = `${[...questionsFor(setUp).map(([, answer]) => answer), setUp.sort].join("\n")}\n`;
    const { stdout } = spawnSync("python3", ["-c", echoing], { input, encoding: "utf8" });
    expect(sheet).toContain(`\`\`\`text\n${stdout.replaceAll("\r", "")}\`\`\``);
  }
});
