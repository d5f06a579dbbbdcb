import type { Result } from "./problem.ts";

/** A game, as pure functions of a level that never changes and a small immutable state. */
export interface Rules<Level, State, Move, Outcome extends string = string> {
  start(level: Level): State;
  /** Refuses a move that may not be made, which includes every move after the end. */
  step(level: Level, state: State, move: Move): Result<State>;
  outcome(level: Level, state: State): Outcome | "playing";
}

/** A game in progress or over: enough to save it, share it or play it back. */
export interface Playthrough<Level, Move> {
  readonly level: Level;
  readonly moves: readonly Move[];
}
