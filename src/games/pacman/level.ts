import { describeCell, type Grid } from "../../core/grid.ts";
import { cellsWith, type MapFormat, parseGrid } from "../../core/map-rows.ts";
import { fail, ok, type Result } from "../../core/problem.ts";
import { counted, formatNumber } from "../../core/text.ts";

export const PACMAN = "@";
export const GHOST = "$";
export const DEGHOST = "#";
export const FLOOR = " ";

export const MAX_GHOSTS = 5000;

export const MAP_FORMAT: MapFormat = {
  maxSide: 1000,
  foreign: /[^*@$#. ]/,
  legend: "* for a wall, @ for Pacman, $ for a ghost, # for a de-ghost and a space for floor",
};

export interface PacmanLevel {
  readonly grid: Grid;
  readonly start: number;
  /** Cells, in reading order. */
  readonly ghosts: readonly number[];
  /** From a cell to its ghost's place in `ghosts`. */
  readonly ghostIndex: ReadonlyMap<number, number>;
  /** Cells whose ghosts were touched before the map was printed. */
  readonly deghosts: readonly number[];
}

export function pacmanLevel(
  grid: Grid,
  start: number,
  ghostCells: readonly number[],
  deghosts: readonly number[] = [],
): PacmanLevel {
  const ghosts = ghostCells.toSorted((a, b) => a - b);
  return { grid, start, ghosts, ghostIndex: new Map(ghosts.map((cell, index) => [cell, index])), deghosts };
}

/** The level of rows in the clean symbols, taken as they stand. */
export function parsePacmanLevel(rows: readonly string[]): Result<PacmanLevel> {
  const grid = parseGrid(rows, MAP_FORMAT);
  if (!grid.ok) return grid;
  const place = { field: "map" };
  const starts = cellsWith(rows, PACMAN);
  if (starts.length === 0)
    return fail("no-pacman", "The map has no @ for Pacman. Add one where he starts.", place);
  if (starts.length > 1) {
    const second = describeCell(grid.value, starts[1]);
    return fail(
      "several-pacmen",
      `The map has a second @ at ${second}. A map has exactly one Pacman, so remove the others.`,
      place,
    );
  }
  const ghosts = cellsWith(rows, GHOST);
  if (ghosts.length > MAX_GHOSTS) {
    const message = `The map has ${counted(ghosts.length, "ghost")}; the limit is ${formatNumber(MAX_GHOSTS)}.`;
    return fail("too-many-ghosts", message, place);
  }
  return ok(pacmanLevel(grid.value, starts[0], ghosts, cellsWith(rows, DEGHOST)));
}
