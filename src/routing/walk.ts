import { type Direction, type Grid, NO_CELL, straightLineSquared } from "../core/grid.ts";
import { Flood } from "./flood.ts";

/** Leave `start` and stand on every target at least once, ending anywhere. */
export interface WalkProblem {
  readonly grid: Grid;
  readonly start: number;
  /** Distinct cells, all reachable from the start, and none of them the start. */
  readonly targets: readonly number[];
}

export interface Walk {
  /** One of `U`, `D`, `L`, `R` for each step. */
  readonly moves: string;
  /** No walk is shorter than this. It equals the number of moves when the walk is proven shortest. */
  readonly bound: number;
}

/** How a caller watches and ends a search. The search itself has no clock. */
export interface SearchControl<Best = Walk> {
  /** Asked every few milliseconds of work. Once it says yes, the best so far is returned. */
  readonly shouldStop?: () => boolean;
  /** Called with the first answer, and whenever its length or its bound improves. */
  readonly onProgress?: (best: Best) => void;
}

/** A walk being laid out, which keeps track of the targets that it has touched. */
export class WalkBuilder {
  cell: number;
  moves = "";
  private touched = 0;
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
    return this.touched === this.problem.targets.length;
  }

  isWaiting(cell: number): boolean {
    return this.waiting[cell] === 1;
  }

  /** Walks a shortest path to `goal`. */
  goTo(goal: number): void {
    this.follow(this.flood.path(this.cell, goal));
  }

  /** Steps through `cells`, each next to the one before, for as long as a target is waiting. */
  follow(cells: readonly number[]): void {
    for (const next of cells) {
      if (this.isComplete) break;
      this.moves += this.directionTo(next);
      this.cell = next;
      this.touched += this.waiting[next];
      this.waiting[next] = 0;
    }
    this.flood.meter.work += 4 * cells.length;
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
  const walk = new WalkBuilder(problem, flood);
  for (const target of order) if (walk.isWaiting(target)) walk.goTo(target);
  return walk.moves;
}

/**
 * The greedy walk: always on to the closest untouched target. Closest means fewest steps, then the
 * shortest straight line, then first in reading order.
 */
export function nearestFirstWalk(problem: WalkProblem): string {
  const flood = new Flood(problem.grid);
  const walk = new WalkBuilder(problem, flood);
  while (!walk.isComplete) walk.goTo(closestTarget(problem.grid, walk, flood));
  return walk.moves;
}

export function closestTarget(grid: Grid, walk: WalkBuilder, flood: Flood): number {
  let closest = NO_CELL;
  let shortestLine = Number.POSITIVE_INFINITY;
  flood.startAt(walk.cell);
  while (closest === NO_CELL) {
    if (!flood.spread()) throw new RangeError("A target cannot be reached.");
    for (let index = flood.ringStart; index < flood.size; index++) {
      const cell = flood.cells[index];
      if (!walk.isWaiting(cell)) continue;
      const line = straightLineSquared(grid, walk.cell, cell);
      if (line > shortestLine || (line === shortestLine && cell > closest)) continue;
      closest = cell;
      shortestLine = line;
    }
  }
  return closest;
}
