import type { Random } from "../../core/random.ts";
import type { Task } from "../task.ts";
import { Elimination, SpanningTree } from "./border-equation.ts";
import { type Cut, type Domino, dominoCut, otherNodes } from "./cut.ts";
import { type Shrunk, type Support, TINY } from "./link-graph.ts";

/** Something that a domino cut is assembled from: a domino, or a link that is paid for by its use. */
interface Term {
  /** What it adds to the cut's value, over the 3 that a domino is allowed. The cut is broken below 1 in all. */
  readonly slack: number;
  /** The link, or those between the domino's halves. */
  readonly links: readonly number[];
  readonly domino?: Domino;
  /** The number of nodes in the domino. */
  readonly size: number;
}

/** A domino with more slack than this is of little use. */
const MOST_SLACK = 0.9;
/** Sets are merged for as long as the tour crosses their border at most this often. */
const MOST_BORDER = 3;
/** How much more slack each further search overlooks in ordering the terms. */
const BLUR = 0.02;
/** Of terms with equal slack the smaller is better, for it makes a sparser cut. */
const SLACK_PER_NODE = 1e-4;
/** Loose sets are merged together when their borders differ by less than this. */
const BORDER_STEP = 0.3;
const MOST_CUTS = 60;

/**
 * Finds broken domino cuts: an odd number of dominoes, and some single links, that have little slack and
 * together make up the border of a handle, where a link that is named twice does not count.
 *
 * That is a linear equation modulo 2. Elimination takes the terms with least slack first, and each later
 * term that earlier ones add up to gives a solution. Ties, which grids are full of, do not hinder it.
 */
export class DominoSearch {
  private readonly terms = new Map<number, Term>();
  private readonly tree: SpanningTree;
  private calls = 0;

  constructor(
    private readonly support: Support,
    inUse: readonly Cut[],
    private readonly random: Random,
  ) {
    this.tree = new SpanningTree(support);
    support.links.forEach(({ use }, link) => {
      this.keep({ slack: use, links: [link], size: 0 });
    });
    for (const cut of inUse) for (const domino of cut.dominoes) this.reuse(domino);
  }

  /** Cuts that are likely to be broken. Each call adds dominoes, and orders the terms more loosely. */
  *cutsFrom(first: Shrunk): Task<Cut[]> {
    yield* this.gather(first);
    return yield* this.solve(BLUR * this.calls++);
  }

  /** Takes in the pairs of neighbouring sets that are met while shrinking the tour from `first`. */
  private *gather(first: Shrunk): Task {
    const { support, random } = this;
    const met = new Set<readonly number[]>();
    for (let stage = first; stage.graph.size > 3; ) {
      const { graph, members } = stage;
      const borders = new Float64Array(graph.size);
      for (const { from, to, use } of graph.links) {
        borders[from] += use;
        borders[to] += use;
      }
      const joins: { pair: number[]; border: number }[] = [];
      for (const { from, to, use } of graph.links) {
        const border = borders[from] + borders[to] - 2 * use;
        if (border < MOST_BORDER + TINY) joins.push({ pair: [from, to], border });
        const isNew = !met.has(members[from]) || !met.has(members[to]);
        if (isNew && border + use - 3 < MOST_SLACK) this.add([members[from], members[to]], border + use - 3);
      }
      if (joins.length === 0) return;
      for (const nodes of members) met.add(nodes);
      const tightest = joins.reduce((least, { border }) => Math.min(least, border), MOST_BORDER);
      const reach = Math.max(2, tightest) + (tightest < 2 + TINY ? TINY : BORDER_STEP);
      stage = stage.merging(
        random.shuffled(joins.filter(({ border }) => border < reach)).map(({ pair }) => pair),
      );
      support.meter.work += 10 * graph.links.length;
      yield;
    }
  }

  /** Takes in a domino from elsewhere, if it has little slack. */
  private reuse(domino: Domino): void {
    const { support } = this;
    const [one, other] = domino;
    const slack =
      support.useOf(support.crossing(one)) +
      support.useOf(support.crossing(other)) -
      support.useOf(support.between(one, other)) -
      3;
    if (slack < MOST_SLACK) this.add(domino, slack);
  }

  private *solve(blur: number): Task<Cut[]> {
    const { support, tree, random } = this;
    const ranked = [...this.terms.values()].map((term) => ({
      term,
      rank: rankOf(term) + (blur * random.between(0, 1000)) / 1000,
    }));
    ranked.sort((a, b) => a.rank - b.rank);
    support.meter.work += 30 * ranked.length;
    const elimination = new Elimination<Term>(tree);
    const found: { terms: Term[]; merit: number }[] = [];
    for (const [index, { term }] of ranked.entries()) {
      if (index % 256 === 0) yield;
      const terms = elimination.take(term);
      if (!terms) continue;
      let [slack, size, dominoes] = [0, 0, 0];
      for (const each of terms) {
        slack += each.slack;
        size += each.size;
        if (each.domino) dominoes++;
      }
      if (dominoes % 2 === 1 && slack < 1 - TINY) found.push({ terms, merit: (1 - slack) / Math.sqrt(size) });
    }
    const best = found.sort((a, b) => b.merit - a.merit).slice(0, MOST_CUTS);
    return best.map(({ terms }) =>
      dominoCut(
        tree.sideOf(terms.flatMap(({ links }) => links)),
        terms.flatMap(({ domino }) => (domino ? [domino] : [])),
        support.size,
      ),
    );
  }

  private add([one, other]: Domino, slack: number): void {
    const { support } = this;
    // The halves and the rest of the nodes can stand in for each other, and the two smallest make the sparsest cut.
    const rest = support.size - one.length - other.length;
    if (rest < Math.max(one.length, other.length)) {
      const outside = otherNodes([...one, ...other], support.size);
      if (rest > 0) this.add([one.length < other.length ? one : other, outside], slack);
      return;
    }
    this.keep({
      slack,
      links: support.between(one, other),
      domino: [one, other],
      size: one.length + other.length,
    });
  }

  /** Of terms that do the same in the equation, only the best is kept. */
  private keep(term: Term): void {
    const key = this.tree.keyOf(term.links) ^ (term.domino ? 1 : 0);
    const known = this.terms.get(key);
    if (!known || rankOf(term) < rankOf(known)) this.terms.set(key, term);
    this.support.meter.work += 15;
  }
}

function rankOf({ slack, size }: Term): number {
  return Math.max(0, slack) + SLACK_PER_NODE * size;
}
