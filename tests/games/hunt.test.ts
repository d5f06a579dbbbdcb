import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseQuantity, parseScore, parseTimer } from "../../src/games/hunt/answers.ts";
import { nearestRun } from "../../src/games/hunt/nearest.ts";
import { huntReport } from "../../src/games/hunt/report.ts";
import { huntRules, stillWanted } from "../../src/games/hunt/rules.ts";
import { mergeSort } from "../../src/games/hunt/sort.ts";
import { clock } from "../../src/games/hunt/text.ts";
import { anyHunt, anyHuntMoves, huntFile, load, problemOf, wander } from "../support/games.ts";

const played = (map, fields) => huntReport(load(huntFile(map, fields)));

function nearest(map, fields = {}) {
  const saved = load(huntFile(map, fields));
  return huntReport({ ...saved, moves: nearestRun(saved.level).moves });
}

describe("the rules", () => {
  test("a treasure whose number is met is walked over", () => {
    const report = played(["Rssc"], { level: 2, wishlist: { square: 1, circle: 1 }, moves: ["RRR"] });
    expect(report).toMatchObject({
      outcome: "complete",
      score: 125,
      collected: [{ column: 1 }, { column: 3 }],
    });
  });

  test("the earlier robot gets the last place on the list", () => {
    const report = played(["RssR"], { level: 2, wishlist: { square: 1 }, moves: ["R", "L"] });
    expect(report.collected).toEqual([{ type: "square", row: 0, column: 1, score: 50, robot: 0, step: 1 }]);
  });

  test("a trap takes the last treasure and three steps, and its type is wanted again", () => {
    const report = nearest(["Rcsxs"], { level: 3, wishlist: { square: 2, circle: 1 } });
    expect(report).toMatchObject({
      moves: ["RRR...R"],
      lost: [{ column: 2 }],
      score: 125,
      outcome: "exhausted",
    });
  });

  test("an empty-handed robot passes a trap, and waiting on one is not entering it", () => {
    expect(nearest(["Rxsc"], { level: 3, wishlist: { square: 1 } }).steps).toBe(2);
    const fields = { level: 3, wishlist: { square: 1, circle: 1, triangle: 1 }, moves: ["RRR......"] };
    expect(played(["Rscxct"], fields)).toMatchObject({ lost: [{ type: "circle" }], score: 50 });
  });

  test("a waiting robot collects what has become wanted under it", () => {
    const fields = { level: 3, wishlist: { square: 1, circle: 1 }, moves: ["RR", "L."] };
    expect(played(["Rsx.csR"], fields).collected).toMatchObject([{ robot: 1, step: 2 }]);
  });

  test("a trap that destroys the only square exhausts the hunt", () => {
    const report = nearest(["Rsxct"], { level: 3, wishlist: { square: 1, circle: 1 } });
    expect(report).toMatchObject({ outcome: "exhausted", shortfall: { square: 1, circle: 0, triangle: 0 } });
  });

  test("a pickup on the last step counts, and a later one does not", () => {
    expect(nearest(["Rs...c"], { seconds: 1 })).toMatchObject({ outcome: "complete", steps: 5 });
    expect(nearest(["Rs....c"], { seconds: 1 })).toMatchObject({ outcome: "timeout", steps: 5, score: 50 });
  });

  test("the clock shows 0:00 only after the last step", () => {
    const { level } = load(huntFile(["Rsc"], { seconds: 61 }));
    expect([0, 4, 5, 304, 305].map((step) => clock(level, { step }))).toEqual([
      "1:01",
      "1:01",
      "1:00",
      "0:01",
      "0:00",
    ]);
  });

  test("nobody stands in a wall, no wish is exceeded, and no treasure is doubled", () => {
    fc.assert(
      fc.property(anyHunt([1, 2, 3], { mostSeconds: 12 }), anyHuntMoves, ({ level }, tries) => {
        for (const state of wander(huntRules, level, tries).states) {
          expect(state.robots.filter(({ cell }) => level.grid.walls[cell])).toEqual([]);
          expect(Math.min(...Object.values(stillWanted(level, state)))).toBeGreaterThanOrEqual(0);
          const cells = [...state.treasures, ...state.haul, ...state.lost].map(({ cell }) => cell);
          expect(cells.sort((a, b) => a - b)).toEqual(level.treasures.map(({ cell }) => cell));
        }
      }),
    );
  });
});

