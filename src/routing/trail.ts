import type { Direction } from "../core/grid.ts";
import { Flood } from "./flood.ts";
import type { WalkProblem } from "./walk.ts";

/** A walk being laid out, which keeps track of the targets that it has touched. */
export class Trail {
  cell: number;
  moves = "";
  /** The targets in the order in which they were first touched. */
  readonly touched: number[] = [];
  private readonly waiting: Uint8Array;

  constructor(
    private readonly problem: WalkProblem,
    private readonly flood = new Flood(problem.grid),
  ) {
    this.cell = problem.start;
    this.waiting = new Uint8Array(problem.grid.walls.length);
    for (const target of problem.targets) this.waiting[target] = 1;
  }

  get isComplete(): boolean {
    return this.touched.length === this.problem.targets.length;
  }

  isWaiting(cell: number): boolean {
    return this.waiting[cell] === 1;
  }

  /** Walks a shortest path to `goal`. */
  goTo(goal: number): void {
    for (const next of this.flood.path(this.cell, goal)) {
      this.moves += this.directionTo(next);
      this.cell = next;
      if (this.waiting[next]) this.touched.push(next);
      this.waiting[next] = 0;
    }
  }

  private directionTo(next: number): Direction {
    const { columns } = this.problem.grid;
    if (next === this.cell - columns) return "U";
    if (next === this.cell + columns) return "D";
    return next < this.cell ? "L" : "R";
  }
}

/** The moves that visit the target cells in `order`. One touched on the way is not visited again. */
export function movesThrough(problem: WalkProblem, order: Iterable<number>, flood?: Flood): string {
  const trail = new Trail(problem, flood);
  for (const target of order) if (trail.isWaiting(target)) trail.goTo(target);
  return trail.moves;
}
