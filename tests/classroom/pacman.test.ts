import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { Planner } from "../../src/classroom/marking/pacman/scripts.ts";
import { DIRECTIONS } from "../../src/core/grid.ts";
import { regulationMisses } from "../../src/games/pacman/regulation.ts";
import { scratchFolder } from "../support/trove.ts";
import { markInProcess, markWithSeeds } from "./in-process.ts";
import { learner, mark, outcome, pacman } from "./marking.ts";
import { script } from "./processes.ts";

const LOAD = "Loading and printing";

function expectFull(marking) {
  expect(outcome(marking).causes).toBe("");
  expect(marking.totals.correctness).toBe(100);
}

const expectFullMarks = async (command, options = {}) => expectFull(await mark("pacman", command, options));

describe("a correct program gets 100", () => {
  test.each([
    [""],
    ["spaced from-one banners crlf"],
    ["same-line prints-on-p x-y own-menu pauses"],
    ["clears dots needs-start"],
    ["rulers"],
    ["grid spanish"],
    ["lists"],
    ["clears-mid-row"],
    ["banners asks-once"],
  ])("%s", async (habits) => {
    for (const marking of await markWithSeeds("pacman", habits)) expectFull(marking);
  });

  test.each([["asks-once"], ["asks-each-time"], ["asks-each-time needs-start"]])(
    "with no {map}: %s",
    (habits) => expectFullMarks([process.execPath, learner("pacman.cjs"), ...habits.split(" ")]),
  );

  test("with keys in lower case only when asked", async () => {
    expectFull(await markInProcess("pacman", "small-keys", { lowerCase: true }));
    for (const habits of ["small-keys", "small-keys needs-start"]) {
      expect(outcome(await markInProcess("pacman", habits)).causes).toMatch(/^.*mark with --lower-case\.$/);
    }
    expect(outcome(await markInProcess("pacman", "", { lowerCase: true })).causes).toMatch(/only capital/);
  });

  test("with a fixed file name, in a copy that leaves the folder as it was", async () => {
    const folder = scratchFolder();
    mkdirSync(join(folder, "maps"));
    writeFileSync(join(folder, "maps/level.txt"), "my own map");
    writeFileSync(join(folder, "main.cjs"), readFileSync(learner("pacman.cjs")));
    const options = { folder, copy: true, mapName: "maps/level.txt" };
    await expectFullMarks([process.execPath, "main.cjs", "fixed-name"], options);
    expect(readFileSync(join(folder, "maps/level.txt"), "utf8")).toBe("my own map");
    expect(readdirSync(folder).sort()).toEqual(["main.cjs", "maps"]);
  });
});

describe("one mistake fails its own task only", () => {
  test.each([
    ["no-last-row", LOAD, /row is missing/, []],
    ["twelve-wide", LOAD, /./, []],
    ["no-print", LOAD, /P does not print/, []],
    ["stale-print", LOAD, /as it was at the start/, []],
    ["uneven-count", "Positions", /not printed/, []],
    ["no-pacman-position", "Positions", /Pacman's position/, []],
    ["skips-a-ghost", "Positions", /not printed/, []],
    ["menu-lacks-left", "Menu", /lacks Move Left \(L\)\./, []],
    ["no-menu", "Menu", /lacks Start/, []],
    ["no-left", "Moving", /L does not move Pacman left/, ["Restart", "Winning"]],
    ["up-goes-down", "Moving", /U /, ["Restart", "Winning"]],
    ["leaves-trail", "Moving", /more than once/, ["Walls", "De-ghosts", "Restart", "Winning"]],
    ["walks-through-walls", "Walls", /into a wall/, []],
    ["steps-before-looking", "Walls", /into a wall/, []],
    ["de-ghost-on-top", "De-ghosts", /# hides Pacman/, ["Restart", "Winning"]],
    ["ghost-vanishes", "De-ghosts", /is a # from then on/, []],
    ["de-ghost-wiped", "De-ghosts", /is a # from then on/, []],
    ["de-ghost-blocks", "De-ghosts", /does not step on to the #/, ["Restart", "Winning"]],
    ["ghost-blocks", "De-ghosts", /does not step on to the \$/, ["Restart", "Winning"]],
    ["counts-de-ghosts", "De-ghosts", /too early/, ["Restart", "Winning"]],
    ["no-restart", "Restart", /S does not bring back/, []],
    ["restart-keeps-ghosts", "Restart", /S does not bring back/, []],
    ["restart-keeps-count", "Restart", /too early/, []],
    ["wins-early", "Winning", /1 ghost left/, ["Restart"]],
    ["moves-after-win", "Winning", /still changes/, []],
    ["quits-on-win", "Winning", /should go on/, ["Restart"]],
    ["ignores-end", "Ending", /goes on after E/, []],
  ])("%s", async (mistake, task, cause, mayBlock) => {
    for (const { failed, blocked, blockers, causes } of (await markWithSeeds("pacman", mistake)).map(
      outcome,
    )) {
      expect(failed).toEqual([task]);
      expect(causes).toMatch(cause);
      expect(mayBlock).toEqual(expect.arrayContaining(blocked));
      expect([task]).toEqual(expect.arrayContaining(blockers));
    }
  });
});

test.each([
  ["transposed", /^The map is printed with its rows and columns swapped\.$/],
  ["fixed-name", /give that with --map-name/],
])("a map that is not found has its cause named: %s", async (mistake, cause) => {
  expect(outcome(await markInProcess("pacman", mistake)).causes).toMatch(cause);
});

describe("no undeserved marks", () => {
  const printing = (text) => script(`process.stdout.write(${JSON.stringify(text)})`);

  test("for doing nothing, or for a menu alone", async () => {
    for (const text of ["", "Start (S) Print (P) Up (U) Down (D) Left (L) Right (R) End (E)"]) {
      expect((await mark("pacman", [...printing(text), "{map}"])).totals.correctness).toBe(0);
    }
  });

  test("for a map of its own, though it is told how to take the marker's", async () => {
    const marking = await mark("pacman", printing("*****\n*@ $*\n*****\n"));
    expect(marking.totals.correctness).toBe(0);
    expect(outcome(marking).causes).toMatch(/put \{map\} in the command/);
  });

  test("for printing the file", async () => {
    const command = [...script("console.log(require('fs').readFileSync(process.argv[1], 'utf8'))"), "{map}"];
    expect((await mark("pacman", command)).tasks.map(({ score }) => score)).toEqual([
      10, 0, 0, 0, 0, 0, 0, 0, 0,
    ]);
  });

  test("for a stored game, even of the right map", async () => {
    const { runs } = await mark("pacman", pacman());
    for (const seed of [process.env.TEST_SEED ?? "1", "another"]) {
      expect(
        (await mark("pacman", [...printing(runs[0].output), "{map}"], { seed })).totals.correctness,
      ).toBe(0);
    }
  });
});

test("every seed has its plans, on regulation maps", () => {
  for (let seed = 0; seed < 25; seed++) {
    const planner = new Planner(String(seed));
    const working = [DIRECTIONS, DIRECTIONS.slice(1), ["L", "R"], ["U", "R"], ["D"]];
    const plans = [
      planner.firstLook(),
      planner.straight("R", true),
      ...DIRECTIONS.map((direction) => planner.straight(direction)),
      ...working.flatMap((directions) => [planner.walls(directions), planner.touch(directions)]),
    ];
    expect(plans.flatMap(({ level }) => regulationMisses(level))).toEqual([]);
  }
});
