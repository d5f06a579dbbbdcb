import { describeCell, type Grid } from "../../core/grid.ts";
import { cellsWith, drawRows, type Layer, type MapFormat, parseGrid } from "../../core/map-rows.ts";
import { ok, type Result } from "../../core/problem.ts";
import type { Random } from "../../core/random.ts";
import { distancesFrom, UNREACHABLE } from "../../routing/distances.ts";
import { TREASURE_LETTERS, TREASURE_TYPES, type Treasure } from "./treasure.ts";

export const ROBOT = "R";
export const TRAP = "x";

export const FIELD_FORMAT: MapFormat = {
  maxSide: 200,
  foreign: /[^R*xsct. ]/,
  legend: "R for a robot, s, c and t for treasures, * for a wall, x for a trap and . for floor",
};

export const USUAL_FIELD = { rows: 16, columns: 24 } as const;

/** The ground and what is set out on it, each piece on a floor cell of its own. */
export interface Field {
  readonly grid: Grid;
  /** The robots' starting cells. */
  readonly robots: readonly number[];
  readonly treasures: readonly Treasure[];
  readonly traps: ReadonlySet<number>;
}

export function emptyField(rows: number, columns: number): Field {
  const grid = { rows, columns, walls: new Uint8Array(rows * columns) };
  return { grid, robots: [], treasures: [], traps: new Set() };
}

export function parseField(rows: readonly string[]): Result<Field> {
  const grid = parseGrid(rows, FIELD_FORMAT);
  if (!grid.ok) return grid;
  const treasures = TREASURE_TYPES.flatMap((type) =>
    cellsWith(rows, TREASURE_LETTERS[type]).map((cell) => ({ type, cell })),
  );
  return ok({
    grid: grid.value,
    robots: cellsWith(rows, ROBOT),
    treasures,
    traps: new Set(cellsWith(rows, TRAP)),
  });
}

/** The field in a map's symbols. `beneath` is drawn on the floor, under the pieces. */
export function drawField(
  { grid, robots, treasures, traps }: Field,
  beneath: readonly Layer[] = [],
): string[] {
  const letters = treasures.map(({ type, cell }): Layer => [TREASURE_LETTERS[type], [cell]]);
  return drawRows(grid, ".", [...beneath, [TRAP, traps], ...letters, [ROBOT, robots]]);
}

/** The treasures that some robot can walk to. Traps do not bar the way. */
export function reachableTreasures({ grid, robots, treasures }: Field): Treasure[] {
  const distances = distancesFrom(grid, ...robots);
  return treasures.filter(({ cell }) => distances[cell] !== UNREACHABLE);
}

export function describeUnreachable(grid: Grid, { type, cell }: Treasure): string {
  return `No robot can reach the ${type} at ${describeCell(grid, cell)}.`;
}

export function freeCells({ grid, robots, treasures, traps }: Field): number[] {
  const taken = new Set([...robots, ...treasures.map(({ cell }) => cell), ...traps]);
  return [...grid.walls.keys()].filter((cell) => !grid.walls[cell] && !taken.has(cell));
}

export interface PieceCounts {
  readonly robots?: number;
  readonly treasures?: number;
  readonly traps?: number;
}

/** Adds so many more pieces on free cells, as far as there is room. The types take turns, so each appears. */
export function scatter(field: Field, more: PieceCounts, random: Random): Field {
  const cells = random.shuffled(freeCells(field));
  const types = random.shuffled(TREASURE_TYPES);
  const take = (count = 0) => cells.splice(0, count);
  const treasures = take(more.treasures).map((cell, index) => ({ type: types[index % types.length], cell }));
  return {
    grid: field.grid,
    robots: [...field.robots, ...take(more.robots)],
    treasures: [...field.treasures, ...treasures],
    traps: new Set([...field.traps, ...take(more.traps)]),
  };
}
