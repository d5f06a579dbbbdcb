import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { unwrap } from "../../src/core/problem.ts";
import { outcomeOf, withRoute } from "../../src/games/catalogue.ts";
import { huntRules } from "../../src/games/hunt/rules.ts";
import { runStrategy } from "../../src/games/hunt/strategy.ts";
import { nearestFirstRoute } from "../../src/games/pacman/solve.ts";
import { solveLevel } from "../../src/games/solve.ts";
import { CHAPTERS, COURSE } from "../../src/web/levels/course.ts";
import { twoStarLimit } from "../../src/web/play/stars.tsx";

const [mazes, locks, puzzles, hunts] = CHAPTERS.map(({ levels }) => levels);

test("the course has every file under levels/course, once", () => {
  const files = readdirSync("levels/course").flatMap((game) =>
    readdirSync(`levels/course/${game}`).map((file) => `${game}/${file.split(".")[0]}`),
  );
  expect(COURSE.map(({ id }) => id).sort()).toEqual(files.sort());
});

test.each(COURSE)("$id has a proven par, and par's route wins it", ({ saved }) => {
  const par = solveLevel(saved);
  expect(par).toMatchObject({ status: "optimal", bound: par.length });
  expect(unwrap(outcomeOf(withRoute(saved, par)))).toBe(saved.game === "hunt" ? "complete" : "won");
});

describe("the mazes", () => {
  test.each(mazes)("$id is not solved by always going for the nearest ghost", ({ saved }) => {
    expect(nearestFirstRoute(saved.level).length).toBeGreaterThan(solveLevel(saved).length);
  });

  test("never lose a ghost from one to the next, and end with the largest", () => {
    const ghosts = mazes.map(({ saved }) => saved.level.ghosts.length);
    const cells = mazes.map(({ saved }) => saved.level.grid.walls.length);
    expect(ghosts).toEqual(ghosts.toSorted((a, b) => a - b));
    expect([cells[0], cells.at(-1)]).toEqual([Math.min(...cells), Math.max(...cells)]);
  });
});

test("the locks are the six combinations, each with moves to spare for one star", () => {
  expect(new Set(locks.map(({ saved }) => saved.level.combination))).toEqual(new Set([5, 6, 7, 8, 9, 10]));
  for (const { saved } of locks) {
    expect(saved.level.maxMoves).toBeGreaterThan(twoStarLimit(solveLevel(saved).length));
  }
});

test("the twelve puzzles never get smaller, and each has moves to spare for one star", () => {
  const sizes = puzzles.map(
    ({ saved: { level } }) => 10 * level.stones.length + level.formula.match(/\w/g).length,
  );
  expect(sizes).toEqual([32, 32, 43, 43, 43, 53, 53, 54, 64, 64, 65, 66]);
  for (const { saved } of puzzles)
    expect(saved.level.maxMoves).toBeGreaterThan(twoStarLimit(solveLevel(saved).length));
});

test.each(hunts)("$id has one robot, and a second star takes beating nearest", ({ saved }) => {
  const { end } = runStrategy(saved.level, "nearest");
  const nearestSteps =
    huntRules.outcome(saved.level, end) === "complete" ? end.step : Number.POSITIVE_INFINITY;
  expect(saved.level.robots).toHaveLength(1);
  expect(nearestSteps).toBeGreaterThan(twoStarLimit(solveLevel(saved).length));
});
