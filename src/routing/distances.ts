import { DIRECTIONS, type Direction, type Grid, NO_CELL, neighbour } from "../core/grid.ts";

export const UNREACHABLE = -1;

/** The fewest steps from the nearest of `sources` to each cell, by breadth-first search. */
export function distancesFrom({ columns, walls }: Grid, ...sources: number[]): Int32Array {
  const distances = new Int32Array(walls.length).fill(UNREACHABLE);
  const queue = new Int32Array(walls.length);
  let end = 0;
  const visit = (cell: number, distance: number) => {
    if (distances[cell] !== UNREACHABLE || walls[cell]) return;
    distances[cell] = distance;
    queue[end++] = cell;
  };
  for (const source of sources) visit(source, 0);
  for (let next = 0; next < end; next++) {
    const cell = queue[next];
    const distance = distances[cell] + 1;
    const column = cell % columns;
    if (cell >= columns) visit(cell - columns, distance);
    if (cell + columns < walls.length) visit(cell + columns, distance);
    if (column > 0) visit(cell - 1, distance);
    if (column < columns - 1) visit(cell + 1, distance);
  }
  return distances;
}

/**
 * The first of up, down, left and right that leads closest to where `distances` were measured from.
 * `undefined` when `cell` is already there, or cut off.
 */
export function stepToward(grid: Grid, distances: Int32Array, cell: number): Direction | undefined {
  let best: Direction | undefined;
  let least = distances[cell] === UNREACHABLE ? Number.POSITIVE_INFINITY : distances[cell];
  for (const direction of DIRECTIONS) {
    const next = neighbour(grid, cell, direction);
    if (next === NO_CELL || distances[next] === UNREACHABLE || distances[next] >= least) continue;
    best = direction;
    least = distances[next];
  }
  return best;
}

/** A shortest path from `start` to where `distances` were measured from. */
export function pathToward(grid: Grid, distances: Int32Array, start: number): Direction[] {
  const path: Direction[] = [];
  let cell = start;
  for (let step = stepToward(grid, distances, cell); step; step = stepToward(grid, distances, cell)) {
    path.push(step);
    cell = neighbour(grid, cell, step);
  }
  return path;
}
