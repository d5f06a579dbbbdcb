import type { Random } from "../../core/random.ts";
import { DisjointSets } from "../disjoint-sets.ts";
import type { Task } from "../task.ts";
import type { UsedLink } from "../tour/tour-problem.ts";
import { borderCut, type Cut, combCut } from "./cut.ts";
import { DominoSearch } from "./dominoes.ts";
import { LinkGraph, Shrunk, type Support, TINY, valueIn } from "./link-graph.ts";
import { MinCuts } from "./min-cuts.ts";

const POOL_SIZE = 1000;
/** With `enough` broken cuts in hand, dearer ways of finding more are skipped. */
const CUTS_PER_ROUND = { quick: { enough: 5, most: 25 }, long: { enough: 15, most: 40 } };

/** Finds cuts that a fractional tour breaks: among those used before, or new ones. */
export class CutFinder {
  /** Cuts that have left the relaxation, oldest first. */
  private readonly pool = new Map<number, Cut>();

  constructor(private readonly random: Random) {}

  remember(cuts: readonly Cut[]): void {
    for (const cut of cuts) this.pool.set(cut.key, cut);
    for (const key of this.pool.keys()) {
      if (this.pool.size <= POOL_SIZE) break;
      this.pool.delete(key);
    }
  }

  /** The most useful broken cuts. `tries` is how many random searches for combs or dominoes may be made. */
  *find(support: Support, inUse: readonly Cut[], tries: number): Task<Cut[]> {
    const { random } = this;
    const broken = new Map<number, { cut: Cut; merit: number }>();
    function* check(cuts: Iterable<Cut>): Task {
      let count = 0;
      for (const cut of cuts) {
        const violation = cut.least - valueIn(support, cut);
        if (violation > LEAST_VIOLATION) broken.set(cut.key, { cut, merit: violation / Math.sqrt(cut.most) });
        if (++count % 64 === 0) yield;
      }
    }
    const { isLongSearch } = support.meter;
    const { enough, most } = isLongSearch ? CUTS_PER_ROUND.long : CUTS_PER_ROUND.quick;
    yield* check(yield* brokenBorders(support, random));
    if (broken.size < enough) yield* check(this.pool.values());
    const whole = Shrunk.whole(support);
    const dominoes =
      isLongSearch && broken.size < enough ? new DominoSearch(support, inUse, random) : undefined;
    const search = (first: Shrunk) => dominoes?.cutsFrom(first) ?? likelyCombs(first, support.size, random);
    if (broken.size < enough) yield* check(yield* search(whole));
    const tight = broken.size < enough ? tightSets(support, inUse) : [];
    for (let attempt = 0; attempt < tries && broken.size < enough; attempt++) {
      const chosen = random.shuffled(tight).slice(0, random.between(0, tight.length));
      yield* check(yield* search(whole.merging(chosen)));
    }
    const best = [...broken.values()].sort((a, b) => b.merit - a.merit).slice(0, most);
    for (const { cut } of best) this.pool.delete(cut.key);
    return best.map(({ cut }) => cut);
  }
}

/** Sets that the tour enters and leaves just once. They make good halves of teeth. */
function tightSets(support: Support, cuts: readonly Cut[]): (readonly number[])[] {
  const border = (nodes: readonly number[]) =>
    support.crossing(nodes).reduce((sum, link) => sum + support.links[link].use, 0);
  return cuts.flatMap(({ sets }) => sets).filter((nodes) => nodes.length > 2 && border(nodes) < 2 + TINY);
}

/** A cut that is broken by less than this does not repay its row. */
const LEAST_VIOLATION = 0.01;

/** Sets that a fractional tour does not fully enter and leave. If there is one, at least one is found. */
function* brokenBorders(support: Support, random: Random): Task<Cut[]> {
  const parts = components(support);
  const sets = parts.length > 1 ? parts : [];
  let smallest = Shrunk.whole(support);
  for (const stage of smallest.stages(random)) {
    smallest = stage;
    for (const { from, to, use } of stage.graph.links) {
      if (use > 1 + LEAST_VIOLATION) sets.push(stage.expand([from, to]));
    }
    yield;
  }
  const minCuts = new MinCuts(smallest.graph);
  for (const component of components(smallest.graph)) {
    for (const side of yield* minCuts.within(component, 2 - LEAST_VIOLATION))
      sets.push(smallest.expand(side));
  }
  return sets.filter((nodes) => nodes.length < support.size).map((nodes) => borderCut(nodes, support.size));
}

/** Combs that a fractional tour may break: blossoms, at each stage of shrinking it from `first`. */
function* likelyCombs(first: Shrunk, size: number, random: Random): Task<Cut[]> {
  const cuts: Cut[] = [];
  for (const stage of first.stages(random)) {
    for (const handle of yield* likelyHandles(stage.graph)) {
      const teeth = teethOf(stage.graph, handle)?.map(({ from, to }) => stage.expand([from, to]));
      if (teeth) cuts.push(combCut(stage.expand(handle), teeth, size));
    }
    yield;
  }
  return cuts;
}

/** A blossom is broken only where the links across its handle are all nearly whole or nearly unused. */
function* likelyHandles({ size, links, meter }: Support): Task<number[][]> {
  const doubts = links
    .filter(({ use }) => use < 1 - TINY)
    .map(({ from, to, use }) => ({ from, to, use: Math.min(use, 1 - use) }));
  const graph = new LinkGraph(size, doubts, meter);
  const minCuts = new MinCuts(graph);
  const handles: number[][] = [];
  for (const component of components(graph)) {
    if (component.length < 3) continue;
    handles.push(component);
    for (const side of yield* minCuts.within(component, 1 - LEAST_VIOLATION)) {
      const inside = new Set(side);
      handles.push(
        side,
        component.filter((node) => !inside.has(node)),
      );
    }
  }
  return handles.filter((handle) => handle.length >= 3);
}

/** The odd number of links across a handle that break its blossom most, if any do. */
function teethOf(graph: Support, handle: readonly number[]): UsedLink[] | undefined {
  const crossing = graph.crossing(handle).map((link) => graph.links[link]);
  if (crossing.length < 3) return undefined;
  let teeth = crossing.filter(({ use }) => use > 0.5);
  if (teeth.length % 2 === 0) {
    const closest = crossing.reduce((a, b) => (Math.abs(a.use - 0.5) <= Math.abs(b.use - 0.5) ? a : b));
    teeth = closest.use > 0.5 ? teeth.filter((link) => link !== closest) : [...teeth, closest];
  }
  let slack = 0;
  for (const { use } of crossing) slack += use;
  for (const { use } of teeth) slack += 1 - 2 * use;
  return teeth.length >= 3 && slack < 1 - LEAST_VIOLATION ? teeth : undefined;
}

function components({ size, links }: Support): number[][] {
  const sets = new DisjointSets(size);
  for (const { from, to } of links) sets.merge(from, to);
  return sets.groups();
}
