import type { Task } from "../task.ts";
import type { Pair, TourProblem } from "../tour/tour-problem.ts";
import { type Cut, surcharge } from "./cut.ts";
import type { PricedConstraint } from "./relaxation.ts";

/** Prices are rounded to multiples of this. Sums of them below `EXACT_BELOW` then fit a double's 53 bits. */
const GRAIN = 2 ** -18;
const EXACT_BELOW = 2 ** 33;
/** A link that saves less than this is not worth a column. */
const WORTHWHILE = 1e-3;

export interface Certificate {
  /** No tour within the constraints, and made of the links still allowed, costs less. */
  readonly bound: number;
  /** The links that would lower the relaxation's cost, best first. */
  readonly wanted: Pair[];
}

/**
 * Turns prices into a proof, without trusting the solver that they came from.
 *
 * For any prices at all, a tour costs the sum of price × value over the constraints, plus the reduced
 * costs of its links. The first part is least with each value at one end of its range, and the second is
 * at least the sum of all negative reduced costs. Every sum here is exact: nothing is rounded on the way.
 */
export class Certifier {
  /** For each node, the later nodes that a better tour than the best known may still link it to. */
  private readonly partners: Uint16Array[];

  constructor(private readonly problem: TourProblem) {
    const nodes = Uint16Array.from({ length: problem.size }, (_, node) => node);
    this.partners = Array.from(nodes, (node) => nodes.subarray(node + 1));
  }

  *certify(constraints: readonly PricedConstraint[]): Task<Certificate> {
    const prices = new Prices(this.problem, constraints);
    const wanted: { pair: Pair; saving: number }[] = [];
    let bound = prices.constant;
    for (let from = 0; from < this.problem.size; from++) {
      prices.scan(from, this.partners[from], 0, (to, reducedCost) => {
        bound += reducedCost;
        if (reducedCost < -WORTHWHILE) wanted.push({ pair: [from, to], saving: -reducedCost });
      });
      yield;
    }
    this.problem.meter.work += 30 * wanted.length;
    return {
      bound: prices.areExact && bound > -EXACT_BELOW ? bound : Number.NEGATIVE_INFINITY,
      wanted: wanted.sort((a, b) => b.saving - a.saving).map(({ pair }) => pair),
    };
  }

  /** Rules out each link that alone adds more than `room` to the bound certified for these prices. */
  *ruleOut(constraints: readonly PricedConstraint[], room: number): Task {
    const prices = new Prices(this.problem, constraints);
    for (let from = 0; from < this.problem.size; from++) {
      const kept: number[] = [];
      prices.scan(from, this.partners[from], room + GRAIN, (to) => kept.push(to));
      this.partners[from] = Uint16Array.from(kept);
      yield;
    }
  }
}

class Prices {
  /** The least sum of price × value. */
  readonly constant: number = 0;
  readonly areExact: boolean;
  private readonly setPrices: number[] = [];
  private readonly setsOf: number[][];
  /** For each node, the sum of the prices of the sets that hold it; and of the negative ones alone. */
  private readonly totals: Float64Array;
  private readonly negatives: Float64Array;
  private readonly endings: Float64Array;
  /** The prices of the sets that hold the node being scanned, and 0 for the others. */
  private readonly shared: Float64Array;
  private readonly surcharges: Surcharges;

  constructor(
    private readonly problem: TourProblem,
    constraints: readonly PricedConstraint[],
  ) {
    const { size, meter } = problem;
    this.setsOf = Array.from({ length: size }, () => []);
    this.totals = new Float64Array(size);
    this.negatives = new Float64Array(size);
    this.endings = new Float64Array(size);
    this.surcharges = new Surcharges(problem);
    let magnitude = 0;
    for (const { cut, lower, upper, price: rough } of constraints) {
      const price = Math.round(rough / GRAIN) * GRAIN;
      if (price === 0) continue;
      this.constant += price * (price > 0 ? lower : upper);
      magnitude += Math.abs(price) * (cut.most + 4 * cut.sets.length);
      for (const stop of cut.lastStops) this.endings[stop] += 2 * price;
      for (const nodes of cut.sets) this.addSet(nodes, price);
      this.surcharges.add(cut, price);
      meter.work += 10 + cut.most;
    }
    this.areExact = magnitude < EXACT_BELOW;
    this.shared = new Float64Array(this.setPrices.length);
  }

