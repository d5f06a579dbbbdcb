import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { cave, maze } from "../../bench/routing-maps.ts";
import { faultIn } from "../../bench/routing-replay.ts";
import { seededRandom } from "../../src/core/random.ts";
import { finish } from "../../src/routing/task.ts";
import { LocalSearch } from "../../src/routing/tour/local-search.ts";
import { cheapestTreeLength } from "../../src/routing/tour/tree-bound.ts";
import {
  byCuts,
  byDominoes,
  bySweep,
  byTrees,
  lengthBySubsets,
  middlingProblems,
  prepared,
} from "./methods.ts";
import { anyProblem, drawn } from "./support.ts";

const seeds = fc.noBias(fc.nat()).map(String);
const smallProblems = fc
  .oneof(
    anyProblem(6, 12),
    seeds.map((seed) => maze(seed, 13, 11, 25)),
    seeds.map((seed) => cave(seed, 9, 12, 11, 30)),
  )
  .filter(({ targets }) => targets.length > 0);

function expectProven(problem, { moves, bound }, optimum) {
  expect(faultIn(problem, moves)).toBeUndefined();
  expect({ length: moves.length, bound }).toEqual({ length: optimum, bound: optimum });
}

describe.each([
  ["the sweep", bySweep],
  ["branch and cut", byCuts],
  ["branch and cut with dominoes", byDominoes],
])("%s", (_, method) => {
  test("agrees with the subset table", () => {
    fc.assert(
      fc.property(smallProblems, (problem) =>
        expectProven(problem, method(problem), lengthBySubsets(problem)),
      ),
      { numRuns: 150 },
    );
  });

  test.each([
    ["one dead end", ["S.o.o"], 4],
    ["a start that is the mouth of dead ends", ["o.S..o", "##o###"], 9],
    ["a ring", ["S.o", "o#.", "..o"], 6],
    [
      "a long dead end passed on the way to a ring",
      ["S...oo", "##.#oo", "##.###", "##.###", "##.###", "##o###"],
      15,
    ],
    ["a ring without targets", ["..###", "..S.o"], 2],
  ])("proves %s", (_, rows, optimum) => {
    expectProven(drawn(...rows), method(drawn(...rows)), optimum);
  });
});

test.each(middlingProblems(30))("the sweep, the cuts and the trees agree on %s", (_, problem) => {
  const swept = bySweep(problem);
  expectProven(problem, swept, swept.bound);
  expectProven(problem, byCuts(problem), swept.bound);
  expectProven(problem, byDominoes(problem), swept.bound);
  expect(byTrees(problem).bound).toBeLessThanOrEqual(swept.bound);
});

test("the tree bound comes close to the optimum of scattered targets", () => {
  const problem = cave("trees", 40, 60, 70);
  const ratio = byTrees(problem).bound / byCuts(problem).bound;
  expect(ratio).toBeGreaterThan(0.96);
  expect(ratio).toBeLessThanOrEqual(1);
});

test("the tree bound holds for clusters that list no neighbour outside", () => {
  const problem = drawn(
    ...["S", ".", "."].map((middle) => `${"o".repeat(12)}....${middle}.......${"o".repeat(12)}`),
  );
  expect(byTrees(problem).bound).toBeLessThanOrEqual(bySweep(problem).bound);
});

test("the regions give the same cheapest tree as all distances do", () => {
  fc.assert(
    fc.property(smallProblems, (problem) => {
      const { core, tours } = prepared(problem);
      const costs = new Map(core.stops.map((_, stop) => [stop, tours.cost(0, stop)]));
      let length = 0;
      while (costs.size > 0) {
        const [nearest, cost] = [...costs].reduce((a, b) => (a[1] <= b[1] ? a : b));
        length += cost;
        costs.delete(nearest);
        for (const [stop, known] of costs) costs.set(stop, Math.min(known, tours.cost(nearest, stop)));
      }
      expect(finish(cheapestTreeLength(core, tours.meter))).toBe(length);
    }),
  );
});

test("local search keeps true count of its tour's cost, and finds the best of a small map", () => {
  const random = seededRandom("kicks");
  fc.assert(
    fc.property(smallProblems, (problem) => {
      const { tours, neighbours, standing, walk } = prepared(problem);
      const search = new LocalSearch(tours, neighbours, standing, standing.order);
      finish(search.settle());
      for (let kick = 0; kick < 200; kick++) finish(search.shake(random));
      expect(search.cost).toBe(standing.cost);
      expect(faultIn(problem, walk().moves)).toBeUndefined();
      expect(walk().moves.length).toBeLessThanOrEqual(lengthBySubsets(problem) + 2);
    }),
  );
});
