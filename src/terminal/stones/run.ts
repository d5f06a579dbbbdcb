import { Game } from "../../games/stones/game.ts";
import type { PlayOptions } from "../io/arguments.ts";
import { converse } from "../io/prompter.ts";

export async function run(options: PlayOptions): Promise<void> {
  const { keys, save, load, echo } = options;
  // A plain piped game must start quickly, so files and the full screen are loaded only when asked for.
  if (keys || save !== undefined || load !== undefined)
    return (await import("./with-options.ts")).play(options);
  await converse({ echo }, async (ui) => (await Game.setUp(ui)).play());
}
