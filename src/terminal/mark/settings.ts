import { availableParallelism } from "node:os";
import { isAbsolute, normalize, sep } from "node:path";
import { isFolder } from "../../classroom/marking/class.ts";
import { MAP_PLACEHOLDER } from "../../classroom/marking/examinee.ts";
import type { MarkedGame, MarkingOptions } from "../../classroom/marking/marking.ts";
import { quote } from "../../core/text.ts";
import { usageError } from "../io/arguments.ts";
import type { MarkOptions } from "./command.ts";

const MOST_JOBS_BY_DEFAULT = 8;

/** Checks what the options say together, and puts them in the marker's terms. */
export function settingsOf(
  game: MarkedGame,
  command: readonly string[],
  options: MarkOptions,
): MarkingOptions {
  const { from, mapName, seed, looseSpace, lowerCase, design, bonus, daysLate } = options;
  if (command.length === 0) {
    const example = game === "stones" ? "java Main" : `java Main ${MAP_PLACEHOLDER}`;
    throw usageError(
      `Give the command that starts the program after --, as in: trove mark ${game} -- ${example}`,
    );
  }
  if (game === "stones" && (mapName !== undefined || lowerCase)) {
    throw usageError(`${lowerCase ? "--lower-case" : "--map-name"} is for Pacman only.`);
  }
  if (options.csv !== undefined && options.each === undefined) throw usageError("--csv needs --each.");
  if (from !== undefined && !isFolder(from)) throw usageError(`There is no folder ${quote(from, 200)}.`);
  if (mapName !== undefined && !isFileInside(mapName)) {
    throw usageError(
      `--map-name takes a file's path inside the program's folder, not ${quote(mapName, 200)}.`,
    );
  }
  return {
    game,
    command,
    seed,
    looseSpace,
    lowerCase,
    design,
    bonus,
    daysLate,
    // Only the Stones assignment puts its tasks in an order.
    anyOrder: game === "pacman" || options.anyOrder === true,
    folder: from,
    copy: from !== undefined || mapName !== undefined,
    mapName,
    timeoutMilliseconds: Math.ceil(options.timeout * 1000),
    jobs: options.jobs ?? Math.min(availableParallelism(), MOST_JOBS_BY_DEFAULT),
  };
}

function isFileInside(path: string): boolean {
  return (
    !isAbsolute(path) &&
    normalize(path)
      .split(sep)
      .every((part) => !["", ".", ".."].includes(part))
  );
}
