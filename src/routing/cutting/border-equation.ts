import { scramble } from "../../core/random.ts";
import type { Support } from "./link-graph.ts";

/**
 * Adding the border of a node to a set of links changes only the handle. So each link of a spanning tree
 * can be traded for spare links, those outside the tree, and a set of links is a border if none is left.
 */
export class SpanningTree {
  /** For each link, `words` numbers with a bit for each spare link that it is traded for. */
  readonly trades: Int32Array;
  readonly words: number;
  private readonly keys: Int32Array;
  /** The arcs of the tree, each after the one that leads to it. */
  private readonly branches: number[] = [];

  constructor(readonly support: Support) {
    const { size, links, starts, arcs, heads } = support;
    const { branches } = this;
    const isReached = new Uint8Array(size);
    const isBranch = new Uint8Array(links.length);
    for (let root = 0; root < size; root++) {
      const queue = isReached[root] ? [] : [root];
      isReached[root] = 1;
      for (const node of queue) {
        for (let at = starts[node]; at < starts[node + 1]; at++) {
          const arc = arcs[at];
          if (isReached[heads[arc]]) continue;
          isReached[heads[arc]] = isBranch[arc >> 1] = 1;
          branches.push(arc);
          queue.push(heads[arc]);
        }
      }
    }
    const words = Math.ceil((links.length - branches.length) / 32);
    const trades = new Int32Array(words * links.length);
    const keys = new Int32Array(links.length);
    for (let link = 0, spare = 0; link < links.length; link++) {
      if (isBranch[link]) continue;
      trades[link * words + (spare >> 5)] = 1 << spare;
      keys[link] = scramble(spare++);
    }
    for (const arc of branches.toReversed()) {
      for (let at = starts[heads[arc]]; at < starts[heads[arc] + 1]; at++) {
        const [link, other] = [arc >> 1, arcs[at] >> 1];
        if (other === link) continue;
        keys[link] ^= keys[other];
        for (let word = 0; word < words; word++) trades[link * words + word] ^= trades[other * words + word];
      }
    }
    [this.trades, this.words, this.keys] = [trades, words, keys];
    support.meter.work += links.length * (8 + words);
  }

  /** Equal for sets of links that differ by a border, and almost never otherwise. */
  keyOf(links: readonly number[]): number {
    return links.reduce((key, link) => key ^ this.keys[link], 0);
  }

  /** The nodes on one side of a border. */
  sideOf(border: readonly number[]): number[] {
    const { size, links, heads, meter } = this.support;
    const isCrossed = new Uint8Array(links.length);
    for (const link of border) isCrossed[link] ^= 1;
    const isInside = new Uint8Array(size);
    const side: number[] = [];
    for (const arc of this.branches) {
      isInside[heads[arc]] = isInside[heads[arc ^ 1]] ^ isCrossed[arc >> 1];
      if (isInside[heads[arc]]) side.push(heads[arc]);
    }
    meter.work += size;
    return side;
  }
}

/** Gaussian elimination modulo 2. Each independent term takes over the bit of a spare link. */
export class Elimination<Term extends { readonly links: readonly number[] }> {
  private readonly trades: Int32Array;
  private readonly sum: Int32Array;
  private readonly taken: Int32Array;
  private readonly owners: Term[];

  constructor(private readonly tree: SpanningTree) {
    this.trades = tree.trades.slice();
    this.sum = new Int32Array(tree.words);
    this.taken = new Int32Array(tree.words);
    this.owners = new Array(32 * tree.words);
  }

  /** The term and earlier ones that make a border with it, if there are any. */
  take(term: Term): Term[] | undefined {
    const { trades, sum, taken, owners } = this;
    const { words, support } = this.tree;
    sum.fill(0);
    for (const link of term.links)
      for (let word = 0; word < words; word++) sum[word] ^= trades[link * words + word];
    support.meter.work += 10 + words;
    for (let word = 0; word < words; word++) {
      const free = sum[word] & ~taken[word];
      if (free === 0) continue;
      const bit = free & -free;
      taken[word] |= bit;
      owners[32 * word + 31 - Math.clz32(bit)] = term;
      sum[word] ^= bit;
      for (let first = 0; first < trades.length; first += words) {
        if (trades[first + word] & bit) for (let at = 0; at < words; at++) trades[first + at] ^= sum[at];
      }
      support.meter.work += support.links.length >> 2;
      return undefined;
    }
    const terms = [term];
    for (let word = 0; word < words; word++) {
      for (let bits = sum[word]; bits !== 0; bits &= bits - 1)
        terms.push(owners[32 * word + 31 - Math.clz32(bits & -bits)]);
    }
    return terms;
  }
}
