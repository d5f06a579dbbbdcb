import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { huntFile, stonesFile } from "../support/games.ts";
import { scratchFolder, startTrove } from "../support/trove.ts";
import { trove } from "../support/warm.ts";

const hugeMap = () =>
  trove("generate pacman --seed a --style cave --rows 300 --columns 300 --ghosts 5000".split(" ")).stdout;

test("the route is drawn on the map, with its moves", () => {
  expect(trove(["solve", "-"], { input: "*$  @ $    $ *" }).stdout).toBe(
    "*#!!@!#!!!!# *\n\nPar: 13 moves, proven optimal.\nMoves: LLLRRRRRRRRRR\n",
  );
});

test.each([
  [stonesFile({ moves: "rrr" }), { length: 27 }, "won"],
  ["*$  @ $    $ *", { length: 13 }, "won"],
  [huntFile(["s.RR..t"]), { length: 3, count: 2, score: 150, moves: ["LL.", "RRR"] }, "complete"],
])("a saved route of %j replays from the start", (level, fields, outcome) => {
  const cwd = scratchFolder({ level });
  const { json } = trove(["solve", "level", "--json", "--save", "best.json"], { cwd });
  expect(json).toMatchObject({ status: "optimal", bound: fields.length, ...fields });
  expect(trove(["replay", "best.json", "--json"], { cwd }).json).toMatchObject({
    outcome,
    length: fields.length,
  });
});

test("an unsolvable level is exit code 1, with the reason", () => {
  expect(trove(["solve", "-"], { input: "@*$" })).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("row 1, column 3"),
  });
  const tight = trove(["solve", "-", "--json"], { input: JSON.stringify(stonesFile({ maxMoves: 5 })) });
  expect([tight.status, tight.json.status]).toEqual([1, "unsolvable"]);
});

test("when the time runs out, the best route so far wins the game", () => {
  const cwd = scratchFolder({ level: hugeMap() });
  const { json, status } = trove(["solve", "level", "--json", "--time-limit", "0.2", "--save", "best.json"], {
    cwd,
  });
  expect([status, json.status]).toEqual([0, "best-found"]);
  expect(json.bound).toBeLessThan(json.length);
  expect(trove(["replay", "best.json", "--json"], { cwd }).json).toMatchObject({
    outcome: "won",
    length: json.length,
  });
});

test("a long solve shows its progress, and Ctrl-C takes the best so far", async () => {
  const cwd = scratchFolder({ level: hugeMap() });
  const { child, seen, status } = startTrove(["solve", "level", "--json", "--time-limit", "3600"], { cwd });
  await vi.waitFor(() => expect(seen.stderr).toMatch(/best route [\d,]+ moves, lower bound/), {
    timeout: 90_000,
  });
  child.kill("SIGINT");
  expect([await status, JSON.parse(seen.stdout).status]).toEqual([0, "best-found"]);
});

test("a level made without a seed can be made again with the one printed", () => {
  const { stdout, stderr } = trove(["generate", "hunt", "--level", "2"]);
  const [, seed] = stderr.match(/^Seed: (\w+)\n$/);
  expect(trove(["generate", "hunt", "--level", "2", "--seed", seed])).toMatchObject({ stdout, stderr: "" });
});

test("a class set comes with its pars, and overwrites nothing", () => {
  const cwd = scratchFolder();
  const generate = (seed) =>
    trove(["generate", "pacman", "--seed", seed, "--difficulty", "hard", "--count", "3", "--out", "a/b"], {
      cwd,
    });
  expect([generate("x").status, generate("y").status]).toEqual([0, 2]);
  const [heading, ...rows] = readFileSync(join(cwd, "a/b/pars.csv"), "utf8")
    .trimEnd()
    .split("\n")
    .map((line) => line.split(","));
  expect(heading).toEqual(["file", "par", "status", "nearest", "difficulty"]);
  expect(readdirSync(join(cwd, "a/b"))).toEqual([...rows.map(([file]) => file), "pars.csv"]);
  for (const [file, par, , , difficulty] of rows) {
    expect([Number(par), difficulty]).toEqual([
      trove(["solve", `a/b/${file}`, "--json"], { cwd }).json.length,
      "hard",
    ]);
  }
});

test("a class set can be enlarged in its folder", () => {
  const cwd = scratchFolder();
  const generate = (count) =>
    trove(["generate", "pacman", "--seed", "x", "--count", count, "--out", "."], { cwd });
  expect([generate("2").status, generate("3").status, readdirSync(cwd).length]).toEqual([0, 0, 4]);
});

test("a class set keeps its names and its table's rows as it grows", () => {
  const cwd = scratchFolder();
  const generate = (count) =>
    trove(["generate", "pacman", "--seed", "x", "--ghosts", "1", "--count", count, "--out", "."], { cwd });
  generate("1");
  const table = "file,par,status,nearest,difficulty\npacman-001.txt,99,best-found,99,\n";
  writeFileSync(join(cwd, "pars.csv"), table);
  expect([generate("1000").status, readdirSync(cwd).length]).toEqual([0, 1001]);
  expect(readFileSync(join(cwd, "pars.csv"), "utf8")).toContain(`${table}pacman-002.txt,`);
});

test("a hunt that cannot be completed says what is still wanted", () => {
  const input = JSON.stringify(huntFile(["Rs.......c"], { seconds: 1 }));
  expect(trove(["solve", "-"], { input }).stdout).toContain("Still wanted: 1 circle.");
});
