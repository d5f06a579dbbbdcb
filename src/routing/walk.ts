import type { Grid } from "../core/grid.ts";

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
  /** Called with the first answer, and whenever its route or its bound improves. */
  readonly onProgress?: (best: Best) => void;
}
