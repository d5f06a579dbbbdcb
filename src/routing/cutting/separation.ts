import type { Random } from "../../core/random.ts";
import type { Task } from "../task.ts";
import { borderCut, type Cut, combCut } from "./cut.ts";
import { LinkGraph, type Support, TINY, type UsedLink } from "./link-graph.ts";
import { components, MinCuts } from "./min-cuts.ts";
import { Shrunk } from "./shrinking.ts";

/** A cut that is broken by less than this does not repay its row. */
export const LEAST_VIOLATION = 0.01;

/** Sets that a fractional tour does not fully enter and leave. If there is one, at least one is found. */
export function* brokenBorders(support: Support, random: Random): Task<Cut[]> {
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
export function* likelyCombs(first: Shrunk, size: number, random: Random): Task<Cut[]> {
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
