import { expect, test } from "vitest";
import { drawMap } from "../../src/games/pacman/text.ts";
import { solveLevel } from "../../src/games/solve.ts";
import { dailyPuzzle, resultLine } from "../../src/web/levels/daily-puzzle.ts";
import { streakOn } from "../../src/web/levels/day.ts";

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
  expect(new Set(days.map(mapOf)).size).toBe(days.length);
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
