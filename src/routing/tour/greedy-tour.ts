import { DisjointSets } from "../disjoint-sets.ts";
import type { Task } from "../task.ts";
import { type Pair, START, type TourProblem } from "./tour-problem.ts";

/**
 * An order of the stops that keeps as many of `pairs` together as it can, favouring the earlier ones.
 * The pairs form paths, which are then strung together nearest first.
 */
export function* greedyTour(problem: TourProblem, pairs: Iterable<Pair>): Task<number[]> {
  const { size, end } = problem;
  const links: number[][] = Array.from({ length: size }, () => []);
  const paths = new DisjointSets(size);
  for (const [from, to] of [[START, end], ...pairs]) {
    if (links[from].length === 2 || links[to].length === 2 || !paths.merge(from, to)) continue;
    links[from].push(to);
    links[to].push(from);
  }
  problem.meter.work += 30 * size;
  const pathFrom = (first: number, before?: number) => {
    const path: number[] = [];
    for (let node: number | undefined = first; node !== undefined; ) {
      const previous = path.at(-1) ?? before;
      path.push(node);
      node = links[node].find((next) => next !== previous);
    }
    return path;
  };

  const order = pathFrom(START, end);
  const tips = new Set(links.keys());
  for (const node of tips)
    if (links[node].length === 2 || paths.find(node) === paths.find(START)) tips.delete(node);
  while (tips.size > 0) {
    const path = pathFrom(nearestOf(problem, order[order.length - 1], tips));
    for (const node of path) {
      tips.delete(node);
      order.push(node);
    }
    yield;
  }
  return order.concat(pathFrom(end, START).slice(1).reverse());
}

function nearestOf(problem: TourProblem, from: number, choices: ReadonlySet<number>): number {
  for (;;) {
    let nearest = from;
    let least = Number.POSITIVE_INFINITY;
    for (const choice of choices) {
      const cost = problem.leastCost(from, choice);
      if (cost < least) [nearest, least] = [choice, cost];
    }
    problem.meter.work += 2 * choices.size;
    if (problem.cost(from, nearest) === least) return nearest;
  }
}
