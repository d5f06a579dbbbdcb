import { createReadStream, existsSync } from "node:fs";
import { fileTooLarge, MAX_FILE_BYTES } from "../../core/limits.ts";
import { type ProblemCode, ProblemError, unwrap, type Warned } from "../../core/problem.ts";
import { counted, listed } from "../../core/text.ts";
import { BUILT_IN_LEVELS, SUITES } from "../../games/built-in.ts";
import {
  GAMES,
  type GameName,
  isGame,
  readGame,
  type SavedGame,
  type SavedOf,
  withoutMoves,
} from "../../games/catalogue.ts";
import { fileError, NO_SUCH_FILE } from "../../host/files.ts";
import { warn, warnOf } from "./output.ts";

export const STANDARD_INPUT = "-";
/** With no folder and no extension, it was more likely meant as a built-in level than as a file. */
const LEVEL_NAME = /^\w[\w-]{0,30}$/;

export function sourceName(source: string): string {
  return source === STANDARD_INPUT ? "standard input" : source;
}

/** Stops at the limit, so that an endless file is refused like a large one. */
export async function readBytes(source: string): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of source === STANDARD_INPUT ? process.stdin : createReadStream(source)) {
      size += chunk.length;
      if (size > MAX_FILE_BYTES) throw new ProblemError(fileTooLarge().problem, sourceName(source));
      chunks.push(chunk);
    }
  } catch (error) {
    throw fileError(error, sourceName(source));
  }
  return Buffer.concat(chunks);
}

/** Reads a file, standard input or, where no file has that name, a built-in level. Prints its warnings, but for `ignored`. */
export async function loadGame(
  source: string,
  ignored?: ProblemCode,
  wanted?: GameName,
): Promise<Warned<SavedGame>> {
  const isMissing = !existsSync(source);
  const builtIn = isMissing ? BUILT_IN_LEVELS.get(source) : undefined;
  if (isMissing && builtIn === undefined && LEVEL_NAME.test(source)) {
    const names = [...(wanted ? SUITES[wanted] : BUILT_IN_LEVELS)].map(([name]) => name);
    const message = `${NO_SUCH_FILE} The built-in levels are ${listed(names)}.`;
    throw new ProblemError({ code: "file-error", message }, source);
  }
  const saved = unwrap(readGame(builtIn ?? (await readBytes(source))), sourceName(source));
  warnOf(
    saved.warnings.filter(({ code }) => code !== ignored),
    sourceName(source),
  );
  return saved;
}

export async function loadGameOf<Name extends GameName>(
  game: Name,
  source: string,
  ignored?: ProblemCode,
): Promise<Warned<SavedOf<Name>>> {
  const saved = await loadGame(source, ignored, game);
  if (isGame(saved, game)) return saved;
  const message = `This is a file for ${GAMES[saved.game].title}, not for ${GAMES[game].title}. Open it with: trove ${saved.game} --load ${source}`;
  throw new ProblemError({ code: "other-game", message }, sourceName(source));
}

/** A game named as the `level` is played from its start. Only `--load` goes on from its moves. */
export function startingPoint<Saved extends SavedGame>(saved: Saved, level: string | undefined): Saved {
  if (level === undefined || saved.moves.length === 0) return saved;
  const moves = counted(saved.moves.length, "saved move");
  warn(
    `warning: ${sourceName(level)}: Playing from the start, without its ${moves}. To continue the saved game, use --load.`,
  );
  return withoutMoves(saved);
}
