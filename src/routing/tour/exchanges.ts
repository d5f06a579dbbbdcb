import type { Cycle } from "./cycle.ts";
import type { Neighbours, TourProblem } from "./tour-problem.ts";

const LONGEST_CHAIN = 6;
/** The gain from cutting the tie between the end and the start: so low that no exchange does. */
const NEVER = -0x20000000;

/**
 * Shortens a tour in the manner of Lin and Kernighan. An exchange cuts the links a–b, c–d and e–f, and
 * adds b–c, d–e and f–a. Where none gains, the most promising is made anyway and f–a is cut again.
 */
export class Exchanges {
  /** The nodes whose links the last improvement changed. */
  readonly changed: number[] = [];
  private c = 0;
  private d = 0;
  private e = 0;
  private f = 0;
  /** What the exchange in the fields above gains, before paying for f–a. */
  private openGain = 0;

  constructor(
    private readonly problem: TourProblem,
    private readonly neighbours: Neighbours,
    private readonly cycle: Cycle,
  ) {}

  gainFromCutting(from: number, to: number): number {
    const { problem } = this;
    return problem.isTie(from, to) ? NEVER : problem.cost(from, to);
  }

  /** Tries to do without the link from `a` to the next node. Returns the saving, or 0 with no change made. */
  improve(a: number, forward: boolean): number {
    const { cycle, changed, problem } = this;
    const { mark } = cycle;
    let b = cycle.next(a, forward);
    let gain = this.gainFromCutting(a, b);
    changed.length = 0;
    for (let length = 1; length <= LONGEST_CHAIN; length++) {
      const gains = this.choose(a, b, gain);
      if (!gains && (this.openGain <= 0 || length === LONGEST_CHAIN)) break;
      this.make(a, b);
      if (gains) return this.openGain - problem.cost(a, this.f);
      b = this.f;
      gain = this.openGain;
    }
    cycle.undoTo(mark);
    return 0;
  }

  /** Picks the first exchange that gains and returns true, or else picks the most promising. */
  private choose(a: number, b: number, gain: number): boolean {
    const { cycle, problem } = this;
    const forward = cycle.next(a, true) === b;
    this.openGain = 0;
    for (const c of this.neighbours[b]) {
      const left = gain - problem.cost(b, c);
      if (left <= 0) break;
      if (c === a || c === cycle.next(b, forward)) continue;
      problem.meter.work += 6;
      const before = cycle.next(c, !forward);
      const twoLinkGain = left + this.gainFromCutting(c, before);
      if (problem.costsLess(a, before, twoLinkGain)) {
        this.pick(c, before, before, before, twoLinkGain);
        return true;
      }
      if (this.chooseThirdLink(a, b, c, before, twoLinkGain, forward)) return true;
      const after = cycle.next(c, forward);
      if (this.chooseThirdLink(a, b, c, after, left + this.gainFromCutting(c, after), forward)) return true;
    }
    return false;
  }

  private chooseThirdLink(
    a: number,
    b: number,
    c: number,
    d: number,
    gain: number,
    forward: boolean,
  ): boolean {
    const { cycle, problem } = this;
    // With d after c, the stretch from b to c has become a loop, which the third cut must open.
    const isLoop = d === cycle.next(c, forward);
    if (d === a) return false;
    for (const e of this.neighbours[d]) {
      const left = gain - problem.cost(d, e);
      if (left <= 0) break;
      if (e === a || e === cycle.next(d, true) || e === cycle.next(d, false)) continue;
      problem.meter.work += 5;
      const isInside = cycle.isBetween(b, e, c, forward);
      if (isInside && this.consider(a, c, d, e, cycle.next(e, forward), left)) return true;
      const mayTurnBack = isLoop ? isInside && e !== b : !isInside;
      if (mayTurnBack && this.consider(a, c, d, e, cycle.next(e, !forward), left)) return true;
    }
    return false;
  }

  private consider(a: number, c: number, d: number, e: number, f: number, left: number): boolean {
    const gain = left + this.gainFromCutting(e, f);
    const gains = this.problem.costsLess(a, f, gain);
    if (gains || (gain > this.openGain && !this.wasAdded(e, f))) this.pick(c, d, e, f, gain);
    return gains;
  }

  /** Keeps a chain from going round in circles. */
  private wasAdded(from: number, to: number): boolean {
    return this.changed.includes(from) && this.changed.includes(to);
  }

  private pick(c: number, d: number, e: number, f: number, openGain: number): void {
    this.c = c;
    this.d = d;
    this.e = e;
    this.f = f;
    this.openGain = openGain;
  }

  private make(a: number, b: number): void {
    const { cycle, c, d, e, f } = this;
    const forward = cycle.next(a, true) === b;
    if (d !== cycle.next(c, forward)) {
      cycle.reverse(a, b, d);
      cycle.reverse(a, d, f);
    } else if (f !== cycle.next(e, forward)) {
      cycle.reverse(a, b, f);
      cycle.reverse(b, e, c);
    } else {
      cycle.reverse(a, b, c);
      cycle.reverse(a, c, f);
      cycle.reverse(c, e, b);
    }
    this.changed.push(b, c, d, e, f);
  }
}
