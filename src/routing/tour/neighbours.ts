import type { Task } from "../task.ts";
import { START, type TourProblem } from "./tour-problem.ts";

const MOST_NEIGHBOURS = 8;
const FEWEST_NEIGHBOURS = 4;

/** For each node, the few that a good tour is likely to join it to, cheapest first. */
export type Neighbours = readonly (readonly number[])[];

export type Pair = readonly [number, number];

export function* findNeighbours(problem: TourProblem): Task<Neighbours> {
  const { end } = problem;
  // With few stops, a long list would mean searching most of a huge map from each.
  const count = Math.min(MOST_NEIGHBOURS, Math.max(FEWEST_NEIGHBOURS, end >> 2));
  const byCostFrom = (node: number) => (a: number, b: number) =>
    problem.cost(node, a) - problem.cost(node, b);
  const neighbours: number[][] = [];
  for (let stop = 0; stop < end; stop++) {
    const nearest = problem.nearest(stop, count).slice(0, count);
    neighbours.push(stop === START ? nearest : [...nearest, end].sort(byCostFrom(stop)));
    problem.meter.work += 200;
    yield;
  }
  const lastStops = Array.from({ length: end - 1 }, (_, index) => index + 1);
  neighbours.push(lastStops.sort(byCostFrom(end)).slice(0, MOST_NEIGHBOURS));
  return neighbours;
}

/** Each stop with each of its neighbours among the stops, cheapest first. */
export function neighbourPairs(problem: TourProblem, neighbours: Neighbours): Pair[] {
  return neighbours
    .flatMap((others, node) => others.map((other): Pair => [node, other]))
    .filter((pair) => !pair.includes(problem.end))
    .sort((a, b) => problem.cost(a[0], a[1]) - problem.cost(b[0], b[1]));
}
