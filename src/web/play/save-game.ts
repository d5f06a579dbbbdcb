import { type SavedGame, writeGame } from "../../games/catalogue.ts";
import { saveFile } from "../platform/files.ts";

export function saveGame(saved: SavedGame): void {
  saveFile(`${saved.game}.json`, writeGame(saved));
}
