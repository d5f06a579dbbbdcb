import { existsSync } from "node:fs";
import { unwrap } from "../../core/problem.ts";
import { BUILT_IN_MAPS } from "../../games/pacman/built-in.ts";
import type { SavedPacman } from "../../games/pacman/file.ts";
import { readMap } from "../../games/pacman/map/read.ts";
import { usageError } from "../io/arguments.ts";
import { loadGameOf, STANDARD_INPUT } from "../io/files.ts";
import type { Prompter } from "../io/prompter.ts";

const numbered = (answer: string) => BUILT_IN_MAPS.find((_, index) => answer === String(index + 1));

export function loadBuiltInMap({ text }: { readonly text: string }): SavedPacman {
  return unwrap(readMap(text));
}

/** A file, or a built-in map by its name or number. */
export async function loadMap(source: string): Promise<SavedPacman> {
  const builtIn = existsSync(source) ? undefined : numbered(source);
  return builtIn ? loadBuiltInMap(builtIn) : loadGameOf("pacman", source);
}

/** Gives nothing at the end of the input. */
export async function askForMap(prompter: Prompter): Promise<SavedPacman | undefined> {
  prompter.print(
    "",
    ...BUILT_IN_MAPS.map(({ name, description }, index) => `${index + 1}. ${name}: ${description}`),
  );
  const answer = await prompter.askOrEnd(`Map number (1-${BUILT_IN_MAPS.length}) or file name: `);
  if (answer === undefined) return undefined;
  // A file dragged into a terminal arrives in quotes.
  const source = answer.trim().replace(/^(["'])(.+)\1$/, "$2");
  if (source === "" || source === STANDARD_INPUT) throw usageError("No map was named.");
  const builtIn = numbered(source);
  return builtIn ? loadBuiltInMap(builtIn) : loadGameOf("pacman", source);
}
