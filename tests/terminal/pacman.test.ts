import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { scratchFolder, startTrove, trove } from "../support/trove.ts";

const MAP = "*****\n*@$$*\n*****\n";
const play = (keys, args = ["map.txt"]) =>
  trove(["pacman", ...args], { input: keys.replaceAll(" ", "\n"), cwd: scratchFolder({ "map.txt": MAP }) });

test("the launch shows the map, the positions and the menu", () => {
  expect(play("E")).toMatchObject({
    status: 0,
    stderr: expect.stringContaining("map.txt: Not a regulation map"),
    stdout: `${MAP}@ at row 2, column 2
$ at row 2, column 3
$ at row 2, column 4

Start new game (S)
Print Map (P)
Move Up (U)
Move Down (D)
Move Left (L)
Move Right (R)
End game (E)
Choose (S/P/U/D/L/R/E): `,
  });
});

test("a blocked move says so and is not counted", () => {
  expect(play("u").stdout).toContain(`: \n${MAP}The way up is blocked.\nMoves: 0. Ghosts left: 2.\n`);
});

test("P lists the positions as they now are", () => {
  expect(play("r p").stdout).toContain(
    "* @$*\n*****\n@ at row 2, column 3\n$ at row 2, column 4\nMoves: 1. Ghosts left: 1.\n",
  );
});

test("after the win only S, P and E are left, and S starts again", () => {
  const [, afterWin] = play("r r l s e").stdout.split("* #@*\n");
  expect(afterWin).toContain(
    "You win!\n\nStart new game (S)\nPrint Map (P)\nEnd game (E)\nChoose (S/P/E): The game is over",
  );
  expect(afterWin).toContain(MAP);
  expect(afterWin.endsWith("Choose (S/P/U/D/L/R/E): ")).toBe(true);
});

test("with no file, S asks for a built-in map's number or a file name", () => {
  const { stdout, stderr, status } = play("s 2 s nowhere.txt s map.txt", []);
  expect(stdout).toContain(trove(["inspect", "courtyard"]).stdout);
  expect(stdout).toContain(trove(["inspect", "rings"]).stdout);
  expect(stdout).toContain(MAP);
  expect(stderr).toContain("nowhere.txt: There is no such file");
  expect(status).toBe(0);
});

test("S shows an edit, and keeps the game when the file no longer loads", async () => {
  const cwd = scratchFolder({ "map.txt": MAP });
  const { child, seen, status } = startTrove(["pacman", "map.txt"], { cwd });
  const until = (stream, text) => vi.waitFor(() => expect(seen[stream]).toContain(text), { timeout: 60_000 });
  child.stdin.write("r\n");
  await until("stdout", "Moves: 1.");
  writeFileSync(join(cwd, "map.txt"), "*****\n*@x*");
  child.stdin.write("s\np\n");
  await until("stderr", "map.txt, line 2, column 3: Unknown symbol");
  await until("stdout", "@ at row 2, column 3");
  writeFileSync(join(cwd, "map.txt"), "*$ @*");
  child.stdin.write("s\ne\n");
  expect(await status).toBe(0);
  expect(seen.stdout).toContain("\n*$ @*\n");
});

test("inspect counts from 0 in JSON, and --strict fails on a warning", () => {
  const { json, status } = trove(["inspect", "-", "--json", "--strict"], { input: MAP });
  expect(json).toMatchObject({
    map: MAP.trimEnd().split("\n"),
    pacman: { row: 1, column: 1 },
    ghosts: [
      { row: 1, column: 2 },
      { row: 1, column: 3 },
    ],
    warnings: [expect.stringContaining("2 ghosts")],
  });
  expect([status, trove(["inspect", "caverns", "--strict"]).status]).toEqual([1, 0]);
});
