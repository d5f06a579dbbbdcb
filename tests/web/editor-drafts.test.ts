import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { unwrap } from "../../src/core/problem.ts";
import { generateLevel } from "../../src/games/generate.ts";
import { solveLevel } from "../../src/games/solve.ts";
import { afterStroke, duringStroke } from "../../src/web/board/stroke.ts";
import { blankDraft, DRAWABLE, draftOf, survey } from "../../src/web/drafts/draft.ts";
import { gradeOf, parChecks } from "../../src/web/drafts/measure.ts";
import { piecesCutOff, resized } from "../../src/web/screens/editor/resize.ts";

const pacman = (...map) => ({ game: "pacman", map });
const hunt = (map, rules) => ({ game: "hunt", map, rules: { ...blankDraft("hunt").rules, ...rules } });
const toolNamed = (name) => DRAWABLE.pacman.tools.find((tool) => tool.name === name);
const unmet = (checks) => checks.filter(({ met }) => !met).map(({ text }) => text);

describe("a stroke", () => {
  test.each([
    ["a click draws", "Wall", [2], "@ *$ *"],
    ["a click on the same thing takes it away", "Wall", [5], "@  $  "],
    ["a click on another thing replaces it", "Wall", [3], "@  * *"],
    ["a drag spares the pieces on its way", "Wall", [1, 2, 3, 4], "@**$**"],
    ["a drag from a wall extends it", "Wall", [5, 4], "@  $**"],
    ["a drag from a piece carries it", "Wall", [3, 2, 1], "@$   *"],
    ["a carried piece stops at the last free cell", "Ghost", [3, 4, 5], "@   $*"],
    ["a piece carried there and back stays", "Ghost", [3, 2, 3], "@  $ *"],
    ["placing Pacman moves him", "Pacman", [1, 2], "  @$ *"],
    ["the eraser takes everything", "Eraser", [3, 4, 5], "@     "],
  ])("%s", (_, name, cells, row) => {
    expect(afterStroke(pacman("@  $ *"), { tool: toolNamed(name), cells }).map).toEqual([row]);
  });

  test("leaves Pacman alone when it finds no free cell", () => {
    expect(afterStroke(pacman("@ **"), { tool: toolNamed("Pacman"), cells: [2, 3] }).map).toEqual(["@ **"]);
  });

  test("does not show a wall as gone while the press may still become a drag", () => {
    expect(duringStroke(pacman("@*"), { tool: toolNamed("Wall"), cells: [1] }).map).toEqual(["@*"]);
  });
});

describe("resizing", () => {
  const walled = pacman("*****", "*$ @*", "* * *", "*****");

  test("moves the outer wall of a walled map", () => {
    expect(resized(walled, 5, 6).map).toEqual(["******", "*$ @ *", "* *  *", "*    *", "******"]);
    expect(resized(walled, 3, 4).map).toEqual(["****", "*$ *", "****"]);
    expect(piecesCutOff(resized(walled, 3, 4))).toBe(1);
  });

  test("keeps what was drawn in between, and brings back no second Pacman", () => {
    const redrawn = afterStroke(resized(walled, 3, 4), { tool: toolNamed("Pacman"), cells: [5] });
    expect(resized(redrawn, 4, 5).map).toEqual(["*****", "*@  *", "* * *", "*****"]);
  });

  test("by any way back to the first size loses nothing", () => {
    const side = fc.integer({ min: 3, max: 30 });
    const sizes = fc.array(fc.tuple(side, side), { maxLength: 5 });
    fc.assert(
      fc.property(fc.constantFrom("pacman", "hunt"), fc.string(), sizes, (game, seed, sizes) => {
        const first = draftOf(unwrap(generateLevel({ game, seed })));
        const last = sizes.reduce((draft, [rows, columns]) => resized(draft, rows, columns), first);
        expect(resized(last, first.map.length, first.map[0].length)).toEqual(first);
      }),
      { numRuns: 40 },
    );
  });
});

describe("the checklist", () => {
  test("lists all that a map lacks, even without Pacman", () => {
    expect(unmet(survey(pacman("***", "*$ ", "***")).checks)).toEqual([
      "The map has no @ for Pacman. Add one where he starts.",
      "It is 3 × 3, not at least 12 × 12.",
      "Its outer wall is not complete (open at row 2, column 3).",
      "It has 1 ghost, not 6 to 8.",
    ]);
  });

  test("lists all that a hunt lacks, and finds what no robot reaches", () => {
    const { checks, unreachable } = survey(hunt(["RRRx*s"], { number: 2 }));
    expect(unreachable).toEqual([5]);
    expect(unmet(checks)).toEqual([
      "A hunt has 1 or 2 robots (R), but this one has 3.",
      "A hunt has 2 to 15 treasures, but this one has 1.",
      "Only Level 3 has traps, but this Level 2 hunt has one at row 1, column 4. Remove the trap, or choose Level 3.",
      "You asked for 1 square, but no robot can reach one.",
      "No robot can reach the square at row 1, column 6.",
    ]);
  });

  test.each([
    [1, ["In 1 second the best plan collects only 1 of 2."]],
    [2, []],
  ])("knows whether %i seconds are enough", (seconds, expected) => {
    const saved = unwrap(survey(hunt(["Rs........c"], { seconds })).saved);
    expect(unmet(parChecks(saved, solveLevel(saved)))).toEqual(expected);
  });
});

test.each(["easy", "medium", "hard"])("a level generated as %s is graded so", (difficulty) => {
  for (const game of ["pacman", "hunt"]) {
    const saved = unwrap(generateLevel({ game, seed: "grade", difficulty }));
    expect(gradeOf(saved, solveLevel(saved)).difficulty).toBe(difficulty);
  }
});

test("ghosts that were cut off come back after the border has been opened", () => {
  const side = fc.integer({ min: 4, max: 8 });
  const full = pacman("********", "*@$$$$$*", ...Array(5).fill("*$$$$$$*"), "********");
  fc.assert(
    fc.property(fc.array(fc.tuple(side, side), { minLength: 1, maxLength: 4 }), ([first, ...later]) => {
      const small = resized(full, ...first);
      const opened = { ...small, map: small.map.with(0, small.map[0].replace("**", "* ")) };
      const { map } = [...later, [8, 8]].reduce((draft, size) => resized(draft, ...size), opened);
      expect(map.join("").replace(/[^$]/g, "")).toHaveLength(35);
    }),
  );
});
