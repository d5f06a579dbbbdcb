import { DIRECTIONS, type Grid, isOnBorder, NO_CELL, neighbour } from "../../../core/grid.ts";
import type { Random } from "../../../core/random.ts";
import { digCave } from "./cave.ts";
import { digMaze } from "./maze.ts";
import { digRooms } from "./rooms.ts";

export const STYLES = ["maze", "rooms", "cave"] as const;
export type Style = (typeof STYLES)[number];

const DIGGERS: Readonly<Record<Style, (solid: Grid, random: Random) => void>> = {
  maze: digMaze,
  rooms: digRooms,
  cave: digCave,
};

/** A grid that is walled all round, with at least `leastFloor` floor cells, all connected. */
export function digLayout(
  style: Style,
  rows: number,
  columns: number,
  leastFloor: number,
  random: Random,
): Grid {
  const grid = { rows, columns, walls: new Uint8Array(rows * columns).fill(1) };
  DIGGERS[style](grid, random);
  const touchesFloor = (cell: number) =>
    DIRECTIONS.some((direction) => neighbour(grid, cell, direction) !== NO_CELL);
  for (let missing = leastFloor - floorCells(grid).length; missing > 0; ) {
    const inner = [...grid.walls.keys()].filter((cell) => grid.walls[cell] && !isOnBorder(grid, cell));
    const opened = random.shuffled(inner.filter(touchesFloor)).slice(0, missing);
    for (const cell of opened) grid.walls[cell] = 0;
    missing -= opened.length;
  }
  return grid;
}

export function floorCells({ walls }: Grid): number[] {
  return [...walls.keys()].filter((cell) => !walls[cell]);
}
