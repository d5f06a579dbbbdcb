import { type Grid, isOnBorder } from "../../core/grid.ts";
import { drawRows, parseGrid, WALL } from "../../core/map-rows.ts";
import { unwrap } from "../../core/problem.ts";
import { drawField, emptyField, FIELD_FORMAT, type Field, USUAL_FIELD } from "../../games/hunt/field.ts";
import type { SavedHunt } from "../../games/hunt/file.ts";
import type { HuntSetUp } from "../../games/hunt/level.ts";
import { byType, DEFAULT_SCORES } from "../../games/hunt/treasure.ts";
import type { SavedPacman } from "../../games/pacman/file.ts";
import { FLOOR, MAP_FORMAT, PACMAN } from "../../games/pacman/level.ts";
import { REGULATION } from "../../games/pacman/regulation.ts";
import { drawMap } from "../../games/pacman/text.ts";

/** The games that are played on a grid. */
export type GridGame = SavedPacman | SavedHunt;

/** All of a hunt but its field. */
export type HuntRules = Omit<HuntSetUp, keyof Field>;

interface Sheet {
  /** Equally wide rows in the game's symbols, with any number of each piece. */
  readonly map: readonly string[];
  /** What shrinking cut off, kept so that growing brings it back. */
  readonly offcut?: readonly string[];
}

export interface HuntDraft extends Sheet {
  readonly game: "hunt";
  readonly rules: HuntRules;
}

/** A level as it is drawn, which need not be playable yet. */
export type Draft = (Sheet & { readonly game: "pacman" }) | HuntDraft;

export const KINDS = { pacman: "Pacman map", hunt: "Hunt field" } as const;
export const FLOORS = { pacman: FLOOR, hunt: "." } as const;
export const FORMATS = { pacman: MAP_FORMAT, hunt: FIELD_FORMAT } as const;

export function blankDraft(game: Draft["game"]): Draft {
  if (game === "hunt") {
    const map = drawField(emptyField(USUAL_FIELD.rows, USUAL_FIELD.columns));
    const wishlist = byType(() => 1);
    return {
      game,
      map,
      rules: { number: 1, seconds: 60, sort: "descending", scores: DEFAULT_SCORES, wishlist },
    };
  }
  const side = REGULATION.leastSide;
  const { grid } = emptyField(side, side);
  const border = [...grid.walls.keys()].filter((cell) => isOnBorder(grid, cell));
  return {
    game,
    map: drawRows(grid, FLOOR, [
      [WALL, border],
      [PACMAN, [side + 1]],
    ]),
  };
}

export function draftOf(saved: GridGame): Draft {
  if (saved.game === "pacman") return { game: "pacman", map: drawMap(saved.level) };
  const { number, seconds, sort, scores, wishlist } = saved.level;
  return { game: "hunt", map: drawField(saved.level), rules: { number, seconds, sort, scores, wishlist } };
}

export function gridOf({ game, map }: Draft): Grid {
  return unwrap(parseGrid(map, FORMATS[game]));
}

export function sizeOf({ map }: Draft): Pick<Grid, "rows" | "columns"> {
  return { rows: map.length, columns: map[0].length };
}

export function symbolAt({ map }: Draft, cell: number): string {
  return map[Math.floor(cell / map[0].length)][cell % map[0].length];
}

export function isPiece({ game }: Draft, symbol: string): boolean {
  return symbol !== WALL && symbol !== FLOORS[game];
}

export function isSameDraft(a: Draft, b: Draft): boolean {
  const essence = (draft: Draft) => JSON.stringify([draft.map, draft.game === "hunt" && draft.rules]);
  return essence(a) === essence(b);
}
