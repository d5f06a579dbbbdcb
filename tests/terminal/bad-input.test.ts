import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { pacmanFile, stonesFile } from "../support/games.ts";
import { scratchFolder, startTrove } from "../support/trove.ts";
import { trove } from "../support/warm.ts";

const FILES = {
  "photo.png": new Uint8Array([0x89, 0x50, 0x4e, 0x47, 0, 0]),
  "broken.json": '{"game": "pacman",\u001b[31m',
  "extra.json": { ...pacmanFile(["@$"]), "colour\u001b[31m": 1 },
  "illegal.json": pacmanFile(["@ $"], "RU"),
  "stones.json": stonesFile(),
  "wide.txt": `@${"*".repeat(1000)}`,
};

test.each([
  ["inspect nowhere\u001b[2J.txt", "There is no such file"],
  ["hunt hunt2", "The built-in levels are hunt-1, hunt-2 and hunt-3."],
  ["solve ring", "courtyard, rings, caverns"],
  ["pacman .", "This is a folder"],
  ["solve photo.png", "photo.png: This is a binary file"],
  ["hunt broken.json", "broken.json, line 1, column 19: The JSON is broken"],
  ["replay extra.json", 'Unknown field "colour\\x1b[31m"'],
  ["replay illegal.json", "Move 2 is not allowed"],
  ["inspect wide.txt", "the limit is 1,000 × 1,000"],
  ["inspect -", "standard input: The file is empty"],
  ["pacman --load stones.json", "trove stones --load stones.json"],
  ["pacman rings --load illegal.json", "not both"],
  ["pacman --save no/such/folder.json", "Cannot save here"],
  ["pacman --keys", "--keys needs a terminal"],
  ["hunt", "The input ended"],
  ["hunt hunt-1 --strategy best", "nearest, optimal"],
  ["solve rings --time-limit soon", "number of seconds"],
  ["generate pacman --rows 2", "--rows must be a whole number from 3 to 1,000, not 2"],
  ["generate pacman --count 3", "--count needs --out"],
  ["solv rings", "Did you mean solve?"],
])("trove %j names the cause in a line or two, with exit code 2", (command, cause) => {
  const { status, stderr } = trove(command.split(" "), { cwd: scratchFolder(FILES) });
  expect(stderr).toContain(cause);
  expect(stderr).not.toContain("\u001b");
  expect(stderr.trimEnd().split("\n").length).toBeLessThanOrEqual(2);
  expect(status).toBe(2);
});

test.runIf(existsSync("/dev/zero"))("an endless file is refused at the limit", () => {
  expect(trove(["inspect", "/dev/zero"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("8 MiB"),
  });
});

test("an endless line of input is refused at the limit", () => {
  expect(trove(["stones"], { input: "6".repeat(2_000_000) }).stderr).toContain("over the limit");
});

test.each([
  [["pacman"], "p\n".repeat(10_000)],
  [["stones"], `6\n1000000\nJack\n${"r\n".repeat(50_000)}`],
  [["generate", "pacman", "--seed", "a", "--rows", "999", "--columns", "999"], ""],
])("a closed output pipe ends %j quietly", async (args, input) => {
  const { child, seen, status } = startTrove(args);
  child.stdout.destroy();
  child.stdin.end(input);
  expect([await status, seen.stderr]).toEqual([0, ""]);
});

test("the help has examples", () => {
  expect(trove(["--help"])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("Examples:\n  trove web"),
  });
});
