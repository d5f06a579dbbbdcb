import { expect, test } from "vitest";
import { unwrap } from "../../src/core/problem.ts";
import { readGame } from "../../src/games/catalogue.ts";
import { runNearest, runOf } from "../../src/web/games/hunt/run.ts";
import { describeAims } from "../../src/web/games/hunt/words.ts";

const levelOf = (row) =>
  unwrap(readGame(JSON.stringify({ game: "hunt", version: 1, level: 1, seconds: 10, map: [row] }))).level;

test.each([
  ["Rs.c*R", 0, "Robot 1 heads for a square. Robot 2 waits: it can reach nothing that is wanted."],
  ["R...s...cR", 1, "Robot 1 heads for a square. Robot 2 waits: the rest is left to robot 1."],
])("on %s, an idle robot says why it waits", (row, step, words) => {
  expect(describeAims(runNearest(levelOf(row)), step)).toBe(words);
});

test("a recording's wait is given no reason that it may not have had", () => {
  const run = runOf(levelOf("Rsc"), [".", "R"], "recording");
  expect(describeAims(run, 0)).toBe("The robot waits: its recorded move is to wait.");
});
