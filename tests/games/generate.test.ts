import fc from "fast-check";
import { expect, test } from "vitest";
import { difficultyOf } from "../../src/core/difficulty.ts";
import { isOnBorder } from "../../src/core/grid.ts";
import { unwrap } from "../../src/core/problem.ts";
import { levelText } from "../../src/games/catalogue.ts";
import { generateLevel, generateSet } from "../../src/games/generate.ts";
import { unreachableGhosts } from "../../src/games/pacman/regulation.ts";
import { nearestFirstLength, solveLevel } from "../../src/games/solve.ts";
import { load } from "../support/games.ts";

const seed = fc.string();
const style = fc.constantFrom("maze", "rooms", "cave");
const difficulty = fc.constantFrom("easy", "medium", "hard");
const between = (min, max) => fc.integer({ min, max });
/** Through its text, as users get it. */
const generated = (request) => load(levelText(unwrap(generateLevel(request))));

function measured(saved) {
  const { status, length } = solveLevel(saved);
  expect(status).toBe("optimal");
  return difficultyOf({ nearest: nearestFirstLength(saved), par: length });
}

test("the bands are: no longer, up to 15% longer, and more", () => {
  expect([20, 21, 23, 24].map((nearest) => difficultyOf({ nearest, par: 20 }))).toEqual([
    "easy",
    "medium",
    "medium",
    "hard",
  ]);
});

test("a map of any size and style is as asked, walled, solvable and repeatable", () => {
  fc.assert(
    fc.property(
      fc.record({ seed, style, rows: between(3, 30), columns: between(4, 30) }),
      between(1, 100),
      (asked, percent) => {
        const ghosts = Math.ceil((((asked.rows - 2) * (asked.columns - 2) - 1) * percent) / 100);
        const { level } = generated({ game: "pacman", ghosts, ...asked });
        expect(level.grid).toMatchObject({ rows: asked.rows, columns: asked.columns });
        expect(level.ghosts).toHaveLength(ghosts);
        expect(level.grid.walls.every((isWall, cell) => isWall || !isOnBorder(level.grid, cell))).toBe(true);
        expect(unreachableGhosts(level)).toEqual([]);
        expect(generated({ game: "pacman", ghosts, ...asked }).level).toEqual(level);
      },
    ),
    { numRuns: 300 },
  );
});

test("by default a map is regulation, and it has the difficulty asked for", () => {
  fc.assert(
    fc.property(fc.record({ seed, style, difficulty }), (asked) => {
      const saved = generated({ game: "pacman", ...asked });
      expect(saved.warnings).toEqual([]);
      expect(measured(saved)).toBe(asked.difficulty);
    }),
  );
});

test("a map with many ghosts has its difficulty too", () => {
  fc.assert(
    fc.property(fc.record({ seed, style, difficulty, ghosts: between(13, 30) }), (asked) => {
      const saved = generated({ game: "pacman", rows: 15, columns: 19, ...asked });
      expect([saved.level.ghosts.length, measured(saved)]).toEqual([asked.ghosts, asked.difficulty]);
    }),
    { numRuns: 12 },
  );
});

test("a hunt is as asked, and its wishlist is met in its time with a proven par", () => {
  const requests = fc.record({
    seed,
    difficulty,
    level: between(1, 3),
    treasures: between(3, 9),
    robots: between(1, 2),
  });
  fc.assert(
    fc.property(requests, (asked) => {
      const saved = generated({ game: "hunt", ...asked });
      const { number, treasures, robots, traps, wishlist } = saved.level;
      expect([number, treasures.length, robots.length]).toEqual([asked.level, asked.treasures, asked.robots]);
      expect(traps.size > 0).toBe(asked.level === 3);
      expect(solveLevel(saved).count).toBe(wishlist.square + wishlist.circle + wishlist.triangle);
      expect(measured(saved)).toBe(asked.difficulty);
    }),
    { numRuns: 40 },
  );
});

test("a seed gives this map on every machine", () => {
  expect(
    levelText(unwrap(generateLevel({ game: "pacman", seed: "7b", difficulty: "hard" }))),
  ).toMatchInlineSnapshot(`
    "************
    *     $$  $*
    * **** * ***
    * **  $   @*
    * ** *******
    * ** *******
    * **       *
    * **$***$* *
    *   $  *   *
    * ** * *** *
    *    *     *
    ************
    "
  `);
});

test.each(["pacman", "hunt"])("neighbouring seeds give different %s levels", (game) => {
  const texts = Array.from({ length: 50 }, (_, seed) =>
    levelText(unwrap(generateLevel({ game, seed: `${seed}`, ...(game === "hunt" && { treasures: 3 }) }))),
  );
  expect(new Set(texts).size).toBe(50);
});

test("a set has no repeats, and is refused when there are too few levels to fill it", () => {
  const tiny = { game: "pacman", seed: "a", rows: 3, columns: 5, ghosts: 1 };
  expect(new Set(unwrap(generateSet(tiny, 6)).map(levelText)).size).toBe(6);
  expect(generateSet(tiny, 7).problem.message).toContain("only 6 different levels");
});

test.each([
  [{ game: "pacman", ghosts: 100 }, "has room for 99 ghosts"],
  [{ game: "pacman", rows: 3, columns: 3 }, "has room for 0 ghosts"],
  [{ game: "pacman", ghosts: 2, difficulty: "hard" }, "always par"],
  [{ game: "pacman", rows: 1001 }, "from 3 to 1,000"],
  [{ game: "pacman", rows: 500, difficulty: "easy" }, "can be measured up to"],
  [{ game: "pacman", style: "city" }, '"maze", "rooms" or "cave"'],
  [{ game: "hunt", treasures: 16 }, "from 2 to 15"],
  [{ game: "hunt", treasures: 2, difficulty: "medium" }, "always par"],
])("%j is refused with the reason", (request, reason) => {
  expect(generateLevel({ seed: "a", ...request }).problem.message).toContain(reason);
});
