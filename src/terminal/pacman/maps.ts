import { homedir } from "node:os";
import { unwrap, type Warned } from "../../core/problem.ts";
import { BUILT_IN_MAPS } from "../../games/pacman/built-in.ts";
import type { SavedPacman } from "../../games/pacman/file.ts";
import { readMap } from "../../games/pacman/map/read.ts";
import { usageError } from "../io/arguments.ts";
import { loadGameOf, STANDARD_INPUT } from "../io/files.ts";
import type { Prompter } from "../io/input.ts";

/** A built-in map by its number, or else whatever any other command would load. */
export async function loadMap(source: string): Promise<Warned<SavedPacman>> {
  const builtIn = BUILT_IN_MAPS.find((_, index) => source === String(index + 1));
  return builtIn ? unwrap(readMap(builtIn.text)) : loadGameOf("pacman", source);
}

/** Gives nothing at the end of the input. */
export async function askForMap(prompter: Prompter): Promise<SavedPacman | undefined> {
  prompter.print(
    "",
    ...BUILT_IN_MAPS.map(({ name, description }, index) => `${index + 1}. ${name}: ${description}`),
  );
  const answer = await prompter.askOrEnd(`Map number (1-${BUILT_IN_MAPS.length}) or file name: `);
  if (answer === undefined) return undefined;
  // No shell reads this line, but people type it as for one; and a file dragged in arrives in quotes.
  const source = answer
    .trim()
    .replace(/^(["'])(.+)\1$/, "$2")
    .replace(/^~(?=\/)/, homedir);
  if (source === "" || source === STANDARD_INPUT) throw usageError("No map was named.");
  return loadMap(source);
}
