import { mkdirSync } from "node:fs";
import { join, parse } from "node:path";
import type { Difficulty } from "../../core/difficulty.ts";
import { unwrap } from "../../core/problem.ts";
import { BUILT_IN_LEVELS, SUITES } from "../../games/built-in.ts";
import { type GameName, readGame, type SavedGame, withoutMoves } from "../../games/catalogue.ts";
import type { LevelRequest } from "../../games/generate.ts";
import { generateSet } from "../../games/generate.ts";
import { usageError, withSeed } from "../io/arguments.ts";
import { fileError, loadGame, STANDARD_INPUT } from "../io/files.ts";
import { SaveFile } from "../io/save-file.ts";

export interface LevelOptions {
  readonly suite?: GameName | "all";
  readonly generate?: number;
  readonly game?: LevelRequest["game"];
  readonly difficulty?: Difficulty;
  readonly seed?: string;
}

export interface NamedLevel {
  readonly name: string;
  readonly saved: SavedGame;
}

/** All levels are read before any is played, so that a wrong file is reported at once. */
export async function chooseLevels(files: readonly string[], options: LevelOptions): Promise<NamedLevel[]> {
  const { generate: count, game = "pacman", difficulty } = options;
  const stray = (["game", "difficulty", "seed"] as const).find((name) => options[name] !== undefined);
  if (count === undefined && stray)
    throw usageError(`--${stray} is for fresh levels, so it needs --generate.`);

  const levels: NamedLevel[] = [];
  for (const name of files) levels.push({ name, saved: withoutMoves(await loadGame(name)) });
  const suite = options.suite && (options.suite === "all" ? BUILT_IN_LEVELS : SUITES[options.suite]);
  for (const [name, text] of suite ?? []) levels.push({ name, saved: unwrap(readGame(text)) });
  if (count !== undefined) {
    const fresh = withSeed(options.seed, (seed) => generateSet({ game, seed, difficulty }, count));
    levels.push(...fresh.map((saved, index) => ({ name: `generated-${index + 1}`, saved })));
  }
  if (levels.length === 0)
    throw usageError("Name the levels to play: files, --suite pacman or --generate 10.");
  return levels;
}

/** A file for each level's replay. Levels of the same name are numbered. */
export function replayFiles(folder: string, levels: readonly NamedLevel[]): SaveFile[] {
  try {
    mkdirSync(folder, { recursive: true });
  } catch (error) {
    throw fileError(error, folder, "Cannot save here.");
  }
  const taken = new Set<string>();
  return levels.map(({ name }) => {
    const stem = name === STANDARD_INPUT ? "input" : parse(name).name;
    let unique = stem;
    for (let copy = 2; taken.has(unique.toLowerCase()); copy++) unique = `${stem}-${copy}`;
    taken.add(unique.toLowerCase());
    return new SaveFile(join(folder, `${unique}.replay.json`));
  });
}
