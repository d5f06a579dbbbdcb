// Decides whether a file may be replaced by a saved game.
import { accessSync, constants, existsSync, readFileSync, realpathSync, type Stats, statSync } from "node:fs";
import { dirname } from "node:path";
import { decodeText, parseJson } from "../../core/decode.ts";
import { isRecord } from "../../core/json.ts";
import { MAX_FILE_BYTES } from "../../core/limits.ts";
import { ProblemError } from "../../core/problem.ts";
import { parseGameFile } from "../../games/catalogue.ts";
import { usageError } from "./arguments.ts";
import { fileError, STANDARD_INPUT } from "./files.ts";

/** The files that a command reads its game from. */
export interface Sources {
  /** Played from its start. */
  readonly level?: string;
  /** Gone on with. */
  readonly load?: string;
}

export interface SaveTarget {
  /** With links followed, so that a link stays a link. */
  readonly path: string;
  /** Of the file that is there already. */
  readonly mode?: number;
  readonly holdsOtherGame: boolean;
}

export function checkSaveTarget(path: string, { level, load }: Sources): SaveTarget {
  if (path === STANDARD_INPUT || path === "") throw usageError("--save needs the name of a file.");
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    const real = stats ? realpathSync(path) : path;
    accessSync(dirname(real), constants.W_OK);
    if (!stats) return { path, holdsOtherGame: false };
    const is = (other?: string) => other !== undefined && existsSync(other) && realpathSync(other) === real;
    const content = contentOf(path, stats);
    const refuse = (what: string, advice = "Save under another name.") =>
      new ProblemError(
        { code: "not-a-saved-game", message: `This is ${what}, so it is not overwritten. ${advice}` },
        path,
      );
    if (content === "other") throw refuse(stats.isDirectory() ? "a folder" : "not a saved game");
    if (content === "level" && !is(load)) throw refuse("a level, not a saved game");
    if (is(level))
      throw refuse(
        "the game that would start again",
        "Use --load to go on with it, or save under another name.",
      );
    accessSync(path, constants.W_OK);
    return { path: real, mode: stats.mode, holdsOtherGame: content === "saved game" && !is(load) };
  } catch (error) {
    throw fileError(error, path, "Cannot save here.");
  }
}

function contentOf(path: string, stats: Stats): "nothing" | "saved game" | "level" | "other" {
  if (!stats.isFile() || stats.size > MAX_FILE_BYTES) return "other";
  if (stats.size === 0) return "nothing";
  const text = decodeText(readFileSync(path));
  const data = text.ok ? parseJson(text.value) : text;
  if (!data.ok || !isRecord(data.value) || !parseGameFile(data.value).ok) return "other";
  return "moves" in data.value ? "saved game" : "level";
}
