import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { difficultyOf } from "../../core/difficulty.ts";
import { DEFAULT_SOLVE_SECONDS, MAX_FILE_BYTES } from "../../core/limits.ts";
import { ProblemError, usageError } from "../../core/problem.ts";
import { counted, splitLines } from "../../core/text.ts";
import { GAMES, levelText } from "../../games/catalogue.ts";
import { type GeneratedLevel, generateLevel, generateSet, type LevelRequest } from "../../games/generate.ts";
import { nearestFirstLength } from "../../games/solve.ts";
import { makeFolder, withFileErrors } from "../../host/files.ts";
import { withSeed } from "../io/arguments.ts";
import { print } from "../io/output.ts";
import { solveInBackground } from "../solve/solver.ts";

export interface GenerateOptions {
  readonly seed?: string;
  readonly count?: number;
  readonly out?: string;
}

const TABLE_NAME = "pars.csv";
const TABLE_HEADING = "file,par,status,nearest,difficulty";
/** How many digits the number in a file's name may be padded to. */
const PADDINGS = [3, 4, 5];

export async function run(
  game: LevelRequest["game"],
  { seed: chosen, count, out, ...request }: GenerateOptions,
): Promise<void> {
  if (out === undefined) {
    if (count !== undefined) throw usageError("--count needs --out, the folder to write the levels into.");
    process.stdout.write(levelText(withSeed(chosen, (seed) => generateLevel({ ...request, game, seed }))));
    return;
  }
  const names = fileNames(game, count ?? 1, out);
  const levels = withSeed(chosen, (seed) => generateSet({ ...request, game, seed }, names.length));
  const files = new Map<string, string>();
  const table = [TABLE_HEADING];
  const oldRows = splitLines(textIn(join(out, TABLE_NAME)) ?? "");
  for (const [index, level] of levels.entries()) {
    const [name, text, oldRow] = [names[index], levelText(level), oldRows[index + 1]];
    files.set(name, text);
    // A row that is there stays: a search cut short by the clock, or made by another release, may end elsewhere.
    const isListed = oldRow?.startsWith(`${name},`) && textIn(join(out, name)) === text;
    table.push(isListed ? oldRow : [name, ...(await measure(level))].join(","));
  }
  files.set(TABLE_NAME, `${table.join("\n")}\n`);
  withFileErrors(out, "Cannot write here.", () => writeFolder(out, files));
  print(`Wrote ${counted(levels.length, "level")} to ${out}, with their pars in ${join(out, TABLE_NAME)}.`);
}

/** A set that grows keeps the padding that it began with. */
function fileNames(game: LevelRequest["game"], count: number, folder: string): string[] {
  const extension = GAMES[game].writeText ? "txt" : "json";
  const nameOf = (number: number, digits: number) =>
    `${game}-${String(number).padStart(digits, "0")}.${extension}`;
  const [listed] =
    splitLines(textIn(join(folder, TABLE_NAME)) ?? "")
      .at(1)
      ?.split(",") ?? [];
  const digits =
    PADDINGS.find((digits) => nameOf(1, digits) === listed) ??
    PADDINGS.find((digits) => existsSync(join(folder, nameOf(1, digits)))) ??
    Math.max(PADDINGS[0], String(count).length);
  return Array.from({ length: count }, (_, index) => nameOf(index + 1, digits));
}

async function measure(level: GeneratedLevel): Promise<(string | number | null | undefined)[]> {
  const { length: par, status } = await solveInBackground(level, { seconds: DEFAULT_SOLVE_SECONDS });
  const nearest = nearestFirstLength(level);
  const isMeasured = status === "optimal" && nearest !== undefined;
  return [par, status, nearest, isMeasured ? difficultyOf({ nearest, par }) : ""];
}

/** Writes all the files or none. One that is there may only stay as it is or grow, as when a set is enlarged. */
function writeFolder(folder: string, files: ReadonlyMap<string, string>): void {
  for (const [name, text] of files) {
    const path = join(folder, name);
    const old = existsSync(path) ? textIn(path) : "";
    if (old === undefined || !text.startsWith(old)) {
      const message =
        "This file already exists with different content, so it was not overwritten. Choose another folder.";
      throw new ProblemError({ code: "file-exists", message }, path);
    }
  }
  makeFolder(folder);
  for (const [name, text] of files) writeFileSync(join(folder, name), text);
}

/** Nothing where there is no such file, or none that could belong to a set. */
function textIn(path: string): string | undefined {
  return withFileErrors(path, "", () => {
    const stats = existsSync(path) ? statSync(path) : undefined;
    return stats?.isFile() && stats.size <= MAX_FILE_BYTES ? readFileSync(path, "utf8") : undefined;
  });
}
