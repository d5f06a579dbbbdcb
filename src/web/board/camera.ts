import { type Grid, positionOf } from "../../core/grid.ts";
import type { Area } from "../art/walls.tsx";

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** The window on the board, in pixels. `x` and `y` are how far the board has scrolled. */
export interface Camera extends Size {
  readonly cellSize: number;
  readonly x: number;
  readonly y: number;
  readonly showsAll: boolean;
}

const SMALLEST_CELL = 12;
const SMALLEST_WATCHED_CELL = 6;
/** Cells a side. A phone shows this much whole, since a route is planned by eye. */
const SMALL_BOARD = 24;
export const LARGEST_CELL = 84;
const SCROLLING_CELL = 28;
const SMALLEST_ZOOMED_CELL = 36;
/** Cells along the side of one separately drawn tile. */
const TILE = 12;

/** Fits the whole grid into `room` or, where its cells would be too small, centres on the cell `focus`. */
export function aimCamera(
  grid: Grid,
  room: Size,
  focus: number,
  { zoomed = false, showWhole = false, smallestCell = SMALLEST_CELL } = {},
): Camera {
  const fitted = Math.floor(Math.min(room.width / grid.columns, room.height / grid.rows, LARGEST_CELL));
  const isSmall = Math.max(grid.rows, grid.columns) <= SMALL_BOARD;
  const fits = fitted >= Math.min(smallestCell, showWhole || isSmall ? SMALLEST_WATCHED_CELL : SMALLEST_CELL);
  const showsAll = fits && !zoomed;
  const plain = fits ? fitted : SCROLLING_CELL;
  const cellSize = zoomed ? Math.max(2 * plain, SMALLEST_ZOOMED_CELL) : plain;
  const width = Math.min(room.width, grid.columns * cellSize);
  const height = Math.min(room.height, grid.rows * cellSize);
  const { row, column } = positionOf(grid, focus);
  const scroll = (index: number, count: number, shown: number) =>
    Math.round(clamp((index + 0.5) * cellSize - shown / 2, 0, count * cellSize - shown));
  return {
    cellSize,
    showsAll,
    width,
    height,
    x: scroll(column, grid.columns, width),
    y: scroll(row, grid.rows, height),
  };
}

/** The whole tiles that are in view or about to be. Nothing outside them is drawn. */
export function drawnArea(grid: Grid, { cellSize, x, y, width, height }: Camera): Area {
  const first = (pixel: number) => Math.max(0, Math.floor((pixel / cellSize - 3) / TILE) * TILE);
  const end = (pixel: number, count: number) =>
    Math.min(count, Math.ceil((pixel / cellSize + 3) / TILE) * TILE);
  const [top, left] = [first(y), first(x)];
  return { top, left, rows: end(y + height, grid.rows) - top, columns: end(x + width, grid.columns) - left };
}

export function tilesOf({ top, left, rows, columns }: Area): Area[] {
  const tiles: Area[] = [];
  for (let row = 0; row < rows; row += TILE) {
    for (let column = 0; column < columns; column += TILE) {
      tiles.push({
        top: top + row,
        left: left + column,
        rows: Math.min(TILE, rows - row),
        columns: Math.min(TILE, columns - column),
      });
    }
  }
  return tiles;
}

export function isInArea(grid: Grid, { top, left, rows, columns }: Area, cell: number): boolean {
  const { row, column } = positionOf(grid, cell);
  return row >= top && row < top + rows && column >= left && column < left + columns;
}

/** The cell nearest to the pointer, on an element that spans the whole grid. */
export function cellUnder(grid: Grid, element: Element, { clientX, clientY }: MouseEvent): number {
  const { left, top, width, height } = element.getBoundingClientRect();
  return nearestCell(
    grid,
    Math.floor(((clientY - top) / height) * grid.rows),
    Math.floor(((clientX - left) / width) * grid.columns),
  );
}

export function nearestCell({ rows, columns }: Grid, row: number, column: number): number {
  return clamp(row, 0, rows - 1) * columns + clamp(column, 0, columns - 1);
}

function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}
