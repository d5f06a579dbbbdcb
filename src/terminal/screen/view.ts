import type { History } from "../../core/history.ts";
import type { Rules } from "../../core/rules.ts";
import type { Size } from "./symbols.ts";

/** How one game looks full-screen, for playing and for watching alike. */
export interface View<Level, State, Move> {
  readonly rules: Rules<Level, State, Move>;
  /** How long a move is shown when the game is watched. */
  readonly moveMilliseconds: number;
  draw(history: History<Level, State, Move>, space: Size): string[];
}
