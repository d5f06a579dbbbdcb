import type { SavedGame } from "../../games/catalogue.ts";
import { huntView } from "../hunt/view.ts";
import { pacmanView } from "../pacman/view.ts";
import { type WatchOptions, watch } from "../screen/watch.ts";
import { stonesView } from "../stones/view.ts";

/** Plays any saved game back full-screen. Gives the number of moves that were shown or skipped. */
export function watchGame(saved: SavedGame, options: WatchOptions): Promise<number> {
  if (saved.game === "stones") return watch(stonesView, saved, options);
  return saved.game === "pacman" ? watch(pacmanView, saved, options) : watch(huntView, saved, options);
}
