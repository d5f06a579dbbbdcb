import { expect, test } from "vitest";
import { cave, lines, maze, panes, rings, strokes } from "../../bench/routing-maps.ts";
import { faultIn } from "../../bench/routing-replay.ts";
import { seededRandom } from "../../src/core/random.ts";
import { shortestWalk } from "../../src/routing/shortest-walk.ts";
import { finish } from "../../src/routing/task.ts";
import { Crossover, cycleOf, linksOf, relink } from "../../src/routing/tour/crossover.ts";
import { Population } from "../../src/routing/tour/population.ts";
import { byCuts, byDirectLinks, byDominoes, bySweep, lengthBySubsets, prepared } from "./methods.ts";
import { drawn } from "./support.ts";

const SEED = process.env.TEST_SEED ?? 1;

/** Lines of targets in a room of at most `side` × `side`, or a cave, whose walls make dead ends and detours. */
function drawings(count, side) {
  return Array.from({ length: count }, (_, index) => {
    const seed = `drawing-${SEED}-${index}`;
    const { between, pick } = seededRandom(seed);
    return pick([
      () => lines(seed, between(2, 3), between(2, side), between(2, side >> 1)),
      () => panes(seed, 1, between(1, 2), between(2, side >> 1)),
      () => rings(seed, between(4, side), between(2, 3)),
      () => strokes(seed, side, between(2, 4)),
      () => cave(seed, side + 2, side + 2, between(2, 2 * side), 20),
    ])();
  }).filter(({ targets }) => targets.length > 0);
}

function expectAgreement(problems, optimumOf) {
  let swept = 0;
  for (const problem of problems) {
    const optimum = optimumOf(problem);
    const direct = byDirectLinks(problem);
    const isSwept = direct.bound === direct.moves.length;
    expect(direct.bound).toBeLessThanOrEqual(optimum);
    for (const { moves, bound } of [byDominoes(problem), ...(isSwept ? [direct] : [])]) {
      expect([faultIn(problem, moves), moves.length, bound]).toEqual([undefined, optimum, optimum]);
    }
    if (isSwept) swept++;
  }
  expect(swept).toBeGreaterThan(problems.length / 2);
}

test("direct links and dominoes agree with the subset table on small drawings", () => {
  const cutDown = (problem) => ({ ...problem, targets: problem.targets.slice(0, 12) });
  expectAgreement(drawings(100, 6).map(cutDown), lengthBySubsets);
});

test("direct links and dominoes agree with the sweep of the whole floor on middling drawings", () => {
  expectAgreement(drawings(15, 7), (problem) => bySweep(problem).bound);
});

test("window panes are proven, and each better route and bound is reported", () => {
  const [frame, glass] = ["o".repeat(13), "o.....o.....o"];
  const problem = drawn(
    frame,
    glass,
    glass,
    "o..S..o.....o",
    glass,
    glass,
    frame,
    ...Array(5).fill(glass),
    frame,
  );
  const reports = [];
  let questions = 0;
  const walk = shortestWalk(problem, {
    shouldStop: () => ++questions > 1000,
    onProgress: (best) => reports.push(best),
  });
  expect([faultIn(problem, walk.moves), walk.moves.length, walk.bound]).toEqual([undefined, 83, 83]);
  expect(reports.at(-1)).toEqual(walk);
  const gaps = reports.map(({ moves, bound }) => moves.length - bound);
  expect(gaps.length).toBeGreaterThan(3);
  expect(gaps).toEqual([...new Set(gaps)].sort((a, b) => b - a));
});

function anyOrder(tours, random) {
  return [0, ...random.shuffled([...Array(tours.end).keys()].slice(1))];
}

test("each change of a crossover leaves one whole tour, and saves what it says", () => {
  const random = seededRandom(`crossover-${SEED}`);
  const { tours, neighbours } = prepared(maze("crossover", 21, 40));
  const crossover = new Crossover(tours, neighbours, random);
  let count = 0;
  for (let attempt = 0; attempt < 50; attempt++) {
    const orders = [anyOrder(tours, random), anyOrder(tours, random)];
    const [tour, donor] = orders.map((order) => linksOf([...order, tours.end]));
    for (const { cut, added, saving } of crossover.changes(tour, donor, 10)) {
      const child = tour.slice();
      relink(child, cut, added);
      const cycle = cycleOf(child);
      expect([new Set(cycle).size, cycle.pop()]).toEqual([tours.size, tours.end]);
      expect(tours.costOf(cycle)).toBe(tours.costOf(orders[0]) - saving);
      count++;
    }
  }
  expect(count).toBeGreaterThan(100);
});

test("breeding turns random tours into the best one", () => {
  const random = seededRandom("breeding");
  const problem = cave("breeding", 30, 40, 50);
  const { tours, neighbours, standing, walk } = prepared(problem);
  const population = new Population(tours, neighbours, standing, random);
  for (let member = 0; member < 40; member++) population.add(anyOrder(tours, random));
  finish(population.breed());
  expect(walk().moves.length).toBe(byCuts(problem).bound);
});
