import type { ComponentChildren } from "preact";
import type { SavedGame } from "../../games/catalogue.ts";
import type { PageProps } from "../ui/page.tsx";

export interface PlayResult {
  readonly won: boolean;
  readonly moves: number;
  /** The shortest win known; missing when the search was cancelled before it found one. */
  readonly par?: number;
  /** Whether the player took a hint or watched the solution on the way. */
  readonly usedHint: boolean;
  /** From `starsFor`; 0 for a loss. */
  readonly stars: number;
  readonly saved: SavedGame;
}

/**
 * How another screen has a level played at an address of its own: `<PacmanPlay saved={…} title="Daily" />`, and
 * likewise `StonesPlay`. The game in progress on the game's own screen is left alone.
 */
export interface PlaySetting<Saved extends SavedGame> extends Pick<PageProps, "subtitle" | "back" | "tools"> {
  /** Read once: give the component a new `key` for a new game. A finished game opens as a replay. */
  readonly saved: Saved;
  readonly title?: string;
  /** A line to show under the board. */
  readonly note?: string;
  /** Opens the moves of `saved` as a replay even when they do not finish the game. */
  readonly watchFirst?: boolean;
  /** With a name here, moves survive a reload for as long as the level stays the same. */
  readonly storeAs?: string;
  /** Called after the moves have been stored under that name. */
  readonly onStore?: (name: string) => void;
  /** Called each time the player ends the game, as soon as par is known. Replays do not call it. */
  readonly onFinish?: (result: PlayResult) => void;
  /** Shown under the result: a *Next level* button, or a line to copy. */
  readonly afterResult?: (result: PlayResult) => ComponentChildren;
}
