import { START, type TourProblem } from "./tour-problem.ts";

/** A tour that is changed by reversing stretches of it, and can take the changes back. */
export class Cycle {
  private readonly nodes: Int32Array;
  readonly places: Int32Array;
  /** The first and last place of each reversal since `keep`. */
  private readonly reversals: number[] = [];

  constructor(
    private readonly problem: TourProblem,
    order: readonly number[],
  ) {
    this.nodes = Int32Array.from([...order, problem.end]);
    this.places = new Int32Array(problem.size);
    this.nodes.forEach((node, place) => {
      this.places[node] = place;
    });
  }

  /** The stops from the start, heading away from the end. */
  order(): number[] {
    const forward = this.next(START, true) !== this.problem.end;
    const order: number[] = [];
    for (let node = START; node !== this.problem.end; node = this.next(node, forward)) order.push(node);
    return order;
  }

  next(node: number, forward: boolean): number {
    const { nodes } = this;
    const place = this.places[node];
    if (forward) return nodes[place === nodes.length - 1 ? 0 : place + 1];
    return nodes[place === 0 ? nodes.length - 1 : place - 1];
  }

  /** Whether `node` is on the way from `first` to `last`, both included. */
  isBetween(first: number, node: number, last: number, forward: boolean): boolean {
    const low = this.places[forward ? first : last];
    const high = this.places[forward ? last : first];
    const place = this.places[node];
    return low <= high ? low <= place && place <= high : low <= place || place <= high;
  }

  /** Turns `before, first … last` into `before, last … first`. */
  reverse(before: number, first: number, last: number): void {
    const forward = this.next(before, true) === first;
    const low = this.places[forward ? first : last];
    const high = this.places[forward ? last : first];
    this.reversals.push(low, high);
    this.reversePlaces(low, high);
  }

  /** A point that `undoTo` can return to. */
  get mark(): number {
    return this.reversals.length;
  }

  undoTo(mark: number): void {
    const { reversals } = this;
    for (let at = reversals.length - 2; at >= mark; at -= 2)
      this.reversePlaces(reversals[at], reversals[at + 1]);
    reversals.length = mark;
  }

  keep(): void {
    this.reversals.length = 0;
  }

  /** Reverses the stretch or, which gives the same cycle, all the rest: whichever is shorter. */
  private reversePlaces(first: number, last: number): void {
    const { nodes, places } = this;
    const size = nodes.length;
    const length = ((last - first + size) % size) + 1;
    const isShort = 2 * length <= size;
    let low = isShort ? first : last + 1;
    let high = isShort ? last : first - 1;
    const swaps = (isShort ? length : size - length) >> 1;
    for (let swap = 0; swap < swaps; swap++, low++, high--) {
      if (low === size) low = 0;
      if (high < 0) high = size - 1;
      const node = nodes[low];
      nodes[low] = nodes[high];
      places[nodes[high]] = low;
      nodes[high] = node;
      places[node] = high;
    }
    this.problem.meter.work += 2 + (swaps >> 2);
  }
}
