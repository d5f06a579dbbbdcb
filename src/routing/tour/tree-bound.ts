import { DisjointSets } from "../disjoint-sets.ts";
import { Flood } from "../flood.ts";
import type { Core } from "../reduce/dead-ends.ts";
import type { Meter, Task } from "../task.ts";
import { START, type Standing, type TourProblem } from "./tour-problem.ts";

const LISTED_NEIGHBOURS = 24;
/** Tolls are multiples of this, so that every sum is exact. */
const GRAIN = 2 ** -10;
const ROUNDS = 400;
/** The first change of a toll, as a share of the average link. */
const FIRST_PACE = 0.1;
const MOMENTUM = 0.7;
const COOLING = 0.002 ** (1 / ROUNDS);

/**
 * Raises the bound by Held and Karp's spanning trees, which stays quick with thousands of stops.
 *
 * A walk's order is a spanning tree of the stops, so it costs no less than the cheapest one. That holds
 * with any toll added to each stop's links, and every order pays the same tolls: two at each stop. Tolls
 * are raised where the tree branches and lowered at its leaves, which makes it ever more like a path.
 */
export function* raiseTreeBound(problem: TourProblem, standing: Standing): Task {
  const trees = new TolledTrees(problem);
  for (let stop = 0; stop < problem.end; stop++) {
    trees.listNeighbours(stop);
    yield;
  }
  const { tolls, surplus } = trees;
  const drift = new Float64Array(problem.end);
  let pace = (FIRST_PACE * standing.cost) / problem.end;
  for (let round = 0; round < ROUNDS; round++, pace *= COOLING) {
    standing.raiseBound(Math.ceil(trees.cheapest()));
    for (let stop = 0; stop < problem.end; stop++) {
      drift[stop] = MOMENTUM * drift[stop] + Math.min(2, surplus[stop]);
      tolls[stop] += Math.round((pace * drift[stop]) / GRAIN) * GRAIN;
    }
    yield;
  }
}

class TolledTrees {
  readonly tolls: Float64Array;
  /** How many links more than two each stop has in the last tree, counting those to the end. */
  readonly surplus: Int32Array;
  /** For each stop, its neighbours, each followed by its cost. */
  private readonly links: number[][];
  /** A link that is not listed costs at least the sum of its stops' reaches. */
  private readonly reaches: Float64Array;

  constructor(private readonly problem: TourProblem) {
    this.tolls = new Float64Array(problem.end);
    this.surplus = new Int32Array(problem.end);
    this.reaches = new Float64Array(problem.end);
    this.links = Array.from(this.tolls, () => []);
  }

  /** Stops must be listed in order. */
  listNeighbours(stop: number): void {
    const { problem, links, reaches } = this;
    for (const other of problem.nearest(stop, LISTED_NEIGHBOURS)) {
      const cost = problem.cost(stop, other);
      reaches[stop] = (cost + 1) / 2;
      if (cost < 2 * reaches[other]) continue;
      links[stop].push(other, cost);
      links[other].push(stop, cost);
    }
  }

  /** The cost of the cheapest tree and last stop, with the tolls paid back. By Prim's method. */
  cheapest(): number {
    const { problem, tolls, surplus, links } = this;
    // The cheapest tree of unlisted links is a star, so the star can stand for them all.
    const spokes = this.reaches.map((reach, stop) => reach + tolls[stop]);
    const hub = spokes.indexOf(spokes.reduce((least, spoke) => Math.min(least, spoke)));
    const queue = new NodeQueue(spokes.map((spoke) => spoke + spokes[hub]));
    const parents = new Int32Array(problem.end).fill(hub);
    queue.lower(hub, Number.NEGATIVE_INFINITY);
    surplus.fill(-2);
    let total = this.linksToEnd();
    while (queue.size > 0) {
      const stop = queue.take();
      total -= 2 * tolls[stop];
      if (stop !== hub) {
        total += queue.keys[stop];
        surplus[stop]++;
        surplus[parents[stop]]++;
      }
      const near = links[stop];
      for (let at = 0; at < near.length; at += 2) {
        if (queue.lower(near[at], near[at + 1] + tolls[stop] + tolls[near[at]])) parents[near[at]] = stop;
      }
      problem.meter.work += 25 + (near.length >> 2);
    }
    return total;
  }

