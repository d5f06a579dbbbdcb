import type { Random } from "../../core/random.ts";
import { DisjointSets } from "../disjoint-sets.ts";
import { type Neighbours, START, type TourProblem } from "./tour-problem.ts";

/** A tour as the two nodes next to each node: those of node `k` are at `2k` and `2k + 1`. */
export type Links = Int32Array;

/** A change to a tour. Each list holds the two ends of one link after another. */
export interface Change {
  readonly cut: number[];
  readonly added: number[];
  saving: number;
}

export function linksOf(cycle: readonly number[]): Links {
  const links = new Int32Array(2 * cycle.length);
  cycle.forEach((node, place) => {
    const next = cycle[(place + 1) % cycle.length];
    links[2 * node] = next;
    links[2 * next + 1] = node;
  });
  return links;
}

/** The nodes from the start round to the end, which is the last node. */
export function cycleOf(links: Links): number[] {
  const cycle: number[] = [];
  for (let before = links.length / 2 - 1, node = START; 2 * cycle.length < links.length; ) {
    cycle.push(node);
    const next = links[2 * node] + links[2 * node + 1] - before;
    before = node;
    node = next;
  }
  return cycle;
}

const NONE = -1;

export function relink(links: Links, cut: readonly number[], added: readonly number[]): void {
  for (let at = 0; at < cut.length; at++) replace(links, cut[at], cut[at ^ 1], NONE);
  for (let at = 0; at < added.length; at++) replace(links, added[at], NONE, added[at ^ 1]);
}

function replace(links: Links, node: number, old: number, next: number): void {
  links[links[2 * node] === old ? 2 * node : 2 * node + 1] = next;
}

/**
 * Nagata and Kobayashi's edge assembly. The links in which two tours differ fall into rings that take from
 * each tour in turn. Swapping one ring into the first tour leaves a few loops, which are then joined.
 */
export class Crossover {
  private readonly places: Int32Array;
  private readonly marks: Int32Array;
  private mark = 0;

  constructor(
    private readonly problem: TourProblem,
    private readonly neighbours: Neighbours,
    private readonly random: Random,
  ) {
    this.places = new Int32Array(problem.size);
    this.marks = new Int32Array(problem.size);
  }

  /** Up to `count` changes that each turn `tour` into another tour, with some links of `donor`. */
  changes(tour: Links, donor: Links, count: number): Change[] {
    const cycle = cycleOf(tour);
    for (let place = 0; place < cycle.length; place++) this.places[cycle[place]] = place;
    this.problem.meter.work += 2 * cycle.length;
    const rings = this.random.shuffled(this.rings(tour, donor)).slice(0, count);
    return rings.flatMap((ring) => this.swap(tour, cycle, ring) ?? []);
  }

  /** In each ring, the link from an even place is the tour's, and that from an odd place the donor's. */
  private rings(tour: Links, donor: Links): number[][] {
    const unused = [tour.slice(), donor.slice()];
    for (let at = 0; at < tour.length; at++) {
      if (tour[at] === donor[at] || tour[at] === donor[at ^ 1]) unused[0][at] = NONE;
      if (donor[at] === tour[at] || donor[at] === tour[at ^ 1]) unused[1][at] = NONE;
    }
    const rings: number[][] = [];
    /** Where the path holds each node, at an even place and at an odd one. */
    const met = new Int32Array(tour.length).fill(NONE);
    for (let first = 0; first < tour.length; first++) {
      if (unused[0][first] === NONE) continue;
      const path = [first >> 1];
      met[2 * path[0]] = 0;
      while (path.length > 1 || unused[0][first] !== NONE) {
        const next = this.takeLink(unused[(path.length - 1) & 1], path[path.length - 1]);
        const earlier = met[2 * next + (path.length & 1)];
        if (earlier === NONE) {
          met[2 * next + (path.length & 1)] = path.length;
          path.push(next);
          continue;
        }
        for (let at = earlier + 1; at < path.length; at++) met[2 * path[at] + (at & 1)] = NONE;
        const ring = path.splice(earlier + 1);
        if (earlier & 1) ring.push(next);
        else ring.unshift(next);
        rings.push(ring);
      }
      met[2 * path[0]] = NONE;
    }
    return rings;
  }

  private takeLink(unused: Links, node: number): number {
    const hasBoth = unused[2 * node] !== NONE && unused[2 * node + 1] !== NONE;
    const at = 2 * node + (hasBoth ? this.random.between(0, 1) : Number(unused[2 * node] === NONE));
    const next = unused[at];
    unused[at] = NONE;
    replace(unused, next, node, NONE);
    this.problem.meter.work += 2;
    return next;
  }

