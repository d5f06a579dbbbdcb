// How a game's own screen takes a game. This is apart from the views, as it needs the games' engines.
import type { GameName, SavedOf } from "../../games/catalogue.ts";
import { navigate } from "../platform/router.ts";
import { bringTo } from "../play/bring.ts";
import { gamePlace, type StoredGame } from "../play/stored-game.ts";
import { openHunt, openSteeredHunt } from "./hunt/session-store.ts";

interface Opener<Name extends GameName> {
  /** For a file. */
  open(game: StoredGame<SavedOf<Name>>): void;
  /** Where a game that is played by hand opens in another way than a file. */
  playOn?(game: StoredGame<SavedOf<Name>>): void;
}

function openOnOwnScreen(game: StoredGame): void {
  bringTo(gamePlace(game.saved.game), game);
  navigate(`/${game.saved.game}`);
}

/** The games whose screen holds more than one game played by hand. */
const OPENERS: { readonly [Name in GameName]?: Opener<Name> } = {
  hunt: { open: openHunt, playOn: openSteeredHunt },
};

function openerOf<Name extends GameName>({ game }: { readonly game: Name }): Opener<Name> {
  return OPENERS[game] ?? { open: openOnOwnScreen };
}

/** Goes to the game's own screen, where it takes the place of the game in progress. */
export function openGame(game: StoredGame): void {
  openerOf(game.saved).open(game);
}

/** The same for a game that the user was playing by hand. */
export function playOn(game: StoredGame): void {
  const { open, playOn = open } = openerOf(game.saved);
  playOn(game);
}

/** A hunt without moves is for the robots. */
export function isForHand({ saved }: StoredGame): boolean {
  return saved.moves.length > 0 || saved.usedHint === true || !openerOf(saved).playOn;
}
