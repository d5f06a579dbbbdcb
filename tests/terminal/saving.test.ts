import { lstatSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { huntFile, pacmanFile, stonesFile } from "../support/games.ts";
import { scratchFolder, startTrove } from "../support/trove.ts";
import { trove } from "../support/warm.ts";

const textIn = (cwd, name = "game.json") => readFileSync(join(cwd, name), "utf8");
const savedIn = (cwd, name = "game.json") => JSON.parse(textIn(cwd, name));
const GO_ON = ["--load", "game.json", "--save", "game.json"];

test("Stones is saved though the input ends early, and goes on from there", () => {
  const cwd = scratchFolder();
  expect(trove(["stones", "--save", "game.json"], { cwd, input: "6\n3\nJack\nr\n?\nr\n" }).status).toBe(2);
  expect(savedIn(cwd)).toEqual({ ...stonesFile({ maxMoves: 3, moves: "rr" }), usedHint: false });
  expect(trove(["stones", ...GO_ON], { cwd, input: "p\n" }).stdout).toMatch(/^Jack\(2\).*You lose/s);
  expect(trove(["replay", "game.json", "--json"], { cwd }).json).toMatchObject({
    outcome: "lost",
    length: 3,
  });
  expect(readdirSync(cwd)).toEqual(["game.json"]);
});

test("Pacman is saved after every move but a blocked one, so a kill loses nothing", async () => {
  const cwd = scratchFolder({ "map.txt": "*@ $*" });
  const { child, seen, status } = startTrove(["pacman", "map.txt", "--save", "game.json"], { cwd });
  child.stdin.write("u\nr\n");
  await vi.waitFor(() => expect(seen.stdout).toContain("Moves: 1."), { timeout: 60_000 });
  await vi.waitFor(() => expect(savedIn(cwd)).toEqual({ ...pacmanFile(["*@ $*"], "R"), usedHint: false }), {
    timeout: 60_000,
  });
  child.kill("SIGKILL");
  await status;
  trove(["pacman", ...GO_ON], { cwd, input: "r\n" });
  expect(trove(["replay", "game.json"], { cwd }).stdout).toContain(
    "*  @*\nMoves: 2. Ghosts left: 0.\nThe game is won",
  );
});

test("a flood of piped moves is saved to the last", () => {
  const cwd = scratchFolder({ "map.txt": "*@ $*" });
  trove(["pacman", "map.txt", "--save", "game.json"], { cwd, input: "r\nl\n".repeat(10_000) });
  expect(savedIn(cwd).moves).toHaveLength(20_000);
});

test("a hunt goes on from its saved moves", () => {
  const cwd = scratchFolder({ "game.json": huntFile(["t..R.s"], { moves: ["LL"] }) });
  expect(trove(["hunt", ...GO_ON, "--json"], { cwd }).json.moves).toEqual(["LLLRRRRR"]);
  expect(trove(["replay", "game.json", "--json"], { cwd }).json).toMatchObject({
    outcome: "complete",
    length: 8,
  });
});

test.each([
  ["notes", "Buy milk"],
  ["a map", "*@ $*"],
  ["other JSON", '{"name":"thesis","moves":"R"}'],
  ["a level", JSON.stringify(pacmanFile(["@$"]))],
  ["a newer game", JSON.stringify({ ...pacmanFile(["@$"], "R"), version: 2 })],
])("%s is never overwritten", (_, content) => {
  const cwd = scratchFolder({ "game.json": content });
  for (const command of [["stones"], ["pacman"], ["hunt", "hunt-1"], ["solve", "rings"]]) {
    const result = trove([...command, "--save", "game.json"], { cwd });
    expect(result).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining("not overwritten"),
    });
  }
  expect(textIn(cwd)).toBe(content);
});

test("an earlier saved game stays until a move is made, and a link to it stays a link", () => {
  const cwd = scratchFolder({ "game.json": stonesFile({ moves: "rr" }) });
  symlinkSync("game.json", join(cwd, "link.json"));
  trove(["pacman", "--save", "link.json"], { cwd, input: "p\n" });
  expect(savedIn(cwd).game).toBe("stones");
  trove(["pacman", "--save", "link.json"], { cwd, input: "u\n" });
  expect(savedIn(cwd)).toMatchObject({ game: "pacman", moves: "U" });
  expect(lstatSync(join(cwd, "link.json")).isSymbolicLink()).toBe(true);
});

test("a forgotten --load does not cost the saved moves", () => {
  const cwd = scratchFolder({ "game.json": pacmanFile(["@  $"], "RR") });
  const again = trove(["pacman", "game.json", "--save", "game.json"], { cwd, input: "r\n" });
  expect(again).toMatchObject({ status: 2, stderr: expect.stringContaining("Use --load") });
  expect(savedIn(cwd).moves).toBe("RR");
  expect(trove(["pacman", "game.json"], { cwd }).stderr).toContain("without its 2 saved moves");
  expect(trove(["pacman", "--save", "game.json"], { cwd }).stderr).toContain("The first move replaces");
});

test("a replay does not repeat a huge name for every move", () => {
  const input = JSON.stringify(
    stonesFile({ name: "n".repeat(1_000_000), maxMoves: 2000, moves: "rl".repeat(1000) }),
  );
  const { stdout } = trove(["replay", "-"], { input });
  expect(stdout).toContain(`r  ${"n".repeat(40)}…(1)`);
  expect(stdout).toContain("The game is lost after 2,000 moves.");
});
