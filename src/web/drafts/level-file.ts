import { levelText, readGame, writeGame } from "../../games/catalogue.ts";
import { saveFile } from "../platform/files.ts";
import { draftOf, type GridGame, isSameDraft } from "./draft.ts";

/** Saves a Pacman map as plain text and a hunt as a game file, as `trove generate` writes them. */
export function saveLevel(saved: GridGame, title: string): void {
  const stem = title.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "") || saved.game;
  const text = levelText(saved);
  // Blank rows and margins are trimmed from a text map, so a map that is open at its edge may need a game file.
  const read = readGame(text);
  const isIntact =
    read.ok && read.value.game === "pacman" && isSameDraft(draftOf(read.value), draftOf(saved));
  if (isIntact) saveFile(`${stem}.txt`, text);
  else saveFile(`${stem}.json`, writeGame(saved));
}
