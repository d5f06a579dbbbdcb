import { DisjointSets } from "../disjoint-sets.ts";
import type { Network } from "../reduce/corridors.ts";
import type { Pair } from "../tour/neighbours.ts";
import { START } from "../tour/tour-problem.ts";
import { type Passage, timesWalked } from "./passages.ts";
import type { Step } from "./steps.ts";

/**
 * The stops in the order of a walk that takes every step of the passages, by Hierholzer's method.
 * Where the steps fall into pieces, `mends` (pairs of stops) join them, there and back.
 */
export function eulerOrder(
  { junctions }: Network,
  steps: readonly Step[],
  passages: readonly Passage[],
  mends: readonly Pair[],
): number[] {
  const places = [...junctions];
  const chains = steps.map(({ corridor: { from, to, inside } }) => [
    from,
    ...inside.map((place) => places.push(place) - 1),
    to,
  ]);
  const exits: number[][] = places.map(() => []);
  const pieces = new DisjointSets(places.length);
  const join = (from: number, to: number, times: number) => {
    for (let time = 0; time < times; time++) {
      exits[from].push(to);
      exits[to].push(from);
      pieces.merge(from, to);
    }
  };
  chains.forEach((chain, step) => {
    for (let gap = 0; gap < chain.length - 1; gap++)
      join(chain[gap], chain[gap + 1], timesWalked(passages[step], gap));
  });
  const placeOf = new Map(places.map(({ stop }, place) => [stop, place]));
  for (const mend of mends) {
    // A start that is also a stop has no place of its own.
    const [from, to] = mend.map((stop) => placeOf.get(stop) ?? 0);
    if (pieces.find(from) !== pieces.find(to)) join(from, to, 2);
  }

  const backward: number[] = [];
  const path = [0];
  for (let place = path.pop(); place !== undefined; place = path.pop()) {
    const next = exits[place].pop();
    if (next === undefined) {
      backward.push(places[place].stop);
    } else {
      exits[next].splice(exits[next].indexOf(place), 1);
      path.push(place, next);
    }
  }
  // Each stop is called at on its last visit, so that the walk's end comes last.
  return [START, ...[...new Set(backward.filter((stop) => stop > START))].reverse()];
}
