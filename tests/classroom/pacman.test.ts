import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { offeredKeys } from "../../src/classroom/assignments/pacman/menu.ts";
import { findPositions } from "../../src/classroom/assignments/pacman/positions.ts";
import { Planner } from "../../src/classroom/assignments/pacman/scripts.ts";
import { stalePacman } from "../../src/classroom/assignments/pacman/stale.ts";
import { textReport } from "../../src/classroom/reports/text.ts";
import { DIRECTIONS } from "../../src/core/grid.ts";
import { regulationMisses } from "../../src/games/pacman/regulation.ts";
import { rememberPacmanPlans } from "../support/remember.ts";
import { scratchFolder } from "../support/trove.ts";
import { learner, mark, outcome, SEEDS } from "./marking.ts";
import { markInProcess, markPrinter, markWithSeeds, ownMap } from "./pacman-in-process.ts";
import { script } from "./processes.ts";

const LOAD = "Loading and printing";

rememberPacmanPlans();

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
    ["small-keys"],
    ["small-keys needs-start"],
    ["index tells-each-time"],
    ["pointer tells-each-time"],
    ["tells-each-time x-y"],
    ["pauses-at-walls confirms fragile"],
    ["pauses-always pauses spanish confirms fragile"],
    ["pauses-always menu-once prints-on-p"],
    ["menu-once no-prompt fragile pauses-at-walls"],
    ["asks-again asks-player instructions pauses"],
    ["same-or-new one-prompt"],
    ["asks-source"],
    ["menu-once prints-on-p fragile"],
    ["menu-once one-prompt same-or-new"],
    ["no-prompt asks-each-time confirms"],
    ["size-line"],
    ["chess confirms-by-word"],
    ["side-panel"],
    ["draws-cells"],
    ["y-up tells-each-time"],
    ["out-of tells-each-time"],
    ["stale-ghosts tells-touched tells-each-time"],
    ["asks-word"],
    ["lists-words"],
    ["asks-size"],
  ])("%s", async (habits) => {
    // The habits share out the seeds, unless MARK_SEEDS asks for a longer run.
    const seeds = process.env.MARK_SEEDS ? SEEDS : [SEEDS[habits.length % SEEDS.length]];
    for (const seed of seeds) expectFull(await markInProcess(habits, { seed }));
  });

  test("with no {map}, if it reads all of its input first", () =>
    expectFullMarks([process.execPath, learner("pacman.cjs"), "reads-all-first", "asks-each-time"]));

  const two = { "Map1.txt": ownMap(), "Map2.txt": ownMap() };
  test.each([
    ["", { "level.dat": ownMap() }, /argument/],
    ["opens=data/deep/first", { "data/deep/first": ownMap(), "notes.txt": "* a list\n" }, /first/],
    ["opens=MAP.TXT", { "map.txt": ownMap(), "a.c": 'fopen("MAP.TXT")' }, /file/],
    ["opens=C:\\Me\\map.txt", { "src/map.txt": ownMap(), "a.c": String.raw`"C:\\Me\\map.txt"` }, /file/],
    ["opens=levels/one.txt", { "one.txt": ownMap(), "a.py": 'join("levels", name)' }, /file/],
    ["opens=maze.txt", { "a.py": "open('maze.txt')" }, /maze/],
    ["asks-number", { "map1.txt": ownMap(), "a.py": '"Map" + n + ".txt"' }, /file/],
    ["asks-number spanish needs-start small-keys", two, /file/],
    ["asks-number one-prompt asks-player", two, /file/],
    ["asks-letter instructions", two, /file/],
    ["asks-each-time spanish asks-player pauses", two, /question/],
    ["asks-each-time needs-start", {}, /question/],
    ["asks-each-time one-prompt needs-start", {}, /question/],
    ["asks-stem", { "maps/easy.txt": ownMap() }, /question/],
    ["opens=m.txt size-line", { "m.txt": `12 12\n${ownMap()}` }, /file/],
    ["opens=m.txt needs-final-line-end", { "m.txt": ownMap().trimEnd() }, /file/],
  ])("however it gets its map: %s", async (habits, files, way) => {
    const marking = await markInProcess(habits, { files });
    expectFull(marking);
    expect(marking.remarks.detected.map).toMatch(way);
  });

  test.each([
    ["assumes-crlf", ownMap(), { "line ends": "CRLF" }],
    ["fixed-size", ownMap(14, 20), { "map size": "14 × 20" }],
  ])("but for the larger map, if it reads only files like its own: %s", async (habit, text, detected) => {
    const marking = await markInProcess(`opens=m.txt ${habit}`, { files: { "m.txt": text } });
    expect(marking.totals.correctness).toBe(97);
    expect(marking.remarks.detected).toMatchObject(detected);
  });

  test("with the teacher's answer to a question that no guess fits", async () => {
    const files = { "m.txt": ownMap() };
    await expect(markInProcess("opens=m.txt password", { files })).rejects.toMatchObject({
      reason: expect.stringMatching(/never showed/),
      screen: "Password: ",
    });
    expectFull(await markInProcess("opens=m.txt password", { files, answers: { PASSWORD: "swordfish" } }));
  });

  test("with keys in one case only, if the teacher says which", async () => {
    expectFull(await markInProcess("small-keys", { lowerCase: true }));
    const { remarks } = await markInProcess("", { lowerCase: true });
    expect(remarks.flags[0].reason).toMatch(/no key/);
  });

  test("with a fixed file name, in a copy that leaves the folder as it was", async () => {
    const folder = scratchFolder();
    mkdirSync(join(folder, "maps"));
    writeFileSync(join(folder, "maps/level.txt"), "my own map");
    writeFileSync(join(folder, "main.cjs"), readFileSync(learner("pacman.cjs")));
    const options = { folder, copy: true, mapName: "maps/level.txt" };
    await expectFullMarks([process.execPath, "main.cjs", "opens=maps/level.txt"], options);
    expect(readFileSync(join(folder, "maps/level.txt"), "utf8")).toBe("my own map");
    expect(readdirSync(folder).sort()).toEqual(["main.cjs", "maps"]);
  });
});

