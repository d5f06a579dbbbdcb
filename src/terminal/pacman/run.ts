import { basename } from "node:path";
import { BUILT_IN_MAPS } from "../../games/pacman/built-in.ts";
import { levelSource, type PlayOptions } from "../io/arguments.ts";
import { STANDARD_INPUT, sourceName, startingPoint } from "../io/files.ts";
import { converse, keyboard } from "../io/input.ts";
import { SaveFile } from "../io/save-file.ts";
import { playWithKeys, requireTerminal } from "../screen/play.ts";
import { playDialogue } from "./dialogue.ts";
import { askForMap, loadMap } from "./maps.ts";
import { pacmanView } from "./view.ts";

export async function run(map: string | undefined, options: PlayOptions): Promise<void> {
  const source = levelSource(map, options);
  const isPiped = source === STANDARD_INPUT;
  if (options.keys) requireTerminal(isPiped);
  const saveFile = SaveFile.open(options, map);
  const loaded = await loadMap(source ?? "1");
  const start = startingPoint(loaded, map);
  saveFile?.begin(start);

  if (options.keys) {
    const name = basename(sourceName(source ?? BUILT_IN_MAPS[0].name));
    return playWithKeys(pacmanView, start, { title: `Pacman: ${name}`, saveFile, warnings: loaded.warnings });
  }
  const input = isPiped && process.stdout.isTTY ? keyboard() : undefined;
  await converse({ echo: options.echo, input }, (prompter) => {
    const nextMap = async () => {
      if (source === undefined) return askForMap(prompter);
      return isPiped ? loaded : loadMap(source);
    };
    return playDialogue(prompter, start, nextMap, saveFile);
  });
}
