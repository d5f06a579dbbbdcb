import { cave, FILLED, maze } from "../../bench/routing-maps.ts";
import { seededRandom } from "../../src/core/random.ts";
import { BranchAndCut } from "../../src/routing/cutting/branch-and-cut.ts";
import { Flood } from "../../src/routing/flood.ts";
import { proveBySweep, sweepDirectLinks } from "../../src/routing/frontier/frontier.ts";
import { movesCallingAt, peelDeadEnds } from "../../src/routing/reduce/dead-ends.ts";
import { subsetWalk } from "../../src/routing/subset-table.ts";
import { finish } from "../../src/routing/task.ts";
import {
  findNeighbours,
  neighbourPairs,
  Standing,
  TourProblem,
} from "../../src/routing/tour/tour-problem.ts";
import { raiseTreeBound } from "../../src/routing/tour/tree-bound.ts";

/** The problem as a tour. Its only tour so far is a poor one, so that a method must find the best itself. */
export function prepared(problem) {
  const flood = new Flood(problem.grid);
  const core = finish(peelDeadEnds(problem, flood));
  const tours = new TourProblem(core, flood.meter);
  const neighbours = finish(findNeighbours(tours));
  const standing = new Standing(tours);
  standing.offer([...core.stops.keys()]);
  const walk = () => ({
    moves: finish(movesCallingAt(problem, core, standing.order, flood)),
    bound: tours.baseLength + standing.bound,
  });
  return { core, tours, neighbours, standing, walk };
}

export function makeLong(meter) {
  while (!meter.isLongSearch) meter.work += 1_000_000;
}

function alone(method) {
  return (problem) => {
    const parts = prepared(problem);
    finish(method(parts));
    return parts.walk();
  };
}

export const bySweep = alone(({ core, tours, neighbours, standing }) =>
  proveBySweep(core, tours, neighbourPairs(tours, neighbours), standing),
);
export const byCuts = alone(({ tours, neighbours, standing }) =>
  new BranchAndCut(tours, neighbours, standing).run(),
);
/** With the cuts that only a long search uses. */
export const byDominoes = alone(({ tours, neighbours, standing }) => {
  makeLong(tours.meter);
  return new BranchAndCut(tours, neighbours, standing).run();
});
/** Its bound stays at the dead ends' length where it declines the map. */
export const byDirectLinks = alone(
  ({ core, tours, neighbours, standing }) =>
    sweepDirectLinks(core, tours, neighbourPairs(tours, neighbours), standing).task,
);
export const byTrees = alone(({ tours, standing }) => raiseTreeBound(tours, standing));

export function lengthBySubsets(problem) {
  return finish(subsetWalk(problem, new Flood(problem.grid))).length;
}

/** Seeded mazes and caves, from sparse to filled, that both the sweep and the cuts can prove quickly. */
export function middlingProblems(count) {
  const seed = process.env.TEST_SEED ?? 1;
  return Array.from({ length: count }, (_, index) => {
    const name = `middling-${seed}-${index}`;
    const { between, pick } = seededRandom(name);
    const problem =
      index % 2
        ? maze(name, pick([11, 15, 19]), between(16, 45), between(5, 45))
        : cave(name, between(6, 9), between(8, 14), pick([18, 25, 35, FILLED]), between(0, 30));
    return [name, problem];
  });
}
