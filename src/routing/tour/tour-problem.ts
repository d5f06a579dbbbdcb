import { Flood } from "../flood.ts";
import type { Core } from "../reduce/dead-ends.ts";
import type { Meter, Task } from "../task.ts";

export const START = 0;

/**
 * The walk as a travelling salesman's round trip. Its nodes are the stops and one more, `end`, which
 * follows the last stop and is tied to the start. A walk's length is `baseLength` plus its tour's cost.
 *
 * Distances are measured when first asked for: on a huge map nearly all of them never are.
 */
export class TourProblem {
  readonly size: number;
  readonly end: number;
  readonly baseLength: number;
  /** A stop's cost to every stop within this many steps is known. */
  readonly radii: Int32Array;
  /** One more than the cost between two nodes, so that an untouched 0 means not measured. */
  private readonly table: Int32Array;
  private readonly rows: Int32Array;
  private readonly columns: Int32Array;
  private readonly stopAt: Uint16Array;
  private readonly flood: Flood;

  constructor(
    private readonly core: Core,
    readonly meter: Meter,
  ) {
    const { grid, stops, deadEnds } = core;
    this.end = stops.length;
    this.size = stops.length + 1;
    this.flood = new Flood(grid, meter);
    this.radii = new Int32Array(this.size).fill(-1);
    this.table = new Int32Array(this.size ** 2);
    this.rows = Int32Array.from(stops, (cell) => Math.floor(cell / grid.columns));
    this.columns = Int32Array.from(stops, (cell) => cell % grid.columns);
    this.stopAt = new Uint16Array(grid.walls.length);
    const deepest = stops.reduce((most, cell) => Math.max(most, deadEnds.depths[cell]), 0);
    this.baseLength = 2 * deadEnds.size - deepest;
    stops.forEach((cell, stop) => {
      this.stopAt[cell] = stop;
      this.record(stop, this.end, stop === START ? 0 : deepest - deadEnds.depths[cell]);
    });
  }

  cost(from: number, to: number): number {
    const known = this.table[from * this.size + to];
    if (known > 0) return known - 1;
    this.explore(from, 1.5 * this.radii[from], 0, to);
    return this.table[from * this.size + to] - 1;
  }

  /** At most the cost, and found without a search. */
  leastCost(from: number, to: number): number {
    const known = this.table[from * this.size + to];
    if (known > 0) return known - 1;
    const { rows, columns, radii } = this;
    const unhindered = Math.abs(rows[from] - rows[to]) + Math.abs(columns[from] - columns[to]);
    return Math.max(unhindered, radii[from] + 1, radii[to] + 1);
  }

  /** Whether the cost is below `limit`. It searches no further than it must to tell. */
  costsLess(from: number, to: number, limit: number): boolean {
    if (this.leastCost(from, to) >= limit) return false;
    if (this.table[from * this.size + to] === 0)
      this.explore(from, Math.max(limit, 1.5 * this.radii[from]), 0);
    return this.leastCost(from, to) < limit;
  }

  /** Whether this is the link between the end and the start, which every tour keeps. */
  isTie(from: number, to: number): boolean {
    return from + to === this.end && (from === START || to === START);
  }

  /** The other stops within the least radius that holds `count` of them, nearest first. */
  nearest(from: number, count: number): number[] {
    return this.explore(from, 0, count);
  }

  /** The cost of calling at the stops in `order`, which begins with the start. */
  costOf(order: ArrayLike<number>): number {
    let cost = this.cost(order[order.length - 1], this.end);
    for (let index = 1; index < order.length; index++) cost += this.cost(order[index - 1], order[index]);
    return cost;
  }

  /** Each step changes colour on a chessboard, so the last stop settles whether a cost is odd (1) or even. */
  parityEndingAt(stop: number): number {
    const { rows, columns } = this;
    return (rows[START] + columns[START] + rows[stop] + columns[stop] + this.cost(stop, this.end)) & 1;
  }

  /** Searches from a stop until it has gone `radius` steps, found `count` stops and reached `goal`. */
  private explore(from: number, radius: number, count: number, goal = from): number[] {
    const { flood, stopAt } = this;
    const { stops } = this.core;
    const found: number[] = [];
    const find = (stop: number, distance: number) => {
      this.record(from, stop, distance);
      if (stop !== from) found.push(stop);
    };
    flood.startAt(stops[from]);
    for (let distance = 0; ; distance++) {
      for (let index = flood.ringStart; index < flood.size; index++) {
        const stop = stopAt[flood.cells[index]];
        if (stop !== START) find(stop, distance);
      }
      // The start may share its cell with a stop, so it is looked for by itself.
      if (flood.distances[stops[START]] === distance) find(START, distance);
      const isEnough = distance >= radius && found.length >= count && flood.distances[stops[goal]] >= 0;
      if (isEnough || found.length === stops.length - 1 || !flood.spread()) {
        this.radii[from] = Math.max(this.radii[from], distance);
        this.meter.work += 4 * found.length;
        return found;
      }
    }
  }

  private record(from: number, to: number, cost: number): void {
    this.table[from * this.size + to] = cost + 1;
    this.table[to * this.size + from] = cost + 1;
  }
}

/** A link, and how much of it a fractional tour uses. */
export interface UsedLink {
  readonly from: number;
  readonly to: number;
  readonly use: number;
}

/** What the methods share: the best tour that any has found, and the best bound that any has proven. */
export class Standing {
  /** The stops in the order of the best tour, from the start. Empty until there is one. */
  order: readonly number[] = [];
  cost = Number.POSITIVE_INFINITY;
  /** No tour costs less. */
  bound = 0;
  /** An order that is worth a local search, although it is not the best. */
  suggestion?: readonly number[];
  /** The links of a recent fractional tour. */
  likelyLinks: readonly UsedLink[] = [];

  constructor(private readonly problem: TourProblem) {}

  get isProven(): boolean {
    return this.bound >= this.cost;
  }

  offer(order: readonly number[]): void {
    const cost = this.problem.costOf(order);
    this.problem.meter.work += 2 * order.length;
    if (cost >= this.cost) return;
    this.order = order;
    this.cost = cost;
  }

  raiseBound(bound: number): void {
    this.bound = Math.max(this.bound, bound);
  }
}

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
