/** A way to win, already replayed through the game's rules. */
export interface Route<Moves = string> {
  /** `optimal` only with a proof. */
  readonly status: "optimal" | "best-found";
  readonly length: number;
  /** Proven: no route as good is shorter than this. */
  readonly bound: number;
  /** As in a game file. */
  readonly moves: Moves;
}

export interface Unsolvable {
  readonly status: "unsolvable";
  readonly length: null;
  /** The moves that a win would take, when only the limit on moves prevents it. */
  readonly bound: number | null;
  readonly moves: null;
  /** A sentence for people. */
  readonly reason: string;
}

export function routeOf(moves: string, bound: number): Route {
  return { status: bound === moves.length ? "optimal" : "best-found", length: moves.length, bound, moves };
}

export function unsolvable(reason: string, bound: number | null = null): Unsolvable {
  return { status: "unsolvable", length: null, bound, moves: null, reason };
}
