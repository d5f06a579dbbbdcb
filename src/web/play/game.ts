import type { ComponentChildren, ComponentType } from "preact";
import type { History } from "../../core/history.ts";
import type { Playthrough, Rules } from "../../core/rules.ts";
import type { Solution } from "../../core/solution.ts";
import type { SavedGame } from "../../games/catalogue.ts";

export interface ViewProps<Level, State, Move> {
  readonly history: History<Level, State, Move>;
  /** Missing in a replay. */
  readonly onMove?: (move: Move) => void;
  readonly hint?: Move;
  /** A move that was just refused; a new object each time. */
  readonly refused?: { readonly move: Move };
  /** Whether this is par's route rather than the player's. */
  readonly isPar?: boolean;
}

/** What the shared play screen must know of a game that is played one move at a time. */
export interface TurnGame<Level, State, Move extends string> {
  readonly title: string;
  readonly rules: Rules<Level, State, Move>;
  readonly moves: readonly Move[];
  /** By `KeyboardEvent.key`. */
  readonly keys: Readonly<Record<string, Move | undefined>>;
  readonly endings: Readonly<Record<string, string>>;
  /** The pace of a replay. */
  readonly stepMs: number;
  readonly help: ComponentChildren;
  readonly View: ComponentType<ViewProps<Level, State, Move>>;
  readonly Controls: ComponentType<{ onMove: (move: Move) => void }>;
  /** The figure that stands beside the moves made and par. */
  stat(state: State): { readonly label: string; readonly value: number | string };
  /** As it follows "Hint:". */
  nameMove(move: Move): string;
  /** For screen readers: how things stand after the last move. */
  describe(history: History<Level, State, Move>): string;
  /** A further sentence for the result of a game that is over. */
  verdict?(history: History<Level, State, Move>): string;
  save(playthrough: Playthrough<Level, Move>): SavedGame;
  /** Undefined for another game's. */
  load(saved: SavedGame): Playthrough<Level, Move> | undefined;
}

/** A hunt's route has a word for each robot, and a move is then one letter from each. */
export function movesOfRoute<Move extends string>(
  game: { moves: readonly Move[] },
  route: Solution["moves"] | undefined,
): Move[] {
  const words = [route ?? ""].flat();
  return [...words[0]].flatMap((_, step) => {
    const letters = words.map((word) => word[step]).join("");
    return game.moves.filter((move) => move === letters);
  });
}
