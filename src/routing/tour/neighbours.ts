import type { Task } from "../task.ts";
import { START, type TourProblem } from "./tour-problem.ts";

const NEIGHBOURS = 8;

/** For each node, the few that a good tour is likely to join it to, cheapest first. */
export type Neighbours = readonly (readonly number[])[];

export type Pair = readonly [number, number];

export function* findNeighbours(problem: TourProblem): Task<Neighbours> {
  const { end } = problem;
  const byCostFrom = (node: number) => (a: number, b: number) =>
    problem.cost(node, a) - problem.cost(node, b);
  const neighbours: number[][] = [];
  for (let stop = 0; stop < end; stop++) {
    const nearest = problem.nearest(stop, NEIGHBOURS).slice(0, NEIGHBOURS);
    neighbours.push(stop === START ? nearest : [...nearest, end].sort(byCostFrom(stop)));
    problem.meter.work += 200;
    yield;
  }
  const lastStops = Array.from({ length: end - 1 }, (_, index) => index + 1);
  neighbours.push(lastStops.sort(byCostFrom(end)).slice(0, NEIGHBOURS));
  return neighbours;
}

/** Each stop with each of its neighbours among the stops, cheapest first. */
export function neighbourPairs(problem: TourProblem, neighbours: Neighbours): Pair[] {
  return neighbours
    .flatMap((others, node) => others.map((other): Pair => [node, other]))
    .filter((pair) => !pair.includes(problem.end))
    .sort((a, b) => problem.cost(a[0], a[1]) - problem.cost(b[0], b[1]));
}
