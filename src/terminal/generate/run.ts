import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { difficultyOf } from "../../core/difficulty.ts";
import { ProblemError } from "../../core/problem.ts";
import { counted } from "../../core/text.ts";
import {
  type GeneratedLevel,
  generateLevel,
  generateSet,
  type LevelRequest,
  levelText,
} from "../../games/generate.ts";
import { nearestFirstLength } from "../../games/solve.ts";
import { DEFAULT_SOLVE_SECONDS, usageError } from "../io/arguments.ts";
import { fileError } from "../io/files.ts";
import { print } from "../io/output.ts";
import { solveInBackground } from "../solve/solver.ts";
import type { GenerateOptions } from "./command.ts";
import { withSeed } from "./seed.ts";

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
  const taken = [...names, TABLE_NAME].map((name) => join(out, name)).find((path) => existsSync(path));
  if (taken) {
    throw new ProblemError(
      { code: "file-exists", message: "This file exists, and is not overwritten. Choose another folder." },
      taken,
    );
  }
  const levels = withSeed(chosen, (seed) => generateSet({ ...request, game, seed }, names.length));
  const write = writerInto(out);
  const table = ["file,par,status,nearest,difficulty"];
  for (const [index, level] of levels.entries()) {
    write(names[index], levelText(level));
    table.push([names[index], ...(await measure(level))].join(","));
  }
  write(TABLE_NAME, `${table.join("\n")}\n`);
  print(`Wrote ${counted(levels.length, "level")} to ${out}, with their pars in ${join(out, TABLE_NAME)}.`);
}

function fileNames(game: LevelRequest["game"], count: number): string[] {
  const digits = Math.max(2, String(count).length);
  const extension = game === "pacman" ? "txt" : "json";
  return Array.from(
    { length: count },
    (_, index) => `${game}-${String(index + 1).padStart(digits, "0")}.${extension}`,
  );
}

function writerInto(folder: string): (name: string, text: string) => void {
  return (name, text) => {
    try {
      mkdirSync(folder, { recursive: true });
      writeFileSync(join(folder, name), text, { flag: "wx" });
    } catch (error) {
      throw fileError(error, folder, "Cannot write here.");
    }
  };
}

async function measure(level: GeneratedLevel): Promise<(string | number | null | undefined)[]> {
  const { length: par, status } = await solveInBackground(level, { seconds: DEFAULT_SOLVE_SECONDS });
  const nearest = nearestFirstLength(level);
  const isMeasured = status === "optimal" && nearest !== undefined;
  return [par, status, nearest, isMeasured ? difficultyOf({ nearest, par }) : ""];
}
