import type { Random } from "../../core/random.ts";
import type { Meter } from "../task.ts";
import type { UsedLink } from "../tour/tour-problem.ts";
import { type Cut, surcharge } from "./cut.ts";

export interface Link {
  readonly from: number;
  readonly to: number;
}

/** Links listed by node. Link `k` has two arcs: `2k` leaves its `from`, and `2k + 1` leaves its `to`. */
export class LinkGraph<Kind extends Link> {
  /** The arcs that leave a node are in `arcs`, from `starts[node]` to `starts[node + 1]`. */
  readonly starts: Int32Array;
  readonly arcs: Int32Array;
  /** Where each arc leads. */
  readonly heads: Int32Array;
  private readonly marks: Int32Array;
  private mark = 0;
  private counts?: Int32Array;

  constructor(
    readonly size: number,
    readonly links: readonly Kind[],
    readonly meter: Meter,
  ) {
    const starts = new Int32Array(size + 2);
    const heads = new Int32Array(2 * links.length);
    for (let link = 0; link < links.length; link++) {
      heads[2 * link] = links[link].to;
      heads[2 * link + 1] = links[link].from;
    }
    for (let arc = 0; arc < heads.length; arc++) starts[heads[arc] + 2]++;
    for (let node = 2; node < starts.length; node++) starts[node] += starts[node - 1];
    this.arcs = new Int32Array(heads.length);
    for (let arc = 0; arc < heads.length; arc++) this.arcs[starts[heads[arc ^ 1] + 1]++] = arc;
    this.starts = starts;
    this.heads = heads;
    this.marks = new Int32Array(size);
    meter.work += 100 + size + 2 * links.length;
  }

  /** The numbers of the links with one end in `nodes`. They are added to `found`. */
  crossing(nodes: readonly number[], found: number[] = []): number[] {
    const { starts, arcs, heads, marks } = this;
    const mark = ++this.mark;
    for (const node of nodes) marks[node] = mark;
    for (const node of nodes) {
      for (let at = starts[node]; at < starts[node + 1]; at++) {
        if (marks[heads[arcs[at]]] !== mark) found.push(arcs[at] >> 1);
      }
    }
    this.meter.work += 4 + nodes.length * (1 + Math.ceil(arcs.length / this.size / 2));
    return found;
  }

  /** The numbers of the links from one set to another. They are added to `found`. */
  between(one: readonly number[], other: readonly number[], found: number[] = []): number[] {
    if (other.length < one.length) return this.between(other, one, found);
    const { starts, arcs, heads, marks } = this;
    const mark = ++this.mark;
    for (const node of other) marks[node] = mark;
    for (const node of one) {
      for (let at = starts[node]; at < starts[node + 1]; at++) {
        if (marks[heads[arcs[at]]] === mark) found.push(arcs[at] >> 1);
      }
    }
    this.meter.work += 4 + (other.length >> 2) + one.length * Math.ceil(arcs.length / this.size / 2);
    return found;
  }

  useOf(this: Support, links: readonly number[]): number {
    let use = 0;
    for (const link of links) use += this.links[link].use;
    return use;
  }

  /** The numbers of the links that count toward a cut, each as often as it counts. The last node is the end. */
  countedIn({ sets, lastStops, dominoes }: Cut): number[] {
    const { starts, arcs, heads } = this;
    const found: number[] = [];
    for (const nodes of sets) this.crossing(nodes, found);
    for (const stop of lastStops) {
      for (let at = starts[stop]; at < starts[stop + 1]; at++) {
        if (heads[arcs[at]] === this.size - 1) found.push(arcs[at] >> 1, arcs[at] >> 1);
      }
    }
    if (dominoes.length > 0) this.addSurcharges(sets[0], dominoes, found);
    return found;
  }

  private addSurcharges(handle: readonly number[], dominoes: Cut["dominoes"], found: number[]): void {
    const { heads, marks } = this;
    const joining: number[] = [];
    for (const [one, other] of dominoes) this.between(one, other, joining);
    this.counts ??= new Int32Array(this.links.length);
    const { counts } = this;
    for (const link of joining) counts[link]++;
    const mark = ++this.mark;
    for (const node of handle) marks[node] = mark;
    for (const link of joining) {
      const crosses = (marks[heads[2 * link]] === mark) !== (marks[heads[2 * link + 1]] === mark);
      for (let times = surcharge(counts[link], crosses); times > 0; times--) found.push(link);
      counts[link] = 0;
    }
  }
}

/** The links that a solution of the relaxation uses. */
export type Support = LinkGraph<UsedLink>;

/** Uses closer than this are taken as equal. */
export const TINY = 1e-6;

export function valueIn(support: Support, cut: Cut): number {
  return support.useOf(support.countedIn(cut));
}

/** A fractional tour in which disjoint sets of nodes count as one node each. */
export class Shrunk {
  private constructor(
    readonly graph: Support,
    readonly members: readonly (readonly number[])[],
  ) {}

  static whole(support: Support): Shrunk {
    return new Shrunk(
      support,
      Array.from({ length: support.size }, (_, node) => [node]),
    );
  }

  expand(nodes: readonly number[]): number[] {
    const all: number[] = [];
    for (const node of nodes) for (const member of this.members[node]) all.push(member);
    return all;
  }

  /** Shrinks each of `sets` that shares no node with one shrunk before it. */
  merging(sets: Iterable<readonly number[]>): Shrunk {
    const { size, links, meter } = this.graph;
    const groups = new Int32Array(size).fill(-1);
    const members: (readonly number[])[] = [];
    for (const nodes of sets) {
      if (nodes.some((node) => groups[node] >= 0)) continue;
      for (const node of nodes) groups[node] = members.length;
      members.push(this.expand(nodes));
    }
    for (let node = 0; node < size; node++) {
      if (groups[node] < 0) groups[node] = members.push(this.members[node]) - 1;
    }
    const merged = new Map<number, { from: number; to: number; use: number }>();
    for (const link of links) {
      const from = Math.min(groups[link.from], groups[link.to]);
      const to = Math.max(groups[link.from], groups[link.to]);
      const known = merged.get(from * size + to);
      if (known) known.use += link.use;
      else if (from !== to) merged.set(from * size + to, { from, to, use: link.use });
    }
    meter.work += 25 * links.length;
    return new Shrunk(new LinkGraph(members.length, [...merged.values()], meter), members);
  }

  /**
   * This graph and ever smaller ones, each made by merging random pairs that a whole link joins.
   * Such a pair is entered and left once, like a single node.
   */
  *stages(random: Random): Generator<Shrunk> {
    for (let stage: Shrunk = this; ; ) {
      yield stage;
      const whole = stage.graph.links.filter(({ use }) => use > 1 - TINY);
      if (whole.length === 0 || stage.graph.size <= 3) return;
      stage = stage.merging(random.shuffled(whole.map(({ from, to }) => [from, to])));
    }
  }
}
