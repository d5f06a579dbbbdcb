import type { Grid } from "../../core/grid.ts";
import { cellsWith, parseGrid } from "../../core/map-rows.ts";
import { type Result, unwrap } from "../../core/problem.ts";
import { levelText, readGame, type SavedGame, writeGame } from "../../games/catalogue.ts";
import { isPuzzle } from "../../games/stones/puzzle/level.ts";
import { ghostColour, type SpriteName } from "../art/sprite.tsx";
import type { Piece } from "../board/piece.tsx";
import { isPiece, type Tool } from "../board/stroke.ts";
import { robotSprite } from "../games/hunt/pieces.tsx";
import { saveFile } from "../platform/files.ts";
import type { Draft, Drawable, GridGame, Survey } from "./drawable.ts";
import { drawableHunt, hasRules } from "./hunt.ts";
import { drawablePacman } from "./pacman.ts";
import { type PuzzleDraft, puzzleDraftOf, puzzleOf, UNTITLED_PUZZLE } from "./puzzle.ts";

/** What the editor can draw. */
export const DRAWABLE: Readonly<Record<Draft["game"], Drawable>> = {
  pacman: drawablePacman,
  hunt: drawableHunt,
};

export const blankDraft = (game: Draft["game"] = "pacman"): Draft => DRAWABLE[game].blank();
export const isGridGame = (saved: SavedGame): saved is GridGame => saved.game in DRAWABLE;
export const draftOf = ({ game, level }: GridGame): Draft => DRAWABLE[game].draftOf(level);
export const survey = (draft: Draft): Survey => DRAWABLE[draft.game].survey(draft);
export const gridOf = ({ game, map }: Draft): Grid => unwrap(parseGrid(map, DRAWABLE[game].format));

/** Any level in the editor. */
export type AnyDraft = Draft | PuzzleDraft;

export const untitled = ({ game }: AnyDraft) =>
  game === "stones" ? UNTITLED_PUZZLE : DRAWABLE[game].untitled;

export function playableOf(draft: AnyDraft): Result<SavedGame> {
  return draft.game === "stones" ? puzzleOf(draft) : survey(draft).playable;
}

/** Nothing for a game that the editor cannot change, such as classic Stones. */
export function anyDraftOf(saved: SavedGame): AnyDraft | undefined {
  if (isGridGame(saved)) return draftOf(saved);
  return saved.game === "stones" && isPuzzle(saved.level) ? puzzleDraftOf(saved.level) : undefined;
}

export function sizeOf({ map }: Draft): Pick<Grid, "rows" | "columns"> {
  return { rows: map.length, columns: map[0].length };
}

export function isSameDraft(a: AnyDraft, b: AnyDraft): boolean {
  const essence = (draft: AnyDraft) =>
    JSON.stringify(draft.game === "stones" ? draft : [draft.map, hasRules(draft) && draft.rules]);
  return essence(a) === essence(b);
}

/** All that a cell of this draft can hold. */
export function contentsOf({ game }: Draft): Tool[] {
  const { tools, otherPieces = [] } = DRAWABLE[game];
  return [...tools, ...otherPieces];
}

export function piecesOf(draft: Draft): Piece[] {
  return contentsOf(draft).flatMap(({ symbol, floor, sprite }) =>
    sprite && isPiece(symbol, floor)
      ? cellsWith(draft.map, symbol).map((cell, index) => pieceOf(sprite, cell, index))
      : [],
  );
}

/** Coloured as in play. */
function pieceOf(sprite: SpriteName, cell: number, index: number): Piece {
  const piece = { id: `${sprite} ${cell}`, cell, sprite };
  if (sprite === "ghost") return { ...piece, class: ghostColour(index) };
  return sprite === "robot-1" ? { ...piece, sprite: robotSprite(index) } : piece;
}

export const stemOf = (title: string) => title.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "");

/** Saves a Pacman map as plain text and any other level as a game file, as `trove generate` writes them. */
export function saveLevel(saved: SavedGame, title: string): void {
  const stem = stemOf(title) || saved.game;
  const text = levelText(saved);
  const file = writeGame(saved);
  // A ring of de-ghosts is taken for walls in a text map, so such a map needs a game file.
  const read = readGame(text);
  const isIntact =
    text !== file &&
    isGridGame(saved) &&
    read.ok &&
    isGridGame(read.value) &&
    isSameDraft(draftOf(read.value), draftOf(saved));
  if (isIntact) saveFile(`${stem}.txt`, text);
  else saveFile(`${stem}.json`, file);
}