  /** Reports the links from a node to `partners` whose reduced cost is below `limit`. */
  scan(
    from: number,
    partners: Uint16Array,
    limit: number,
    report: (to: number, reducedCost: number) => void,
  ): void {
    const { problem, totals, shared, setsOf } = this;
    for (const set of setsOf[from]) shared[set] = this.setPrices[set];
    const surcharges = this.surcharges.from(from);
    let work = partners.length;
    for (let index = 0; index < partners.length; index++) {
      const to = partners[index];
      let worth = totals[from] + totals[to] + surcharges[to] + (to === problem.end ? this.endings[from] : 0);
      const leastCost = problem.leastCost(from, to);
      if (leastCost - worth + 2 * this.negatives[from] >= limit) continue;
      // A link inside a set does not cross it.
      for (const set of setsOf[to]) worth -= 2 * shared[set];
      work += setsOf[to].length >> 2;
      if (leastCost - worth >= limit) continue;
      // Only a link that would lower the bound is worth a search for its true cost.
      const reducedCost = (leastCost < worth ? problem.cost(from, to) : leastCost) - worth;
      if (reducedCost < limit) report(to, reducedCost);
    }
    for (const set of setsOf[from]) shared[set] = 0;
    problem.meter.work += work + 10;
  }

  private addSet(nodes: readonly number[], price: number): void {
    for (const node of nodes) this.totals[node] += price;
    if (nodes.length === 1) return;
    for (const node of nodes) {
      this.setsOf[node].push(this.setPrices.length);
      this.negatives[node] += Math.min(0, price);
    }
    this.setPrices.push(price);
  }
}

/** What the surcharges of domino cuts add to the worth of links. */
class Surcharges {
  /** For each node, the cuts that have it in a domino, with the other halves of those dominoes. */
  private readonly cutsOf: { isInHandle: Uint8Array; price: number; halves: (readonly number[])[] }[][];
  private readonly worths: Float64Array;
  private readonly joined: Int32Array;

  constructor(private readonly problem: TourProblem) {
    this.cutsOf = Array.from({ length: problem.size }, () => []);
    this.worths = new Float64Array(problem.size);
    this.joined = new Int32Array(problem.size);
  }

  add({ sets, dominoes }: Cut, price: number): void {
    if (dominoes.length === 0) return;
    const isInHandle = new Uint8Array(this.problem.size);
    for (const node of sets[0]) isInHandle[node] = 1;
    const face = (nodes: readonly number[], half: readonly number[]) => {
      for (const node of nodes) {
        const last = this.cutsOf[node].at(-1);
        if (last?.isInHandle === isInHandle) last.halves.push(half);
        else this.cutsOf[node].push({ isInHandle, price, halves: [half] });
      }
    };
    for (const [one, other] of dominoes) {
      face(one, other);
      face(other, one);
    }
  }

  /** The worths of the links from a node, by their other ends. They hold until the next call. */
  from(from: number): Float64Array {
    const { worths, joined } = this;
    worths.fill(0);
    for (const { isInHandle, price, halves } of this.cutsOf[from]) {
      for (const half of halves) for (const to of half) joined[to]++;
      for (const half of halves) {
        for (const to of half) {
          worths[to] += price * surcharge(joined[to], isInHandle[from] !== isInHandle[to]);
          joined[to] = 0;
        }
        this.problem.meter.work += 2 + (half.length >> 1);
      }
    }
    return worths;
  }
}