  private linksToEnd(): number {
    const { problem, tolls, surplus } = this;
    const costOf = (stop: number) => problem.cost(problem.end, stop) + tolls[stop];
    let last = START + 1;
    for (let stop = last + 1; stop < problem.end; stop++) if (costOf(stop) < costOf(last)) last = stop;
    surplus[START]++;
    surplus[last]++;
    return costOf(START) + costOf(last);
  }
}

/** Nodes by lowest key, as a binary heap. Every node starts in it. */
class NodeQueue {
  size = 0;
  private readonly heap: Int32Array;
  private readonly places: Int32Array;

  constructor(readonly keys: Float64Array) {
    this.heap = new Int32Array(keys.length);
    this.places = new Int32Array(keys.length);
    for (let node = 0; node < keys.length; node++) this.rise(node, this.size++);
  }

  /** False, with nothing changed, if the node has left or its key is that low already. */
  lower(node: number, key: number): boolean {
    if (key >= this.keys[node] || this.places[node] < 0) return false;
    this.keys[node] = key;
    this.rise(node, this.places[node]);
    return true;
  }

  take(): number {
    const { heap, keys } = this;
    const first = heap[0];
    const last = heap[--this.size];
    let place = 0;
    for (let child = 1; child < this.size; child = 2 * place + 1) {
      if (child + 1 < this.size && keys[heap[child + 1]] < keys[heap[child]]) child++;
      this.put(heap[child], place);
      place = child;
    }
    this.rise(last, place);
    this.places[first] = -1;
    return first;
  }

  private rise(node: number, from: number): void {
    const { heap, keys } = this;
    let place = from;
    for (; place > 0 && keys[heap[(place - 1) >> 1]] > keys[node]; place = (place - 1) >> 1) {
      this.put(heap[(place - 1) >> 1], place);
    }
    this.put(node, place);
  }

  private put(node: number, place: number): void {
    this.heap[place] = node;
    this.places[node] = place;
  }
}

/**
 * The length of the cheapest tree that joins the stops, which no tour can beat, from one search in all.
 *
 * Each cell goes to the region of its nearest stop. A cheapest tree needs only links between regions
 * that touch, by the shortest way across their border (Mehlhorn).
 */
export function* cheapestTreeLength({ grid, stops }: Core, meter: Meter): Task<number> {
  const flood = new Flood(grid, meter);
  const regions = new Uint16Array(grid.walls.length);
  stops.forEach((cell, stop) => {
    regions[cell] = stop;
  });
  flood.startAt(...new Set(stops));
  while (flood.spread()) {
    for (let index = flood.ringStart; index < flood.size; index++) {
      regions[flood.cells[index]] = regions[flood.closerNeighbour(flood.cells[index])];
    }
    yield;
  }

  const { columns, walls } = grid;
  const links = new Map<number, number>();
  const cross = (cell: number, other: number) => {
    if (regions[cell] === regions[other] || walls[cell] || walls[other]) return;
    const pair = regions[cell] * stops.length + regions[other];
    const length = flood.distances[cell] + 1 + flood.distances[other];
    links.set(pair, Math.min(length, links.get(pair) ?? length));
  };
  for (let first = 0; first < walls.length; first += columns) {
    for (let cell = first; cell < first + columns; cell++) {
      if (cell > first) cross(cell, cell - 1);
      if (first > 0) cross(cell, cell - columns);
    }
    meter.work += columns;
    yield;
  }

  const trees = new DisjointSets(stops.length);
  let total = 0;
  for (const [pair, length] of [...links].sort((a, b) => a[1] - b[1])) {
    if (trees.merge(Math.floor(pair / stops.length), pair % stops.length)) total += length;
  }
  return total;
}
