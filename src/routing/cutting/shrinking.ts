import type { Random } from "../../core/random.ts";
import { LinkGraph, type Support, TINY } from "./link-graph.ts";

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
