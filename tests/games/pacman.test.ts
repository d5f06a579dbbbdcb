import fc from "fast-check";
import { expect, test } from "vitest";
import { DIRECTIONS } from "../../src/core/grid.ts";
import { stateAfter } from "../../src/core/history.ts";
import { BUILT_IN_MAPS } from "../../src/games/pacman/built-in.ts";
import { pacmanRules } from "../../src/games/pacman/rules.ts";
import { drawMap, drawRoute } from "../../src/games/pacman/text.ts";
import { solveLevel, solvePosition } from "../../src/games/solve.ts";
import { anyMoves, anyPacman, layers, load, pacmanFile, wander } from "../support/games.ts";

function drawnAfter(map, moves) {
  const saved = load(pacmanFile(map, moves));
  return drawMap(saved.level, stateAfter(pacmanRules, saved));
}

test("a de-ghost shows once Pacman leaves, stays, and can be walked over", () => {
  expect(["R", "RR", "RRL", "RRLL"].map((moves) => drawnAfter(["@$ $"], moves)[0])).toEqual([
    " @ $",
    " #@$",
    " @ $",
    "@# $",
  ]);
});

test("the edge stops a move, and no row wraps into the next", () => {
  const { level } = load(pacmanFile([" @", "$*"]));
  const moved = DIRECTIONS.filter((move) => pacmanRules.step(level, pacmanRules.start(level), move).ok);
  expect(moved).toEqual(["L"]);
});

test("a map with no ghost is already won, in no moves", () => {
  expect(solveLevel(load(pacmanFile(["@#"])))).toEqual({ status: "optimal", length: 0, bound: 0, moves: "" });
});

test.each(BUILT_IN_MAPS)("the built-in map $name is regulation", ({ text }) => {
  expect(load(text).warnings).toEqual([]);
});

test("a warning says all that a map misses", () => {
  expect(load(pacmanFile(["@*$"])).warnings[0].message).toBe(
    "Not a regulation map: it is 1 × 3, not at least 12 × 12; its outer wall is not complete (open at row 1, column 1); " +
      "it has 1 ghost, not 6 to 8; the ghost at row 1, column 3 cannot be reached.",
  );
});

test("nobody stands in a wall, and a printed map loads again", () => {
  fc.assert(
    fc.property(anyPacman, anyMoves("UDLR"), ({ level }, tries) => {
      const { states } = wander(pacmanRules, level, tries);
      for (const { cell } of states) expect(level.grid.walls[cell]).toBe(0);
      const rows = drawMap(level, states.at(-1));
      const walled = ["*".repeat(rows[0].length), ...rows, "*".repeat(rows[0].length)].map(
        (row) => `*${row}*`,
      );
      expect(drawMap(load(walled.join("\n")).level)).toEqual(walled);
    }),
  );
});

test("from any position the solver agrees with plain search", () => {
  fc.assert(
    fc.property(anyPacman, anyMoves("UDLR"), (saved, tries) => {
      const { moves, states } = wander(pacmanRules, saved.level, tries.slice(0, 10));
      const all = [
        ...layers(
          pacmanRules,
          saved.level,
          DIRECTIONS,
          ({ cell, touched }) => `${cell} ${touched}`,
          states.at(-1),
        ),
      ];
      const shortest = all.findIndex((layer) => layer.some(({ ghostsLeft }) => ghostsLeft === 0));
      const expected =
        shortest < 0 ? { status: "unsolvable" } : { status: "optimal", length: shortest, bound: shortest };
      expect(solvePosition({ ...saved, moves })).toMatchObject(expected);
    }),
    { numRuns: 200 },
  );
});

test("an unsolvable map names its unreachable ghosts", () => {
  expect(solveLevel(load(pacmanFile(["@$*$$"])))).toMatchObject({
    reason: "The map cannot be won: the ghosts at row 1, column 4 and at row 1, column 5 cannot be reached.",
    unreachable: [
      { row: 0, column: 3 },
      { row: 0, column: 4 },
    ],
  });
});

test("a route is drawn with ! for its path and # for its ghosts", () => {
  expect(drawRoute(load(pacmanFile(["@ $ ", "  *$"])).level, [..."RRRD"])).toEqual(["@!#!", "  *#"]);
});
