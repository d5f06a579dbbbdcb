import type { Random } from "../../core/random.ts";
import type { Task } from "../task.ts";
import type { Cut } from "./cut.ts";
import { type Support, TINY, valueIn } from "./link-graph.ts";
import { brokenBorders, LEAST_VIOLATION, likelyCombs } from "./separation.ts";
import { Shrunk } from "./shrinking.ts";

const POOL_SIZE = 1000;
const CUTS_PER_ROUND = 25;
/** With this many broken cuts in hand, dearer ways of finding more are skipped. */
const ENOUGH = 5;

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

  /** The most useful broken cuts. `tries` is how many random searches for combs may be made. */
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
    yield* check(yield* brokenBorders(support, random));
    if (broken.size < ENOUGH) yield* check(this.pool.values());
    const whole = Shrunk.whole(support);
    if (broken.size < ENOUGH) yield* check(yield* likelyCombs(whole, support.size, random));
    const tight = broken.size < ENOUGH ? tightSets(support, inUse) : [];
    for (let attempt = 0; attempt < tries && broken.size < ENOUGH; attempt++) {
      const chosen = random.shuffled(tight).slice(0, random.between(0, tight.length));
      yield* check(yield* likelyCombs(whole.merging(chosen), support.size, random));
    }
    const best = [...broken.values()].sort((a, b) => b.merit - a.merit).slice(0, CUTS_PER_ROUND);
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
