import type { History } from "../../core/history.ts";
import type { Playthrough } from "../../core/rules.ts";
import type { Solved } from "../../core/solution.ts";
import { counted } from "../../core/text.ts";
import type { Outcome } from "../../games/definition.ts";
import type { KeyHelp } from "./screen.ts";
import type { Size } from "./symbols.ts";

/**
 * How the terminal shows one game. The lines that it gives are ready to print: styled, with all of the user's text
 * made printable. Without type arguments it is the view of any game, which must be given only that game's levels.
 */
export interface View<Level = unknown, State = unknown, Move extends string = string> {
  /** How long a move is shown when the game is watched. */
  readonly moveMilliseconds: number;
  /** Full-screen, for playing and for watching alike. */
  draw(history: History<Level, State, Move>, space: Size): string[];
  /** For `trove inspect`: a level for people, and the same for programs. */
  inspect(level: Level): { readonly map?: string[]; readonly lines: string[]; readonly json: object };
  /** For `trove replay`: where the moves lead, and how the game stands there. */
  drawEnd(played: Playthrough<Level, Move>, outcome: Outcome): string[];
  /** For `trove solve`. */
  drawRoute(played: Playthrough<Level, Move>): string[];
  /** In a game where there is more to say of a route than its length and its moves. */
  describeRoute?(played: Playthrough<Level, Move>, route: Solved): Promise<string[]>;
}

/** The view of a game that takes `--keys`. */
export interface ViewWithKeys<Level = unknown, State = unknown, Move extends string = string>
  extends View<Level, State, Move> {
  readonly movesByKey: ReadonlyMap<string, Move>;
  readonly keys: KeyHelp;
  /** What is said of each outcome. */
  readonly endings: Readonly<Record<string, string>>;
}

export function outcomeLine(outcome: Outcome, length: number): string {
  return `The game is ${outcome === "playing" ? "not over" : outcome} after ${counted(length, "move")}.`;
}
