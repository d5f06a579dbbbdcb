import { type Random, seededRandom } from "../../core/random.ts";
import type { Runner, Task } from "../task.ts";
import { Cycle } from "./cycle.ts";
import { Exchanges } from "./exchanges.ts";
import type { Neighbours, Standing, TourProblem } from "./tour-problem.ts";

/** The links that a kick cuts are this many random hops apart. */
const KICK_SPREAD = 8;

/** Finds good tours and proves nothing: exchanges until none gains, then a random kick, and again. */
export class LocalSearch {
  cost: number;
  private readonly cycle: Cycle;
  private readonly exchanges: Exchanges;
  /** The nodes near which an exchange may gain. */
  private readonly unsettled: number[] = [];
  private readonly isUnsettled: Uint8Array;

  constructor(
    private readonly problem: TourProblem,
    private readonly neighbours: Neighbours,
    private readonly standing: Standing,
    order: readonly number[],
  ) {
    this.cost = problem.costOf(order);
    this.cycle = new Cycle(problem, order);
    this.exchanges = new Exchanges(problem, neighbours, this.cycle);
    this.isUnsettled = new Uint8Array(problem.size);
    for (let node = 0; node < problem.size; node++) this.unsettle(node);
  }

  get order(): number[] {
    return this.cycle.order();
  }

  /** Makes exchanges until none gains, and offers the result. */
  *settle(): Task {
    while (!this.exchangeAWhile()) yield;
    if (this.cost < this.standing.cost) this.standing.offer(this.order);
  }

  /** Kicks the tour and lets it settle. An equally good tour is kept, to drift across the many ties. */
  *shake(random: Random): Task {
    const { cost, cycle } = this;
    cycle.keep();
    this.kick(random);
    yield* this.settle();
    if (this.cost > cost) {
      cycle.undoTo(0);
      this.cost = cost;
    }
    yield;
  }

  /** True when the tour has settled. */
  private exchangeAWhile(): boolean {
    const { exchanges, unsettled } = this;
    const { meter } = this.problem;
    const pause = meter.work + 20_000;
    for (let node = unsettled.pop(); node !== undefined; node = unsettled.pop()) {
      this.isUnsettled[node] = 0;
      meter.work += 10;
      const saving = exchanges.improve(node, true) || exchanges.improve(node, false);
      if (saving > 0) {
        this.cost -= saving;
        this.unsettle(node);
        for (const other of exchanges.changed) this.unsettle(other);
      }
      if (meter.work > pause) return false;
    }
    return true;
  }

  /** A double bridge between four nearby links, which no single exchange can take back. */
  private kick(random: Random): void {
    const { cycle, problem } = this;
    const tails: number[] = [];
    let node = random.between(0, problem.end);
    for (let step = 1; tails.length < 4 && step < 20 * KICK_SPREAD; step++) {
      const next = random.pick(this.neighbours[node]);
      if (next !== problem.end) node = next;
      const mayCut = step % KICK_SPREAD === 0 && !tails.includes(node);
      if (mayCut && this.exchanges.gainFromCutting(node, cycle.next(node, true)) >= 0) tails.push(node);
      problem.meter.work += 5;
    }
    if (tails.length < 4) return;
    tails.sort((a, b) => cycle.places[a] - cycle.places[b]);
    const heads = tails.map((tail) => cycle.next(tail, true));
    tails.forEach((tail, index) => {
      this.cost += problem.cost(tail, heads[(index + 2) % 4]) - problem.cost(tail, heads[index]);
      this.unsettle(tail);
      this.unsettle(heads[index]);
    });
    cycle.reverse(tails[0], heads[0], tails[3]);
    cycle.reverse(tails[0], tails[3], heads[2]);
    cycle.reverse(tails[3], tails[2], heads[1]);
    cycle.reverse(tails[2], tails[1], heads[0]);
  }

  private unsettle(node: number): void {
    if (!this.isUnsettled[node]) this.unsettled.push(node);
    this.isUnsettled[node] = 1;
  }
}

/** Counted in kicks for each node without a gain: when to turn to a suggested tour, and when to end. */
const RESTLESS_AFTER = 1;
const HOPELESS_AFTER = 500;
/** Its share of the work falls once the best tour has stood for this many kicks for each node. */
const SLOWER_AFTER = 3;
const SLOW_SHARE = 0.25;

/** Local search from the best tour, and from each suggested one when it gets stuck. */
export function keepImproving(problem: TourProblem, neighbours: Neighbours, standing: Standing): Runner {
  let kicksSinceBest = 0;
  function* improve(): Task {
    const random = seededRandom("kicks");
    let search = new LocalSearch(problem, neighbours, standing, standing.order);
    let kicksSinceGain = 0;
    while (kicksSinceBest < HOPELESS_AFTER * problem.size) {
      if (standing.suggestion && kicksSinceGain > RESTLESS_AFTER * problem.size) {
        search = new LocalSearch(problem, neighbours, standing, standing.suggestion);
        standing.suggestion = undefined;
        kicksSinceGain = 0;
        yield* search.settle();
      }
      const [own, best] = [search.cost, standing.cost];
      yield* search.shake(random);
      kicksSinceGain = search.cost < own ? 0 : kicksSinceGain + 1;
      kicksSinceBest = standing.cost < best ? 0 : kicksSinceBest + 1;
    }
  }
  return { task: improve(), share: () => (kicksSinceBest < SLOWER_AFTER * problem.size ? 1 : SLOW_SHARE) };
}