describe("nearest", () => {
  test.each([
    ["goes by steps, not by the straight line", ["s*R..c", "......"], {}, { column: 5 }],
    ["settles equal steps by the straight line", ["R.s", ".c."], {}, { row: 1, column: 1 }],
    ["settles the rest in reading order", ["c.R.s"], {}, { column: 0 }],
    ["passes over what is not wanted", ["sR..c"], { level: 2, wishlist: { circle: 1 } }, { column: 4 }],
  ])("%s", (_, map, fields, first) => {
    expect(nearest(map, fields).collected[0]).toMatchObject(first);
  });

  test("takes the first of up, down, left and right that leads closer", () => {
    expect(nearest(["s..", "..R", "..c"]).moves).toEqual(["DUULL"]);
  });

  test("two robots never chase the last place on the list, and the earlier wins a tie", () => {
    expect(nearest(["R..ss.R"], { level: 2, wishlist: { square: 1 } }).moves).toEqual(["..", "LL"]);
    expect(nearest(["R.s.Rc"], { level: 2, wishlist: { square: 1 } }).moves).toEqual(["RR", ".."]);
  });
});

describe("setting up", () => {
  test.each([
    [["Rsssssccc"], { level: 2, wishlist: { square: 7 } }, "You placed 5 squares but asked for 7."],
    [["Rsc"], { level: 2 }, "The wishlist asks for nothing."],
    [["Rs*c"], { level: 2, wishlist: { circle: 1 } }, "You asked for 1 circle, but no robot can reach one."],
    [["Rs"], {}, "2 to 15 treasures, but this one has 1"],
    [[`R${"s".repeat(16)}`], {}, "has 16"],
    [["RRRsc"], {}, "1 or 2 robots"],
    [["Rxsc"], {}, "Only Level 3 has traps"],
  ])("refuses %j with %j", (map, fields, cause) => {
    expect(problemOf(huntFile(map, fields)).message).toContain(cause);
  });

  test("the timer takes one blank field, but not two, nothing or too much", () => {
    expect(
      [
        ["1", ""],
        ["", "90"],
        ["60", "0"],
      ].map((time) => parseTimer(...time).value),
    ).toEqual([60, 90, 3600]);
    for (const time of [
      ["", ""],
      ["0", "0"],
      ["-1", "90"],
      ["1", "-5"],
      ["60", "1"],
      ["a", "5"],
    ]) {
      expect(parseTimer(...time).problem.code).toBe("bad-time");
    }
  });

  test("a score may be negative but not text, and a quantity not blank", () => {
    expect([parseScore("-5").value, parseScore("abc").ok]).toEqual([-5, false]);
    expect(parseQuantity("", load(huntFile(["Rsc"])).level, "square").problem.field).toBe("wishlist.square");
  });
});

test("the merge sort is stable both ways, and its events retrace it", () => {
  fc.assert(
    fc.property(
      fc.array(fc.integer({ min: -2, max: 2 }), { maxLength: 15 }),
      fc.boolean(),
      (scores, isRising) => {
        const items = scores.map((score, index) => ({ score, index }));
        const retraced = [...items];
        const sorted = mergeSort(items, isRising ? "ascending" : "descending", (event) => {
          if (event.kind === "place") retraced[event.index] = event.item;
        });
        expect(sorted).toEqual(items.toSorted((a, b) => (a.score - b.score) * (isRising ? 1 : -1)));
        expect(retraced).toEqual(sorted);
      },
    ),
  );
});
