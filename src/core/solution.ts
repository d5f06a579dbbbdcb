import { counted, formatNumber } from "./text.ts";

/** Moves as a game file has them: one word, or a list of a word for each player. */
export type WrittenMoves = string | readonly string[];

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

/** What was collected, in a game where part of the goal counts too. */
export interface Haul {
  /** The number of treasures. */
  readonly count: number;
  readonly score: number;
}

export interface HaulRoute extends Route<readonly string[]>, Haul {}

export type Solved = Route | HaulRoute;
export type Solution = Solved | Unsolvable;

export function routeOf(moves: string, bound: number): Route {
  return { status: bound === moves.length ? "optimal" : "best-found", length: moves.length, bound, moves };
}

export function unsolvable(reason: string, bound: number | null = null): Unsolvable {
  return { status: "unsolvable", length: null, bound, moves: null, reason };
}

/** The word of each player. */
export function wordsOf(written: WrittenMoves | null | undefined): readonly string[] {
  return [written ?? ""].flat();
}

/** A solution's moves as the rules take them: each has one letter from every player's word. */
export function movesOf<Move extends string = string>(solution: Solution | undefined): Move[] {
  const words = wordsOf(solution?.moves);
  // The solver has replayed them through the rules.
  return Array.from(words[0], (_, step) => words.map((word) => word[step]).join("") as Move);
}

export function haulOfSolution(solution: Solution | undefined): HaulRoute | undefined {
  return solution && "count" in solution ? solution : undefined;
}

/** `31 moves: 4 over par (27).` */
export function describeAgainstPar(movesMade: number, par: Solved): string {
  const made = counted(movesMade, "move");
  const over = movesMade - par.length;
  const name = par.status === "optimal" ? "par" : "the best route found";
  if (over === 0)
    return `${made}: ${par.status === "optimal" ? "par, the fewest possible!" : `as few as ${name}!`}`;
  return `${made}: ${formatNumber(Math.abs(over))} ${over > 0 ? "over" : "under"} ${name} (${formatNumber(par.length)}).`;
}
