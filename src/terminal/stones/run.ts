// A plain piped game must start quickly, so files and the full screen are loaded only when asked for.
import type { SavedStones } from "../../games/stones/file.ts";
import { Game } from "../../games/stones/game.ts";
import type { PlayOptions } from "../io/arguments.ts";
import { converse } from "../io/prompter.ts";

export async function run(options: PlayOptions): Promise<void> {
  const { keys, save, load, echo } = options;
  const fullScreen = keys ? await import("../screen/play.ts") : undefined;
  fullScreen?.requireTerminal(load === "-");
  const saveFile =
    save === undefined ? undefined : new (await import("../io/save-file.ts")).SaveFile(save, load);
  const loaded =
    load === undefined ? undefined : await (await import("../io/files.ts")).loadGameOf("stones", load);

  await converse({ echo }, async (ui) => {
    const game = loaded ? new Game(ui, loaded.level, loaded.moves) : await Game.setUp(ui);
    const saved = (): SavedStones => ({ game: "stones", level: game.level, moves: game.moves });
    saveFile?.begin(saved());
    if (fullScreen)
      await fullScreen.playWithKeys((await import("./view.ts")).stonesView, saved(), "Stones", saveFile);
    else await game.play(() => saveFile?.update(saved));
  });
}
