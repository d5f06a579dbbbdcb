import { stateAfter } from "../../core/history.ts";
import type { SavedStones } from "../../games/stones/file.ts";
import { Game } from "../../games/stones/game.ts";
import { isPuzzle } from "../../games/stones/puzzle/level.ts";
import { stonesRules } from "../../games/stones/rules.ts";
import { formula } from "../../games/stones/text.ts";
import type { UI } from "../../games/stones/ui.ts";
import type { PlayOptions } from "../io/arguments.ts";
import { loadGameOf, STANDARD_INPUT } from "../io/files.ts";
import { converse } from "../io/input.ts";
import { SaveFile } from "../io/save-file.ts";
import { playWithKeys, requireTerminal } from "../screen/play.ts";
import { describePuzzle, stonesView } from "./view.ts";

/** Stones with `--keys`, `--save` or `--load`. */
export async function run(options: PlayOptions): Promise<void> {
  const { keys, load, echo } = options;
  if (keys) requireTerminal(load === STANDARD_INPUT);
  const saveFile = SaveFile.open(options);
  const loaded = load === undefined ? undefined : await loadGameOf("stones", load);
  await converse({ echo }, async (ui) => {
    const game = loaded ? new Game(ui, loaded.level, loaded.moves) : await Game.setUp(ui);
    const saved = (): SavedStones => ({ game: "stones", level: game.level, moves: game.moves });
    saveFile?.begin(saved());
    if (keys) await playWithKeys(stonesView, saved(), { title: "Stones", saveFile });
    else {
      const showFormula = isPuzzle(game.level) ? introducePuzzle(game, ui) : undefined;
      await game.play(() => {
        saveFile?.update(saved);
        showFormula?.();
      });
    }
  });
}

/** The state line shows neither the values nor the formula. Gives the function to call after each move. */
function introducePuzzle(game: Game, ui: UI): () => void {
  let state = stateAfter(stonesRules, game);
  for (const line of describePuzzle(state)) ui.print(line);
  return () => {
    const before = formula(state);
    state = stateAfter(stonesRules, { level: game.level, moves: game.moves.slice(-1) }, state);
    if (formula(state) !== before) ui.print(`Chest: ${formula(state)}`);
  };
}
