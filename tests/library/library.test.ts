import { expect, onTestFinished, test, vi } from "vitest";
import * as library from "../../dist/node/index.js";
import { stateAfter } from "../../src/core/history.ts";
import { achievementOf, huntRules, isBetter } from "../../src/games/hunt/rules.ts";
import { huntFile, load, pacmanFile, stonesFile } from "../support/games.ts";
import { trove } from "../support/trove.ts";

const {
  Game,
  generate,
  hint,
  Player,
  ProblemError,
  readGame,
  replay,
  runBot,
  runHunt,
  Stone,
  solve,
  TreasureChest,
} = library;

test("these names are promised, and no others", () => {
  expect(Object.keys(library).sort().join(" ")).toBe(
    "Game Player ProblemError Stone TreasureChest generate hint readGame replay runBot runHunt solve",
  );
});

test("the assignment's classes print themselves", () => {
  const stone = new Stone("#", 1);
  expect([stone, new Player("Jill", 2, stone), new TreasureChest(8)].join(" ")).toBe(
    "# Jill#(2) Treasure/8\\(5)",
  );
});

test("a game of Stones runs on any UI, turn by turn or to its end", async () => {
  const answers = ["8", "2", "Jill", "r", "p"];
  const printed = [];
  const game = await Game.setUp({
    ask: async () => answers.shift(),
    print: (line) => printed.push(line),
    warn() {},
  });
  await game.turn();
  expect([`${game}`, game.isOver()]).toEqual(["Jill(1) #(1) @(2) %(3) $(4) Treasure/8\\(5)", false]);
  await game.play();
  expect([printed.at(-1), game.isOver()]).toEqual(["You lose.", true]);
});

test("readGame gives a clean file or a problem, and the rest throw the problem", () => {
  expect(readGame("Map\r\n*@.$*")).toMatchObject({
    ok: true,
    value: { file: { map: ["*@ $*"] }, warnings: { length: 2 } },
  });
  expect([readGame("*$*").problem.code, readGame(undefined).ok]).toEqual(["no-pacman", false]);
  expect(() => solve("*$*")).toThrow(ProblemError);
  expect(() => solve("@$", { timeLimit: -1 })).toThrow("timeLimit");
});

test("solve and generate agree with the command", () => {
  const file = generate({ game: "pacman", seed: "7b", style: "cave" });
  const input = trove(["generate", "pacman", "--seed", "7b", "--style", "cave"]).stdout;
  expect(`${file.map.join("\n")}\n`).toBe(input);
  expect(solve(file)).toEqual(trove(["solve", "-", "--json"], { input }).json);
});

test.each([
  [stonesFile({ moves: "rrpl" }), "won", 29],
  [pacmanFile(["$  @ $    $"], "L"), "won", 13],
])("following hints from a position wins in the fewest moves: %#", (start, outcome, length) => {
  const file = { ...start };
  for (let move = hint(file); move; move = hint(file)) file.moves += move;
  expect(replay(file)).toEqual({ outcome, length });
});

test("a hunt runs with either strategy, and its hint has a letter for each robot", () => {
  const file = huntFile(["t..R.s....c"]);
  expect([runHunt(file).steps, runHunt(file, { strategy: "optimal" }).steps]).toEqual([17, 13]);
  expect(hint(huntFile(["s.RR.t"]))).toBe("LR");
});

test("following hints among traps ends as well as the plan from the start", () => {
  const file = huntFile(["tt.x", "**cs", "ccx.", "xxR*"], {
    level: 3,
    seconds: 8,
    wishlist: { circle: 2, triangle: 2 },
  });
  let moves = "";
  for (let move = hint(file); move; move = hint({ ...file, moves: [moves] })) moves += move;
  expect(replay({ ...file, moves: [moves] })).toEqual({ outcome: "complete", length: solve(file).length });
});

test("following hints ends no worse than solve when every search runs out of time", () => {
  let ticks = 0;
  const clock = vi.spyOn(performance, "now").mockImplementation(() => ticks++);
  onTestFinished(() => clock.mockRestore());
  const map = [
    "...x.c.xcstx",
    "..sx.ctx..tx",
    "...xc..x.R.x",
    "xxxxxxxxxxxx",
    "c..x.t.xt..x",
    ".R.x...x...x",
    "...x.s.xt..x",
    "xxxxxxxxxxxx",
    "...x.t.x...x",
  ];
  const file = huntFile(map, { level: 3, wishlist: { square: 2, circle: 3, triangle: 7 } });
  const options = { timeLimit: 0.003 };
  let moves = ["", ""];
  for (let move = hint(file, options); move; move = hint({ ...file, moves }, options))
    moves = moves.map((word, robot) => word + move[robot]);
  const reached = achievementOf(stateAfter(huntRules, load({ ...file, moves })));
  expect(isBetter(solve(file, options), reached)).toBe(false);
});

test("a bot is a function from a state to moves", () => {
  const towardGhost = ({ map: [row] }) => (row.indexOf("$") < row.indexOf("@") ? "L" : "R");
  expect(runBot("$ @ $", towardGhost)).toMatchObject({
    outcome: "won",
    length: 6,
    par: 6,
    gap: 0,
    moves: "LLRRRR",
  });
  expect(runBot(huntFile(["s.RR.t"]), () => ["L", "R"])).toMatchObject({ outcome: "complete", length: 2 });
  expect(runBot("$ @", () => undefined)).toMatchObject({
    outcome: "failed",
    fault: { code: "unknown-move" },
  });
});

test("a bot may wait out a long hunt that cannot be completed", () => {
  const level = huntFile(["cxRxs"], { level: 3, seconds: 3600, wishlist: { square: 1, circle: 1 } });
  expect(runBot(level, ({ step }) => (step ? "." : "LL"))).toMatchObject({
    outcome: "timeout",
    finished: true,
  });
});

test.each([
  ["map", () => solve(pacmanFile(Object.assign([], { 0: "@$", 2: "  " })))],
  ["moves", () => solve(huntFile(["Rsc"], { moves: Array(1) }))],
  ["options", () => solve("@$", null)],
  ["options", () => hint("@$", null)],
  ["options", () => runHunt(huntFile(["Rsc"]), null)],
  ["options", () => runBot("@$", () => "R", null)],
  ["timeLimit", () => solve("@$", { timeLimit: 1n })],
  ["onProgress", () => solve("@$", { onProgress: "log" })],
  ["bot", () => runBot("@$", "R")],
  ["bot", () => runBot("@$", () => Symbol("R"))],
])("a wrong %s is a problem with that field: %#", (field, call) => {
  expect(call).toThrow(expect.objectContaining({ problem: expect.objectContaining({ field }) }));
});

test("common slips are named", () => {
  expect(() => solve("maze.txt")).toThrow("Pass the file's content");
  expect(() => runBot("@$", async () => "R")).toThrow("not an async one");
  expect(runBot(huntFile(["RscR"]), () => ["R", ""]).outcome).toBe("complete");
});
