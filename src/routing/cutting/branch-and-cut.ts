import { seededRandom } from "../../core/random.ts";
import type { Task } from "../task.ts";
import { greedyTour } from "../tour/greedy-tour.ts";
import { LocalSearch } from "../tour/local-search.ts";
import { type Neighbours, type Pair, START, type Standing, type TourProblem } from "../tour/tour-problem.ts";
import { chooseSplit, splitAbove } from "./branching.ts";
import { Certifier } from "./certificate.ts";
import { endingCut } from "./cut.ts";
import { CutFinder } from "./cut-finder.ts";
import type { Support } from "./link-graph.ts";
import { type Constraint, NOISE, Relaxation } from "./relaxation.ts";

/** With more parts than this waiting, the search goes depth first, which adds next to none. */
const MOST_WAITING = 10_000;
/** Each node starts with links to this many neighbours. Others come in when the prices call for them. */
const FIRST_LINKS = 6;
/** A link leaves when its reduced cost is over this share of the gap. */
const DEAR_LINK = 0.3;
/** Past the cutoff by this much, the true costs are past it too. */
const MARGIN = 3 * NOISE;

/**
 * Cutting stops when the last `rounds` closed less than `leastGain` of the gap.
 * A round makes up to `tries` random searches for combs.
 */
const EFFORT = {
  root: { rounds: 8, leastGain: 0.05, tries: 8 },
  branch: { rounds: 3, leastGain: 0.1, tries: 2 },
};

/** The tours that keep to some branches. */
interface Part {
  readonly branches: readonly Constraint[];
  /** 1 if all of its tours have odd costs, and 0 if all have even ones. */
  readonly parity?: number;
  /** None of its tours that beat the best known costs less. */
  bound: number;
}

/**
 * Proves the best tour by branch and cut.
 *
 * Exact, because each split keeps every tour in one of its two parts, and a part is dropped only when a
 * certificate, checked in exact arithmetic, shows that it holds nothing better than the best tour known.
 */
export class BranchAndCut {
  private readonly random = seededRandom("branch and cut");
  private readonly cutFinder = new CutFinder(this.random);
  private readonly relaxation: Relaxation;
  private readonly certifier: Certifier;
  /** With the part being worked on. Newest last. */
  private parts: Part[] = [];

  constructor(
    private readonly problem: TourProblem,
    private readonly neighbours: Neighbours,
    private readonly standing: Standing,
  ) {
    this.relaxation = new Relaxation(problem);
    this.certifier = new Certifier(problem);
  }

  *run(): Task {
    const { problem, standing, relaxation } = this;
    const tour = [...standing.order, problem.end, START];
    relaxation.addLinks(tour.slice(1).map((node, index) => [tour[index], node]));
    relaxation.addLinks(
      this.neighbours.flatMap((others, node) =>
        others.slice(0, FIRST_LINKS).map((other): Pair => [node, other]),
      ),
    );
    this.parts = [{ branches: [], bound: standing.bound }];
    for (let part = this.nextPart(); part; part = this.nextPart()) {
      relaxation.narrowTo(part.branches);
      const support = yield* this.tighten(part);
      if (support) yield* this.followLinks(support);
      const children = support && this.isOpen(part) ? yield* this.divide(part, support) : [];
      // Only rounding trouble in the solver leaves a part open with nothing to split on. Its bound stands.
      if (children.length === 0 && this.isOpen(part)) return;
      this.parts = [...this.parts.filter((other) => other !== part && this.isOpen(other)), ...children];
      this.reportBound();
    }
  }

  private nextPart(): Part | undefined {
    const { parts } = this;
    if (parts.length === 0 || parts.length > MOST_WAITING) return parts.at(-1);
    return parts.reduce((best, part) => (part.bound <= best.bound ? part : best));
  }

  private isOpen(part: Part): boolean {
    return part.bound < this.standing.cost;
  }

  private reportBound(): void {
    this.problem.meter.work += 2 * this.parts.length;
    this.standing.raiseBound(
      this.parts.reduce((least, { bound }) => Math.min(least, bound), this.standing.cost),
    );
  }

