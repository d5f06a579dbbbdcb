import type { SavedGame } from "../../../games/catalogue.ts";
import type { Solution } from "../../../games/solve.ts";

export interface SolveRequest {
  /** Solved onward from where its moves lead. */
  readonly saved: SavedGame;
  readonly seconds: number;
}

export interface SolveReply {
  readonly solution: Solution;
  /** False for the best so far. */
  readonly isFinal: boolean;
}
