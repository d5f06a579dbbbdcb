import * as v from "valibot";
import { isRecord } from "../../core/json.ts";
import { type Problem, unwrap } from "../../core/problem.ts";
import {
  definitionOf,
  makeGameFile,
  outcomeOf,
  parseGameFile,
  type SavedGame,
  withHint,
  withMoves,
  withoutMoves,
  writeGame,
} from "../../games/catalogue.ts";
import { saveFile } from "../platform/files.ts";
import { openPlace, type Place } from "./place.ts";
import { fitsInRecent, MOST_CORRECTED } from "./recent.ts";

export interface StoredGame<Saved extends SavedGame = SavedGame> {
  readonly saved: Saved;
  /** What to call it: a file's name, say. */
  readonly name: string;
  /** The moves that are ready to redo. */
  readonly undone?: readonly string[];
  /** Whether the solution was watched after the game's end. */
  readonly sawSolution?: boolean;
  /** What was odd about its file. */
  readonly warnings?: readonly Problem[];
  /** The user brought the level, which is then worth keeping even without moves. */
  readonly isBrought?: boolean;
  /** Until it has been played here, a finished game that was brought opens as a replay. */
  readonly isPlayed?: boolean;
}

export const warningsSchema = v.optional(
  v.array(v.custom<Problem>((item) => isRecord(item) && typeof item.message === "string")),
);
const schema = v.object({
  file: v.unknown(),
  name: v.string(),
  usedHint: v.boolean(),
  undone: v.optional(
    v.pipe(
      v.string(),
      v.transform((moves) => moves.split(" ")),
    ),
  ),
  sawSolution: v.optional(v.boolean()),
  warnings: warningsSchema,
  isBrought: v.optional(v.boolean()),
  isPlayed: v.optional(v.boolean()),
});

export function readStoredGame(data: unknown): StoredGame {
  const { file, usedHint, ...rest } = v.parse(schema, data);
  const game = { saved: withHint(unwrap(parseGameFile(file)), usedHint), ...rest };
  if (game.undone) unwrap(parseGameFile(makeGameFile(wholeGame(game))));
  return game;
}

function write({ saved, name, undone, sawSolution, warnings, isBrought, isPlayed }: StoredGame) {
  return {
    // Without `usedHint`, which stands below. Recent games are compared by their text, so its form must not change.
    file: definitionOf(saved).makeFile(saved),
    name,
    usedHint: saved.usedHint ?? false,
    undone: undone?.join(" ") || undefined,
    sawSolution: sawSolution || undefined,
    warnings: warnings?.length ? warnings : undefined,
    isBrought,
    isPlayed: isBrought && isPlayed,
  };
}

/** With the moves to redo made too. */
export function wholeGame({ saved, undone = [] }: StoredGame): SavedGame {
  return withMoves(saved, [...saved.moves, ...undone]);
}

export const isOver = (saved: SavedGame) => unwrap(outcomeOf(saved)) !== "playing";

export function isSameLevel(a: SavedGame, b: SavedGame): boolean {
  return a.level === b.level || writeGame(withoutMoves(a)) === writeGame(withoutMoves(b));
}

/** How many of the moves of `game` come after the point where `other` goes another way, or stops. */
export function movesBeyond(game: SavedGame, other: SavedGame): number {
  const parting = game.moves.findIndex((move, index) => move !== other.moves[index]);
  return parting < 0 ? 0 : game.moves.length - parting;
}

function carriesOn(last: StoredGame, next: StoredGame): boolean {
  if (!isSameLevel(last.saved, next.saved)) return false;
  const whole = wholeGame(last);
  const dropped = movesBeyond(whole, wholeGame(next));
  const isRestarted = last.saved.moves.length === 0 || dropped === whole.moves.length;
  return dropped === 0 || (dropped <= MOST_CORRECTED && !isRestarted && !isOver(whole));
}

/** Whether a game is short enough for the recent games. */
export const canBeListed = (game: StoredGame) => fitsInRecent(write(game));

export const GAME_PLACE = "game:";
const places = new Map<string, Place<StoredGame>>();

/** Where a game in progress is kept. A game's own screen uses the game's name as the slot. */
export function gamePlace(slot: string): Place<StoredGame> {
  const place =
    places.get(slot) ??
    openPlace<StoredGame>({
      name: GAME_PLACE + slot,
      version: 1,
      read: readStoredGame,
      write,
      toKeep: (game) => (game.isBrought || wholeGame(game).moves.length > 0 ? write(game) : undefined),
      carriesOn,
      isRetry: (last, next) => isSameLevel(last.saved, next.saved),
    });
  places.set(slot, place);
  return place;
}

export function saveGame(saved: SavedGame): void {
  saveFile(`${saved.game}.json`, writeGame(saved));
}
