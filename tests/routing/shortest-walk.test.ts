import fc from "fast-check";
import { expect, test } from "vitest";
import { cave, FILLED, maze } from "../../bench/routing-maps.ts";
import { faultIn } from "../../bench/routing-replay.ts";
import { shortestWalk, WalkSearch } from "../../src/routing/shortest-walk.ts";
import { nearestFirstWalk } from "../../src/routing/walk.ts";
import { bySweep, lengthBySubsets, middlingProblems } from "./methods.ts";
import { anyProblem, fewestMoves } from "./support.ts";

function stopAtPoll(last) {
  let polls = 0;
  return () => ++polls >= last;
}

function expectHonest(problem, { moves, bound }, optimum) {
  expect(faultIn(problem, moves)).toBeUndefined();
  expect(bound).toBeLessThanOrEqual(optimum);
  expect(moves.length).toBeGreaterThanOrEqual(optimum);
}

test("it agrees with breadth-first search over game states", () => {
  fc.assert(
    fc.property(anyProblem(7, 9), (problem) => {
      const { moves, bound } = shortestWalk(problem);
      expect(faultIn(problem, moves)).toBeUndefined();
      expect([moves.length, bound]).toEqual(Array(2).fill(fewestMoves(problem)));
    }),
  );
});

test("it agrees with the subset table on either side of the table's limit, and on large maps", () => {
  for (let targets = 1; targets <= 17; targets++) {
    for (const problem of [cave(`${targets}`, 110, 110, targets), maze(`${targets}`, 21, targets)]) {
      const { moves, bound } = shortestWalk(problem);
      expect(faultIn(problem, moves)).toBeUndefined();
      expect([moves.length, bound]).toEqual(Array(2).fill(lengthBySubsets(problem)));
    }
  }
});

test.each(middlingProblems(20))("at every pause on %s, bound ≤ optimum ≤ length", (_, problem) => {
  const optimum = bySweep(problem).bound;
  const search = new WalkSearch(problem);
  const answers = new Set();
  for (const _ of search.run()) if (search.best) answers.add(search.best);
  for (const walk of answers) expectHonest(problem, walk, optimum);
  expect([search.best.moves.length, search.best.bound]).toEqual([optimum, optimum]);
});

test.each([
  ["scattered targets", cave("stops", 60, 80, 90)],
  ["a filled maze", maze("stops", 35, FILLED)],
  ["a filled room", cave("stops", 14, 18, FILLED, 17)],
])("stopped early on %s, it is honest and no worse than nearest-first", (_, problem) => {
  const optimum = shortestWalk(problem).bound;
  const walks = [1, 2, 3, 5, 8, 13, 21].map((poll) =>
    shortestWalk(problem, { shouldStop: stopAtPoll(poll) }),
  );
  for (const walk of walks) expectHonest(problem, walk, optimum);
  expect(walks[0].bound).toBeLessThan(walks[0].moves.length);
  expect(walks[0].moves.length).toBeLessThanOrEqual(nearestFirstWalk(problem).length);
});

test("progress only improves, ends with the answer, and is the same each time", () => {
  const problem = cave("progress", 60, 80, 80);
  const reports = [];
  const walk = shortestWalk(problem, { onProgress: (best) => reports.push(best) });
  expect(reports.length).toBeGreaterThan(2);
  expect(reports.at(-1)).toEqual(walk);
  reports.slice(1).forEach(({ moves, bound }, index) => {
    const gains = [reports[index].moves.length - moves.length, bound - reports[index].bound];
    expect(Math.min(...gains)).toBeGreaterThanOrEqual(0);
    expect(Math.max(...gains)).toBeGreaterThan(0);
  });
  expect(shortestWalk(problem, { shouldStop: () => false })).toEqual(walk);
});

test("thousands of targets get a route near its bound", () => {
  const problem = cave("thousands", 200, 200, 2000);
  const { moves, bound } = shortestWalk(problem, { shouldStop: stopAtPoll(500) });
  expect(faultIn(problem, moves)).toBeUndefined();
  expect(moves.length / bound).toBeGreaterThan(1);
  expect(moves.length / bound).toBeLessThan(1.08);
});

test("a maze without loops is proven however many targets it has", () => {
  const problem = maze("no loops", 151, 3000, 0);
  const { moves, bound } = shortestWalk(problem);
  expect(faultIn(problem, moves)).toBeUndefined();
  expect(bound).toBe(moves.length);
});
