// What a teacher can say about a Pacman program. The marker finds out for itself what is left out.
import * as v from "valibot";
import { usageError } from "../../../core/problem.ts";
import { oneOf } from "../../../core/schema.ts";
import { quote } from "../../../core/text.ts";
import { table, text, word, yesOrNo } from "../setting-values.ts";

export const PACMAN_SETTINGS = {
  /** How the program gets its map. */
  map: v.exactOptional(word(["argument", "file", "question"])),
  /** Where in its folder the program expects its map. */
  mapName: v.exactOptional(text),
  lineEnds: v.exactOptional(word(["lf", "crlf"])),
  /** Keys are typed in lower case. */
  lowerCase: v.exactOptional(yesOrNo),
  /** The program's own key for each of the assignment's: `{ U: "w" }`. */
  keys: v.exactOptional(
    v.pipe(
      table(text, "pairs such as U: w"),
      v.transform((keys) =>
        Object.fromEntries(Object.entries(keys).map(([key, own]) => [key.toUpperCase(), own])),
      ),
      v.record(oneOf(["U", "D", "L", "R", "S", "P", "E"]), v.string()),
    ),
  ),
  /** What to type at a question that holds these words, in any letter case. */
  answers: v.exactOptional(table(text, "pairs such as your name: Ada")),
};

export type PacmanOptions = v.InferOutput<v.ObjectSchema<typeof PACMAN_SETTINGS, undefined>>;

/** A full path, one that climbs out of the folder, or a folder's. */
const NO_FILE_INSIDE = /^[\\/]|^[a-z]:|(^|[\\/])(\.\.([\\/]|$)|\.?$)/i;

export function readOptions({ mapName, lowerCase }: PacmanOptions) {
  if (mapName !== undefined && NO_FILE_INSIDE.test(mapName))
    throw usageError(
      `--map-name, or mapName in the settings, takes a file's path inside the program's folder, not ${quote(mapName, 200)}.`,
    );
  return {
    repeatFlags: [...(lowerCase ? ["--lower-case"] : []), ...(mapName ? ["--map-name", mapName] : [])],
    needsCopy: mapName !== undefined,
  };
}
