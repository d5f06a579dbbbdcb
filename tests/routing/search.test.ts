import fc from "fast-check";
import { expect, test } from "vitest";
import { unwrap } from "../../src/core/problem.ts";
import { generatePacman } from "../../src/games/pacman/generate.ts";
import { explain, verdict } from "../../src/games/pacman/search-words.ts";
import { routeCells } from "../../src/games/pacman/text.ts";
import { Recording } from "../../src/routing/search/recording.ts";
import { movesTo, search } from "../../src/routing/search/search.ts";
import { stagesOf } from "../../src/routing/search/stages.ts";
import { ESTIMATES, METHODS, TIES, USUAL_STRATEGY } from "../../src/routing/search/strategy.ts";
import { shortestWalk } from "../../src/routing/shortest-walk.ts";
import { nearestFirstWalk } from "../../src/routing/walk.ts";
import { anyProblem, drawn, fewestMoves } from "./support.ts";

const STRATEGIES = METHODS.flatMap((method) =>
  ESTIMATES.flatMap((estimate) => TIES.map((ties) => ({ method, estimate, ties }))),
);
const isFair = ({ method, estimate }) => method === "bfs" || (method === "astar" && estimate !== "over");
const withGoal = anyProblem(9, 81)
  .filter(({ targets }) => targets.length > 0)
  .map((problem) => ({ ...problem, goal: problem.targets.at(-1) }));

function expectPaths({ grid, start, goal }) {
  const shortest = fewestMoves({ grid, start, targets: [goal] });
  for (const strategy of STRATEGIES) {
    const { found } = search({ grid, start, goal }, strategy);
    const cells = routeCells({ grid, start }, movesTo(found));
    expect([cells.at(-1), cells.length - 1, cells.includes(-1)]).toEqual([goal, found.g, false]);
    if (isFair(strategy)) expect(found.g).toBe(shortest);
  }
}

test("every search finds a path, and breadth-first and A* with a fair estimate a shortest one", () => {
  fc.assert(fc.property(withGoal, expectPaths), { numRuns: 100 });
  for (const style of ["maze", "rooms", "cave"]) {
    const { level } = unwrap(generatePacman({ seed: "search", style, rows: 37, columns: 37, ghosts: 3 }));
    for (const goal of level.ghosts) expectPaths({ ...level, goal });
  }
});

test("each step takes the front of the frontier, and changes only the cells that it names", () => {
  const property = fc.property(withGoal, fc.constantFrom(...STRATEGIES), (problem, strategy) => {
    const recording = new Recording(search(problem, strategy));
    const cells = [...problem.grid.walls.keys()];
    const picture = (step) =>
      cells
        .map((cell) => recording.cellAt(cell, step))
        .map((known) => known && `${known.entry.number} ${known.isVisited}`);
    for (let step = 0; step <= recording.length; step++) {
      const { kind, entry, front, waiting } = recording.at(step, 3);
      const [before, after] = [picture(step - 1), picture(step)];
      const takes = kind === "take" || kind === "found";
      if (takes) expect(front[0]).toBe(entry);
      expect(waiting).toBe((takes ? before : after).filter((known) => known?.endsWith("false")).length);
      const named = recording.changedBetween(step, step - 1);
      expect(cells.filter((cell) => before[cell] !== after[cell] && !named.includes(cell))).toEqual([]);
    }
  });
  fc.assert(property, { numRuns: 60 });
});

test("a step is explained with its own numbers", () => {
  const { grid, start, targets } = drawn("S..", "..o");
  const recording = new Recording(
    search({ grid, start, goal: targets[0] }, { ...USUAL_STRATEGY, ties: "oldest" }),
  );
  expect([2, 3, recording.length].map((step) => explain(recording, recording.at(step, 1)))).toEqual([
    "Add 2 neighbours of (1, 1) to the frontier, with g = 1.",
    "Take (2, 1): f = g + h = 1 + 2 = 3 is the lowest. Of the 2 cells that tie, it is the oldest.",
    "Found a path of 3 moves, the shortest, after expanding 5 cells.",
  ]);
});

test.each(METHODS)("%s explains a ghost that cannot be reached", (method) => {
  const { grid, start, targets } = drawn("S.#o", "..#.");
  const recording = new Recording(search({ grid, start, goal: targets[0] }, { ...USUAL_STRATEGY, method }));
  expect(recording.at(recording.length, 1)).toMatchObject({ kind: "stuck", waiting: 0, expanded: 4 });
  expect(verdict(recording)).toBe(
    "No path: walls cut off row 1, column 4. The search tried the 4 cells that Pacman can reach, and the frontier is empty.",
  );
});

test("the solver's stages go from nearest-first to par, one improvement at a time", () => {
  const property = fc.property(anyProblem(7, 20), (problem) => {
    fc.pre(problem.targets.length > 0);
    const stages = [...stagesOf(problem)].filter(Boolean);
    const par = shortestWalk(problem).bound;
    expect(stages[0].moves).toBe(nearestFirstWalk(problem));
    expect([stages.at(-1).moves.length, stages.at(-1).bound]).toEqual([par, par]);
    for (const [index, { moves, bound }] of stages.slice(1).entries()) {
      const gains = [stages[index].moves.length - moves.length, bound - stages[index].bound];
      expect(gains.map(Math.sign).sort()).toEqual([0, 1]);
    }
  });
  fc.assert(property, { numRuns: 30 });
});