describe("one mistake fails its own task only", () => {
  test.each([
    ["no-last-row", LOAD, /row is missing/, []],
    ["twelve-wide", LOAD, /12 × 12 works, but one of 13 × 17/, []],
    ["twelve-to-a-row", LOAD, /12 × 12 works, but one of 13 × 17/, []],
    ["no-print", LOAD, /P does not print/, []],
    ["stale-print", LOAD, /as it was at the start/, []],
    ["uneven-count", "Positions", /not printed/, []],
    ["no-pacman-position", "Positions", /Pacman's position/, []],
    ["skips-a-ghost", "Positions", /not printed/, []],
    ["one-ghost-a-row", "Positions", /A ghost's position/, []],
    ["pacman-or-ghost", "Positions", /A ghost's position/, []],
    ["stale-position tells-each-time", "Positions", /as it was at the start/, []],
    ["stale-position tells-each-time pointer", "Positions", /as it was at the start/, []],
    ["lists skips-a-ghost", "Positions", /not printed/, []],
    ["lists no-pacman-position", "Positions", /Pacman's position/, []],
    ["lists stale-position tells-each-time", "Positions", /as it was at the start/, []],
    ["position-drifts tells-each-time", "Positions", /another position/, []],
    ["stale-ghosts tells-each-time", "Positions", /still listed/, []],
    ["draws-cells walks-through-walls", "Walls", /into a wall/, []],
    ["draws-cells full-menu-after-win", "Winning", /still offers/, []],
    ["counts-de-ghosts leaves-with-1", "De-ghosts", /too early/, ["Restart", "Winning"]],
    ["index skips-a-ghost", "Positions", /not printed/, []],
    ["ijkl", "Menu", /I for U, K for D, J for L and L for R/, []],
    ["numbers needs-start", "Menu", /1 for S/, []],
    ["reads-once", "Restart", /read the file again/, []],
    ["full-menu-after-win", "Winning", /still offers/, []],
    ["full-menu-after-win spanish", "Winning", /still offers/, []],
    ["full-menu-after-win moves-after-win prints-at-walls", "Winning", /still offers/, []],
    ["menu-lacks-left", "Menu", /does not show Move Left \(L\)\./, []],
    ["no-menu", "Menu", /does not show Start/, []],
    ["no-left", "Moving", /L does not move Pacman left/, ["Restart", "Winning"]],
    ["up-goes-down", "Moving", /U /, ["Restart", "Winning"]],
    ["leaves-trail", "Moving", /more than once/, ["Walls", "De-ghosts", "Restart", "Winning"]],
    ["walks-through-walls", "Walls", /into a wall/, []],
    ["open-top", "Walls", /into a wall/, []],
    ["wall-kills", "Walls", /into a wall, Pacman stops moving/, []],
    ["menu-as-prompt no-prompt same-line", "Winning", /still offers/, []],
    ["menu-as-prompt no-prompt same-line moves-after-win", "Winning", /still offers/, []],
    ["steps-before-looking", "Walls", /into a wall/, []],
    ["de-ghost-on-top", "De-ghosts", /# hides Pacman/, ["Restart", "Winning"]],
    ["ghost-vanishes", "De-ghosts", /must become a # and stay a #/, []],
    ["de-ghost-wiped", "De-ghosts", /must become a # and stay a #/, []],
    ["vanishes-going-left", "De-ghosts", /must become a # and stay a #/, []],
    ["vanishes-after-ghost", "De-ghosts", /must become a # and stay a #/, []],
    ["wiped-going-down", "De-ghosts", /must become a # and stay a #/, []],
    ["de-ghost-blocks", "De-ghosts", /does not step on to the #/, []],
    ["ghost-blocks", "De-ghosts", /does not step on to the \$/, ["Restart", "Winning"]],
    ["counts-de-ghosts", "De-ghosts", /too early.*a # does not count/, []],
    ["no-restart", "Restart", /S does not bring back/, []],
    ["restart-keeps-ghosts", "Restart", /S does not bring back/, []],
    ["restart-keeps-count", "Restart", /^The first game works.*count of ghosts.*too early/, []],
    ["restart-adds-count", "Restart", /^The first game works.*count of ghosts.*still changes/, []],
    ["wins-early", "Winning", /1 ghost left/, ["Restart"]],
    ["moves-after-win", "Winning", /still changes/, []],
    ["right-after-win", "Winning", /still changes/, []],
    ["six-ghosts", "Winning", /6 ghosts works, but one with 8/, []],
    ["quits-on-win", "Winning", /should go on/, ["Restart"]],
    ["ignores-end", "Ending", /goes on after E/, []],
  ])("%s", async (mistake, task, cause, mayBlock) => {
    const markings = await markWithSeeds(mistake);
    expect([...new Set(markings.map(({ totals }) => totals.correctness))]).toHaveLength(1);
    for (const { failed, blocked, blockers, causes } of markings.map(outcome)) {
      expect(failed).toEqual([task]);
      expect(causes).toMatch(cause);
      expect(mayBlock).toEqual(expect.arrayContaining(blocked));
      expect([task]).toEqual(expect.arrayContaining(blockers));
    }
  });
});

test.each([
  ["transposed", /^The map is printed with its rows and columns swapped\.$/],
  ["no-pacman", /where "@" belongs/],
  ["opens=maps/level.txt", /give that with --map-name/],
])("a map that is not found has its cause named: %s", async (mistake, cause) => {
  expect(outcome(await markInProcess(mistake)).causes).toMatch(cause);
});

test("keys that the marker cannot find are flagged, and the rest keeps its marks", async () => {
  const { remarks, totals } = await markInProcess("arrows");
  expect(remarks.flags).toMatchObject([{ screen: expect.stringContaining("The arrows steer") }]);
  expect(totals.correctness).toBe(35);
});

test("missing positions are flagged if the menu has a key that was not tried", async () => {
  expect((await markInProcess("positions-key")).reason).toMatch(/did not try: "\[A\] List addresses"/);
});

test("a map that S adds to the old one is shown whole", async () => {
  const marking = await markInProcess("appends");
  const { finding } = marking.tasks.find(({ name }) => name === "Restart").checks[0];
  expect(finding.cause).toMatch(/Empty your list of rows/);
  const rows = finding.difference.expected.split("\n");
  const table = textReport(marking).join("\n").split("Yours\n")[1].split("  Repeat")[0];
  expect(table.trimEnd().split("\n")).toHaveLength(2 * rows.length);
});

test("positions in a notation that the marker does not know are flagged", async () => {
  expect((await markInProcess("pixels")).remarks.flags[0].reason).toMatch(/numbers for the ghosts/);
  expect((await markInProcess("no-pacman-position")).remarks.flags).toEqual([]);
});

test.each([
  ["(1, 2)", false],
  ["(2, 1)", false],
  ["(1, 1)", true],
])("after a start that fits two notations, %s is stale: %s", (moved, isStale) => {
  const level = { grid: { rows: 5, columns: 5 }, start: 6, ghosts: [18] };
  const first = ["Pacman (1, 1)", "Ghost (3, 3)"];
  const lines = [`Pacman ${moved}`, first[1]];
  const positions = findPositions(
    first.join("\n"),
    { row: 1, column: 1 },
    [{ row: 3, column: 3 }],
    level.grid,
  );
  const trial = {
    plan: { level },
    reached: 2,
    stages: [{}, { rows: ["*****", "* @ *", "*   *", "*  $*", "*****"] }],
    shown: [{}, { from: 0 }],
    printout: { lines },
    textWith: () => lines,
  };
  expect(stalePacman(trial, first, positions) !== undefined).toBe(isStale);
});

test("a fixed number of ghosts costs marks only if the student's own maps have another", async () => {
  const markWith = async (...counts) => {
    const files = Object.fromEntries(counts.map((count, index) => [`m${index}.txt`, ownMap(12, 12, count)]));
    return (await markInProcess("opens=m0.txt six-ghosts", { files })).totals.correctness;
  };
  expect([await markWith(6, 6, 6), await markWith(6, 6, 7)]).toEqual([100, 96]);
});

test("Part I alone has its marks, and is not flagged", async () => {
  const { remarks, totals } = await markInProcess("part-one asks-once pauses");
  expect(remarks.flags).toEqual([]);
  expect(totals.correctness).toBe(20);
});

test.each([
  ["Nueva (S) | Mapa (P) | Arriba (U) | Abajo (D) | Izquierda (L) | Derecha (R) | Salir (E)", "SPUDLRE"],
  ["S:開始 P:表示 U:上 D:下 L:左 R:右 E:終了", "SPUDLRE"],
  ["s novo jogo, p mapa, u cima, d baixo, r direita, e sair. Qual?", "SPUDRE"],
  ["Tapez S pour jouer\nTapez P pour l'afficher\nTapez E pour finir", "SPE"],
  ["a) Nueva (S)\nb) Mapa (P)\nd) Salir (E)", "SPE"],
  ["Options: S, P, U, D, L, R, E", ""],
  ["Optionen: S, P oder E", ""],
])("a menu is read in any language and layout: %s", (text, keys) => {
  expect(offeredKeys(text.split("\n")).join("")).toBe(keys);
});

describe("no undeserved marks", () => {
  test("for doing nothing, or for a menu alone", async () => {
    for (const text of ["", "Start (S) Print (P) Up (U) Down (D) Left (L) Right (R) End (E)"]) {
      expect((await markPrinter(() => text)).totals.correctness).toBe(0);
    }
  });

  test("for a map of its own, though it is told how to take the marker's", async () => {
    const print = () => "*****\n*@  *\n*  $*\n*****\n";
    expect((await markPrinter(print)).totals.correctness).toBe(0);
    await expect(markPrinter(print, { isToldMap: false })).rejects.toThrow(/shows another map/);
  });

  test("for printing the file", async () => {
    const command = [...script("console.log(require('fs').readFileSync(process.argv[1], 'utf8'))"), "{map}"];
    expect((await mark("pacman", command)).tasks.map(({ score }) => score)).toEqual([
      10, 0, 0, 0, 0, 0, 0, 0, 0,
    ]);
  });

  test("for a stored game, even of the right map", async () => {
    const ownSeed = process.env.TEST_SEED ?? "1";
    const { runs } = await markInProcess("", { seed: ownSeed });
    for (const seed of [ownSeed, "another"]) {
      expect((await markPrinter(() => runs[0].output, { seed })).totals.correctness).toBe(0);
    }
  });
});

test("the smallest map has a plan for the walls, though its ghosts bar the way to some", () => {
  for (let seed = 0; seed < 10; seed++)
    expect(new Planner(String(seed), [{ rows: 8, columns: 8, ghosts: 8 }]).walls(DIRECTIONS).keys).not.toBe(
      "",
    );
});

test("the smallest map has room for the first look and the course", () => {
  for (let seed = 0; seed < 10; seed++) {
    const planner = new Planner(String(seed), [{ rows: 8, columns: 8, ghosts: 8 }]);
    for (const { level } of [planner.firstGame(), planner.corners(), planner.win()])
      expect(level.ghostIndex.size).toBe(8);
  }
});

test("every seed has its plans, on regulation maps", () => {
  for (let seed = 0; seed < 25; seed++) {
    const planner = new Planner(String(seed));
    const working = [DIRECTIONS, DIRECTIONS.slice(1), ["L", "R"], ["U", "R"], ["D"]];
    const plans = [
      planner.firstGame(),
      planner.corners(),
      planner.win(),
      planner.win(8),
      ...DIRECTIONS.map((direction) => planner.straight(direction)),
      ...working.map((directions) => planner.larger(directions)),
      ...working.flatMap((directions) => [planner.walls(directions), planner.touch(directions)]),
    ];
    expect(plans.flatMap(({ level }) => regulationMisses(level))).toEqual([]);
  }
});