  /** Once the relaxation costs more than this, the part holds no better tour. */
  private cutoff({ parity }: Part): number {
    const { cost } = this.standing;
    return cost - (parity === (cost & 1) ? 2 : 1);
  }

  /** Adds cuts and links while they help. Returns the last fractional tour, unless the part is closed. */
  private *tighten(part: Part): Task<Support | undefined> {
    const { relaxation, cutFinder } = this;
    const isRoot = part.branches.length === 0;
    const { rounds, leastGain, tries } = isRoot ? EFFORT.root : EFFORT.branch;
    const objectives: number[] = [];
    while (yield* this.solveUnlessClosed(part)) {
      const { objective } = relaxation;
      if (isRoot && objectives.length % rounds === 0 && (yield* this.certify(part))) continue;
      const support = relaxation.support();
      const isWhole = support.links.length === support.size;
      const gain = objective - (objectives.at(-rounds) ?? Number.NEGATIVE_INFINITY);
      objectives.push(objective);
      const isStalled = !isWhole && gain < leastGain * (this.cutoff(part) - objective);
      const cuts = isStalled ? [] : yield* cutFinder.find(support, relaxation.cuts, tries);
      if (cuts.length === 0 && !(yield* this.certify(part))) return support;
      if (isRoot && objectives.length % (2 * rounds) === 0) yield* this.followLinks(support);
      cutFinder.remember(relaxation.dropIdleCuts());
      relaxation.addCuts(cuts);
    }
    return undefined;
  }

  /** False if the part turns out to be closed, or the solver's prices keep failing to prove that it is. */
  private *solveUnlessClosed(part: Part): Task<boolean> {
    for (let margin = MARGIN; this.isOpen(part) && margin < this.standing.cost; ) {
      const cutoff = this.cutoff(part) + margin;
      yield* this.relaxation.solve(cutoff);
      if (this.relaxation.objective <= cutoff) return true;
      if (!(yield* this.certify(part))) margin *= 4;
    }
    return false;
  }

  /** Raises the part's bound to what the present prices prove. True if they call for more links. */
  private *certify(part: Part): Task<boolean> {
    const { relaxation, certifier, standing } = this;
    const prices = relaxation.prices();
    const { bound, wanted } = yield* certifier.certify(prices);
    const whole = Math.ceil(bound);
    part.bound = Math.max(part.bound, whole + (part.parity === 1 - (whole & 1) ? 1 : 0));
    this.reportBound();
    if (!this.isOpen(part)) return false;
    if (relaxation.addLinks(wanted.slice(0, 3 * this.problem.size)) > 0) return true;
    const room = standing.cost - 1 - bound;
    if (part.branches.length === 0 && Number.isFinite(room)) yield* certifier.ruleOut(prices, room);
    return false;
  }

  /** A fractional tour is often close to a good real one. */
  private *followLinks({ links }: Support): Task {
    const { problem, neighbours, standing } = this;
    const pairs = links.toSorted((a, b) => b.use - a.use).map(({ from, to }): Pair => [from, to]);
    const order = yield* greedyTour(problem, pairs);
    standing.suggestion = order;
    standing.likelyLinks = links;
    yield* new LocalSearch(problem, neighbours, standing, order).settle();
  }

  /** The parts that replace `part`, the more promising last. The first split is into even and odd costs. */
  private *divide(part: Part, support: Support): Task<Part[]> {
    const { problem, relaxation } = this;
    const { bound, branches, parity } = part;
    if (parity === undefined) {
      const stops = Array.from({ length: problem.end - 1 }, (_, index) => index + 1);
      const sides = splitAbove(endingCut(stops.filter((stop) => problem.parityEndingAt(stop) === 1)), 0);
      return sides.map((side, odd) => ({
        branches: [side],
        parity: odd,
        bound: bound + ((bound ^ odd) & 1),
      }));
    }
    const cutoff = this.cutoff(part) + MARGIN;
    relaxation.dropLinksDearerThan(DEAR_LINK * (cutoff - relaxation.objective));
    const split = yield* chooseSplit(relaxation, support, cutoff, this.random);
    return (split ?? []).map((side) => ({ branches: [...branches, side], parity, bound })).reverse();
  }
}
