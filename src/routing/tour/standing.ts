import type { TourProblem } from "./tour-problem.ts";

/** What the methods share: the best tour that any has found, and the best bound that any has proven. */
export class Standing {
  /** The stops in the order of the best tour, from the start. Empty until there is one. */
  order: readonly number[] = [];
  cost = Number.POSITIVE_INFINITY;
  /** No tour costs less. */
  bound = 0;
  /** An order that is worth a local search, although it is not the best. */
  suggestion?: readonly number[];

  constructor(private readonly problem: TourProblem) {}

  get isProven(): boolean {
    return this.bound >= this.cost;
  }

  offer(order: readonly number[]): void {
    const cost = this.problem.costOf(order);
    this.problem.meter.work += 2 * order.length;
    if (cost >= this.cost) return;
    this.order = order;
    this.cost = cost;
  }

  raiseBound(bound: number): void {
    this.bound = Math.max(this.bound, bound);
  }
}
