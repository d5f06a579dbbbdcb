import { readFileSync } from "node:fs";
import { join } from "node:path";
import { unwrap } from "../src/core/problem.ts";
import { readGame } from "../src/games/catalogue.ts";
import type { WalkProblem } from "../src/routing/walk.ts";

export interface ListedMap {
  readonly name: string;
  readonly problem: WalkProblem;
  readonly optimum?: number;
  /** For a map with no known optimum: a length that no route is known to beat. */
  readonly bound?: number;
}

/** The maps in a folder's `optima.tsv`, which has the columns `file` and `optimum`, and perhaps `bound`. */
export function listedMaps(folder: string): ListedMap[] {
  const table = join(folder, "optima.tsv");
  const [heading = [], ...rows] = readFileSync(table, "utf8")
    .split("\n")
    .filter((line) => line.trim() !== "")
    .map((line) => line.split("\t").map((field) => field.trim()));
  if (!heading.includes("file") || !heading.includes("optimum") || rows.length === 0) {
    throw new Error(`${table} needs the columns "file" and "optimum", and at least one map.`);
  }
  return rows.map((row) => {
    const name = row[heading.indexOf("file")];
    const numberIn = (column: string) => {
      const field = row[heading.indexOf(column)];
      if (field && !/^\d+$/.test(field)) throw new Error(`${table}: the ${column} of ${name} is "${field}".`);
      return field ? Number(field) : undefined;
    };
    return {
      name,
      problem: readProblem(join(folder, name)),
      optimum: numberIn("optimum"),
      bound: numberIn("bound"),
    };
  });
}

function readProblem(file: string): WalkProblem {
  const saved = unwrap(readGame(readFileSync(file)), file);
  if (saved.game !== "pacman") throw new Error(`${file} is not a Pacman map.`);
  const { grid, start, ghosts } = saved.level;
  return { grid, start, targets: ghosts };
}
