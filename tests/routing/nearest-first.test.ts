import fc from "fast-check";
import { expect, test } from "vitest";
import { faultIn } from "../../bench/routing-replay.ts";
import { nearestFirstWalk } from "../../src/routing/walk.ts";
import { anyProblem, drawn } from "./support.ts";

test.each([
  ["fewest steps come first", ["o#S..o", ".#.###", "...###"], "RRRLLLDDLLUU"],
  ["then the shortest straight line", ["o.S.", "...o"], "DRULLL"],
  ["then reading order", ["oSo"], "LRR"],
  ["a step is the first of U, D, L, R that leads closer", ["o..", "..S"], "ULL"],
  ["no targets need no moves", ["S."], ""],
])("%s", (_, rows, moves) => {
  expect(nearestFirstWalk(drawn(...rows))).toBe(moves);
});

test("the walk touches every target and stops on the last", () => {
  fc.assert(
    fc.property(anyProblem(12, 60), (problem) => {
      expect(faultIn(problem, nearestFirstWalk(problem))).toBeUndefined();
    }),
  );
});
