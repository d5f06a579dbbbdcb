import { basename } from "node:path";
import { stateAfter } from "../../core/history.ts";
import { unwrap } from "../../core/problem.ts";
import { counted } from "../../core/text.ts";
import { GAMES, outcomeOf, type SavedGame } from "../../games/catalogue.ts";
import { pacmanRules } from "../../games/pacman/rules.ts";
import { drawMap, statusLine } from "../../games/pacman/text.ts";
import { huntResult } from "../hunt/result.ts";
import { loadGame, sourceName } from "../io/files.ts";
import { isInteractive, print, printJson, printStyled } from "../io/output.ts";
import { paintMap } from "../screen/symbols.ts";
import { stonesTranscript } from "../stones/view.ts";
import { watchGame } from "./watch-game.ts";

export interface ReplayOptions {
  readonly json?: boolean;
}

export async function run(file: string, { json }: ReplayOptions): Promise<void> {
  const saved = await loadGame(file);
  if (json)
    return printJson({ game: saved.game, outcome: unwrap(outcomeOf(saved)), length: saved.moves.length });
  if (isInteractive() && saved.moves.length > 0) {
    await watchGame(saved, { title: `${GAMES[saved.game].title}: ${basename(sourceName(file))}` });
  }
  if (saved.game === "hunt") print(...huntResult(saved));
  else printEnd(saved);
}

function printEnd(saved: Exclude<SavedGame, { game: "hunt" }>): void {
  if (saved.game === "stones") printStyled(stonesTranscript(saved));
  else {
    const state = stateAfter(pacmanRules, saved);
    printStyled([...paintMap(drawMap(saved.level, state)), statusLine(state, saved.moves.length)]);
  }
  const outcome = unwrap(outcomeOf(saved));
  print(
    `The game is ${outcome === "playing" ? "not over" : outcome} after ${counted(saved.moves.length, "move")}.`,
  );
}
