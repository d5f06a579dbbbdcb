import type { Grid } from "../../core/grid.ts";
import type { MapFormat } from "../../core/map-rows.ts";
import type { Failure, Result } from "../../core/problem.ts";
import type { Solution } from "../../core/solution.ts";
import { capitalised } from "../../core/text.ts";
import type { SavedHunt } from "../../games/hunt/file.ts";
import type { SavedPacman } from "../../games/pacman/file.ts";
import type { SpriteName } from "../art/sprite.tsx";
import type { Drawing, Tool } from "../board/stroke.ts";

/** The games that are played on a grid. */
export type GridGame = SavedPacman | SavedHunt;

/** A level as it is drawn, with any number of each piece. It need not be playable yet. */
export interface Draft extends Drawing {
  readonly game: GridGame["game"];
  /** What shrinking cut off, kept so that growing brings it back. */
  readonly offcut?: readonly string[];
}

export interface Check {
  readonly met: boolean;
  /** What holds, or what is wrong. */
  readonly text: string;
}

/** What the game's rules say of a draft. */
export interface Survey {
  readonly grid: Grid;
  /** The level, or why the draft is none yet. */
  readonly saved: Result<GridGame>;
  /** The same, but refused too when there is nothing to play for. */
  readonly playable: Result<GridGame>;
  /** The cells of the ghosts or treasures that cannot be reached. */
  readonly unreachable: readonly number[];
  readonly checks: readonly Check[];
}

/** All that the editor knows of one game. */
export interface Drawable<Saved extends GridGame = GridGame, Drawn extends Draft = Draft> {
  readonly title: string;
  readonly untitled: string;
  readonly sprites: readonly SpriteName[];
  /** The checklist's heading. */
  readonly verdicts: { readonly met: string; readonly unmet: string };
  readonly format: MapFormat;
  /** In the order of the palette and of the number keys. */
  readonly tools: readonly Tool[];
  /** What an opened map may hold, though no tool draws it. */
  readonly otherPieces?: readonly Tool[];
  blank(): Drawn;
  draftOf(level: Saved["level"]): Drawn;
  survey(draft: Drawn): Survey;
  /** Where each of a solution's routes begins. */
  starts(level: Saved["level"]): readonly number[];
  /** Checks that need the solver's answer. */
  checkPar?(level: Saved["level"], par: Solution): Check[];
  /** Whether finding the nearest-first route could hold up the page. */
  isSlowToGrade?(level: Saved["level"]): boolean;
}

export function check(holds: string, miss: Failure | string | undefined): Check {
  if (miss === undefined) return { met: true, text: holds };
  return { met: false, text: typeof miss === "string" ? asSentence(miss) : miss.problem.message };
}

function asSentence(clause: string): string {
  return `${capitalised(clause).replace(/\.$/, "")}.`;
}
