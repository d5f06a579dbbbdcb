import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { difficultyOf } from "../../core/difficulty.ts";
import { DEFAULT_SOLVE_SECONDS } from "../../core/limits.ts";
import { ProblemError } from "../../core/problem.ts";
import { counted } from "../../core/text.ts";
import { GAMES, levelText } from "../../games/catalogue.ts";
import { type GeneratedLevel, generateLevel, generateSet, type LevelRequest } from "../../games/generate.ts";
import { nearestFirstLength } from "../../games/solve.ts";
import { usageError, withSeed } from "../io/arguments.ts";
import { fileError } from "../io/files.ts";
import { print } from "../io/output.ts";
import { solveInBackground } from "../solve/solver.ts";

export interface GenerateOptions {
  readonly seed?: string;
  readonly count?: number;
  readonly out?: string;
}

const TABLE_NAME = "pars.csv";

export async function run(
  game: LevelRequest["game"],
  { seed: chosen, count, out, ...request }: GenerateOptions,
): Promise<void> {
  if (out === undefined) {
    if (count !== undefined) throw usageError("--count needs --out, the folder to write the levels into.");
    process.stdout.write(levelText(withSeed(chosen, (seed) => generateLevel({ ...request, game, seed }))));
    return;
  }
  const names = fileNames(game, count ?? 1);
  const levels = withSeed(chosen, (seed) => generateSet({ ...request, game, seed }, names.length));
  const files = new Map<string, string>();
  const table = ["file,par,status,nearest,difficulty"];
  for (const [index, level] of levels.entries()) {
    files.set(names[index], levelText(level));
    table.push([names[index], ...(await measure(level))].join(","));
  }
  writeFolder(out, files.set(TABLE_NAME, `${table.join("\n")}\n`));
  print(`Wrote ${counted(levels.length, "level")} to ${out}, with their pars in ${join(out, TABLE_NAME)}.`);
}

function fileNames(game: LevelRequest["game"], count: number): string[] {
  const digits = Math.max(3, String(count).length);
  const extension = GAMES[game].writeText ? "txt" : "json";
  return Array.from(
    { length: count },
    (_, index) => `${game}-${String(index + 1).padStart(digits, "0")}.${extension}`,
  );
}

async function measure(level: GeneratedLevel): Promise<(string | number | null | undefined)[]> {
  const { length: par, status } = await solveInBackground(level, { seconds: DEFAULT_SOLVE_SECONDS });
  const nearest = nearestFirstLength(level);
  const isMeasured = status === "optimal" && nearest !== undefined;
  return [par, status, nearest, isMeasured ? difficultyOf({ nearest, par }) : ""];
}

/** Writes all the files or none. One that is there may only stay as it is or grow, as when a set is enlarged. */
function writeFolder(folder: string, files: ReadonlyMap<string, string>): void {
  try {
    for (const [name, text] of files) {
      const path = join(folder, name);
      if (existsSync(path) && !isBeginningOf(text, path)) {
        const message = "This file holds something else, and is not overwritten. Choose another folder.";
        throw new ProblemError({ code: "file-exists", message }, path);
      }
    }
    mkdirSync(folder, { recursive: true });
    for (const [name, text] of files) writeFileSync(join(folder, name), text);
  } catch (error) {
    throw fileError(error, folder, "Cannot write here.");
  }
}

function isBeginningOf(text: string, path: string): boolean {
  const stats = statSync(path);
  return stats.isFile() && stats.size <= text.length && text.startsWith(readFileSync(path, "utf8"));
}