  /** `undefined` if a loop has no neighbour outside to be joined to. The tour is left as it was. */
  private swap(tour: Links, cycle: readonly number[], ring: number[]): Change | undefined {
    const { problem, places } = this;
    const first = { cut: ring, added: [...ring.slice(1), ring[0]], saving: 0 };
    // The cuts leave stretches of the tour. Each is known by its last place, but the first also takes the rest.
    const lasts = new Int32Array(ring.length / 2);
    for (let at = 0; at < ring.length; at += 2) {
      first.saving +=
        problem.cost(ring[at], ring[at + 1]) - problem.cost(first.added[at], first.added[at + 1]);
      lasts[at / 2] = Math.min(places[ring[at]], places[ring[at + 1]]);
    }
    lasts.sort();
    const loops = new DisjointSets(lasts.length);
    const stretchOf = (node: number) => countBelow(lasts, places[node]) % lasts.length;
    const join = (from: number, to: number) => loops.merge(stretchOf(from), stretchOf(to));
    let count = lasts.length;
    for (let at = 0; at < ring.length; at += 2) if (join(first.added[at], first.added[at + 1])) count--;
    problem.meter.work += 60 + 6 * ring.length;
    if (count === 1) return first;

    const made: Change[] = [first];
    relink(tour, first.cut, first.added);
    for (; count > 1; count--) {
      const joint = this.cheapestJoint(tour, cycle[lasts[smallestLoop(loops, lasts, cycle.length)]]);
      if (!joint) break;
      relink(tour, joint.cut, joint.added);
      join(joint.added[0], joint.added[1]);
      made.push(joint);
    }
    for (const { cut, added } of made.toReversed()) relink(tour, added, cut);
    return count === 1 ? made.reduce(combine) : undefined;
  }

  /** The cheapest exchange of two links that joins the loop through `first` to another. */
  private cheapestJoint(tour: Links, first: number): Change | undefined {
    const { problem, marks } = this;
    const mark = ++this.mark;
    const loop: number[] = [];
    for (let before = tour[2 * first], node = first; marks[node] !== mark; ) {
      marks[node] = mark;
      loop.push(node);
      const next = tour[2 * node] + tour[2 * node + 1] - before;
      before = node;
      node = next;
    }
    let best: Change | undefined;
    let saving = Number.NEGATIVE_INFINITY;
    for (const a of loop) {
      for (const c of this.neighbours[a]) {
        if (marks[c] === mark) continue;
        const joining = problem.cost(a, c);
        for (let way = 0; way < 4; way++) {
          const b = tour[2 * a + (way & 1)];
          const d = tour[2 * c + (way >> 1)];
          if (problem.isTie(a, b) || problem.isTie(c, d)) continue;
          const open = problem.cost(a, b) + problem.cost(c, d) - joining;
          if (open <= saving || open - problem.leastCost(b, d) <= saving) continue;
          if (open - problem.cost(b, d) <= saving) continue;
          saving = open - problem.cost(b, d);
          best = { cut: [a, b, c, d], added: [a, c, b, d], saving };
        }
        problem.meter.work += 4;
      }
    }
    problem.meter.work += 30 + 2 * loop.length;
    return best;
  }
}

/** One of its stretches. */
function smallestLoop(loops: DisjointSets, lasts: Int32Array, size: number): number {
  const sizes = new Int32Array(lasts.length);
  for (let stretch = 0; stretch < lasts.length; stretch++) {
    sizes[loops.find(stretch)] +=
      lasts[stretch] - (stretch > 0 ? lasts[stretch - 1] : lasts[lasts.length - 1] - size);
  }
  let smallest = loops.find(0);
  for (let loop = 0; loop < sizes.length; loop++)
    if (sizes[loop] > 0 && sizes[loop] < sizes[smallest]) smallest = loop;
  return smallest;
}

function countBelow(sorted: Int32Array, limit: number): number {
  let low = 0;
  for (let high = sorted.length; low < high; ) {
    const middle = (low + high) >> 1;
    if (sorted[middle] < limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Adds a later change to `whole`. A link that one added and the other cuts is left out of both. */
function combine(whole: Change, { cut, added, saving }: Change): Change {
  const note = (from: number, to: number, list: number[], opposite: number[]) => {
    const at = opposite.findIndex((node, place) => node === from && opposite[place ^ 1] === to);
    if (at < 0) list.push(from, to);
    else opposite.splice(at & ~1, 2);
  };
  for (const at of [0, 2]) note(cut[at], cut[at + 1], whole.cut, whole.added);
  for (const at of [0, 2]) note(added[at], added[at + 1], whole.added, whole.cut);
  whole.saving += saving;
  return whole;
}
