import type { Random } from "../../core/random.ts";
import type { Task } from "../task.ts";
import { START } from "../tour/tour-problem.ts";
import { borderCut, type Cut, endingCut } from "./cut.ts";
import { Shrunk, type Support, valueIn } from "./link-graph.ts";
import type { Constraint, Relaxation } from "./relaxation.ts";

/** Each candidate split is tried for a few pivots, and the finalists for more. */
const CANDIDATES = 24;
const ENDINGS = 3;
const KNOWN_SETS = 9;
const FINALISTS = 4;
const FIRST_PIVOTS = 8;
const FINAL_PIVOTS = 40;
/** A value this close to an even number is taken as even. */
const NEARLY_EVEN = 1e-4;

/** Two constraints, of which every tour keeps one and the fractional tour neither. */
export type Split = readonly [Constraint, Constraint];

/** A cut's value is even for every tour, so none is lost between `even` and `even + 2`. */
export function splitAbove(cut: Cut, even: number): Split {
  return [
    { cut, lower: cut.least, upper: even },
    { cut, lower: even + 2, upper: cut.most },
  ];
}

/** Tries splits out for a few pivots, and returns the one that raises both sides most, its cheaper side first. */
export function* chooseSplit(
  relaxation: Relaxation,
  support: Support,
  cutoff: number,
  random: Random,
): Task<Split | undefined> {
  let splits = candidates(support, relaxation.cuts, random);
  const { objective } = relaxation;
  const probe = relaxation.prober(
    splits.map(([{ cut }]) => cut),
    cutoff,
  );
  for (const [pivots, kept] of [
    [FIRST_PIVOTS, FINALISTS],
    [FINAL_PIVOTS, 1],
  ]) {
    const scored: { split: Split; score: number }[] = [];
    for (const [one, other] of splits) {
      const [first, second] = [one, other].map((side) => Math.min(cutoff, probe(side, pivots)) - objective);
      const score = (first + 1e-3) * (second + 1e-3);
      scored.push({ split: first <= second ? [one, other] : [other, one], score });
      yield;
    }
    splits = scored
      .sort((a, b) => b.score - a.score)
      .slice(0, kept)
      .map(({ split }) => split);
  }
  return splits.at(0);
}

/**
 * Splits on where the tour ends, and on how often it enters a set. On a grid many links can stand in for
 * each other, so sets divide the tours far better than single links do.
 */
function candidates(support: Support, inUse: readonly Cut[], random: Random): Split[] {
  const { size } = support;
  const stages = [...Shrunk.whole(support).stages(random)];
  const smallest = stages[stages.length - 1];
  const pairs = smallest.graph.links.map(({ from, to }) => smallest.expand([from, to]));
  const borders = (sets: readonly (readonly number[])[]) =>
    sets.filter((nodes) => nodes.length < size).map((nodes) => borderCut(nodes, size));
  const lastStops = support.links
    .filter(({ from, to }) => from !== START && to === size - 1)
    .map(({ from }) => from);
  const sets = inUse.flatMap((cut) => cut.sets);
  const regions = sets.filter((nodes) => nodes.length > 4 && lastStops.some((stop) => nodes.includes(stop)));
  const endings = regions.map((nodes) => endingCut(nodes.filter((node) => node !== START)));
  const best = (cuts: readonly Cut[], count: number) =>
    mostOdd(support, random.shuffled(cuts)).slice(0, count);
  const chosen = [
    ...best(endings, ENDINGS),
    ...best(borders(sets), KNOWN_SETS),
    ...best(borders(pairs), CANDIDATES),
  ];
  return chosen.slice(0, CANDIDATES);
}

/** Splits on the cuts whose values are not even, the furthest from it first. */
function mostOdd(support: Support, cuts: readonly Cut[]): Split[] {
  return [...new Map(cuts.map((cut) => [cut.key, cut])).values()]
    .map((cut) => ({ cut, value: valueIn(support, cut) }))
    .map(({ cut, value }) => ({ cut, value, oddness: 1 - Math.abs((value % 2) - 1) }))
    .filter(({ cut, value, oddness }) => oddness > NEARLY_EVEN && value > cut.least && value < cut.most)
    .sort((a, b) => b.oddness - a.oddness)
    .map(({ cut, value }) => splitAbove(cut, 2 * Math.floor(value / 2)));
}
