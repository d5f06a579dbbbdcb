import type { SavedStones } from "../../games/stones/file.ts";
import { Game } from "../../games/stones/game.ts";
import type { PlayOptions } from "../io/arguments.ts";
import { loadGameOf, STANDARD_INPUT } from "../io/files.ts";
import { converse } from "../io/input.ts";
import { SaveFile } from "../io/save-file.ts";
import { playWithKeys, requireTerminal } from "../screen/play.ts";
import { stonesView } from "./view.ts";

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
    else await game.play(() => saveFile?.update(saved));
  });
}
