import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { makeGameFile } from "../../src/games/catalogue.ts";
import { drawMap } from "../../src/games/pacman/text.ts";
import { solveLevel } from "../../src/games/solve.ts";
import { dailyOf, dailyPuzzle, resultLine } from "../../src/web/levels/daily-puzzle.ts";
import { addDays, dailyOfSlot, dayLine, idOfDay, streakOn } from "../../src/web/levels/day.ts";

const mapOf = (day) => drawMap(dailyPuzzle(day).level).join("\n");

test("a date keeps its puzzle from one release to the next", () => {
  expect(`\n${mapOf("2027-03-09")}\n`).toMatchInlineSnapshot(`
    "
    *************
    *    $*     *
    * * * * *****
    * * *   *   *
    * * * * * * *
    * *       * *
    * ********* *
    *$      *   *
    ***@*****$***
    * $     *   *
    * *****$***$*
    *$    *     *
    *************
    "
  `);
});

test("each day of ten weeks has a puzzle of its own with a proven par", () => {
  const days = Array.from({ length: 70 }, (_, day) =>
    new Date(Date.UTC(2028, 0, 1 + day)).toJSON().slice(0, 10),
  );
  const maps = days.map(mapOf);
  expect(new Set(maps).size).toBe(days.length);
  // As the first release with a daily puzzle made them.
  expect(createHash("sha256").update(maps.join("\n\n")).digest("hex")).toBe(
    "65b141642a2ef770f23ed6ed526090ab2cc36342e2b1e1ba39aaaf03bfceaf0d",
  );
  expect(new Set(days.map((day) => solveLevel(dailyPuzzle(day)).status))).toEqual(new Set(["optimal"]));
});

test.each([
  ["2028-03-01", 3],
  ["2028-03-02", 3],
  ["2028-03-03", 0],
  ["2028-02-27", 1],
])("on %s the days in a row are %i", (today, streak) => {
  const solved = ["2028-02-26", "2028-02-28", "2028-02-29", "2028-03-01"];
  expect(streakOn(today, new Map(solved.map((day) => [`daily/${day}`, { stars: 1, moves: 99 }])))).toBe(
    streak,
  );
});

test("the result line owns up to a hint", () => {
  expect(resultLine("2027-03-09", { stars: 2, moves: 45, par: 45, usedHint: true })).toBe(
    "Trovekit 2027-03-09 ★★☆ 45 moves, par 45, with a hint",
  );
});

test.each(["stones", "hunt"])(
  "each day of two weeks has its own %s with a proven par, which stays the same",
  (game) => {
    const puzzles = Array.from({ length: 14 }, (_, day) => dailyPuzzle(addDays("2028-01-01", day), game));
    const files = puzzles.map((saved) => JSON.stringify(makeGameFile(saved)));
    expect(new Set(files).size).toBe(14);
    for (const saved of puzzles) expect([saved.game, solveLevel(saved).status]).toEqual([game, "optimal"]);
    expect(createHash("sha256").update(files.join()).digest("hex").slice(0, 12)).toBe(
      { stones: "696ac31f2c31", hunt: "6845053fba45" }[game],
    );
    expect(dailyOf(puzzles[9], "2028-01-14")).toEqual({ game, day: "2028-01-10" });
  },
);

test("any of a day's puzzles keeps the streak, and the day's text has only stars", () => {
  const results = [idOfDay("2028-03-01", "hunt"), idOfDay("2028-03-02", "stones"), idOfDay("2028-03-02")];
  const progress = new Map(results.map((id, index) => [id, { stars: index + 1, moves: 20 }]));
  expect(streakOn("2028-03-02", progress)).toBe(2);
  expect(dayLine("2028-03-02", progress)).toBe("Trovekit 2028-03-02\nPacman ★★★ Stones ★★☆ Hunt ☆☆☆");
});

test.each(["daily/hunt/2027-02-30", "daily/hunt/2027-13-01", "daily/chess/2027-03-09", "daily/hunt/"])(
  "%s is no puzzle",
  (slot) => {
    expect(dailyOfSlot(slot)).toBeUndefined();
  },
);
