/** A rectangle of walls and floor. A cell is its index in reading order: `row * columns + column`. */
export interface Grid {
  readonly rows: number;
  readonly columns: number;
  /** 1 for a wall and 0 for floor, by cell. */
  readonly walls: Uint8Array;
}

/** Counted from 0 at the top left. */
export interface Position {
  readonly row: number;
  readonly column: number;
}

/** In the order in which ties between equally good directions are settled. */
export const DIRECTIONS = ["U", "D", "L", "R"] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const DIRECTION_NAMES: Readonly<Record<Direction, string>> = {
  U: "up",
  D: "down",
  L: "left",
  R: "right",
};

export const NO_CELL = -1;

export function isDirection(text: string): text is Direction {
  return Object.hasOwn(DIRECTION_NAMES, text);
}

export function positionOf(grid: Grid, cell: number): Position {
  return { row: Math.floor(cell / grid.columns), column: cell % grid.columns };
}

/** For people, so counted from 1: `row 6, column 6`. */
export function describeCell(grid: Grid, cell: number): string {
  const { row, column } = positionOf(grid, cell);
  return `row ${row + 1}, column ${column + 1}`;
}

/** The floor cell one step away, or `NO_CELL` where a wall or the edge is in the way. */
export function neighbour({ columns, walls }: Grid, cell: number, direction: Direction): number {
  let next: number;
  if (direction === "U") next = cell - columns;
  else if (direction === "D") next = cell + columns;
  else if (direction === "L") next = cell % columns === 0 ? NO_CELL : cell - 1;
  else next = (cell + 1) % columns === 0 ? NO_CELL : cell + 1;
  return next < 0 || next >= walls.length || walls[next] ? NO_CELL : next;
}

/** The square of the straight-line distance: exact, so that ties are real ties. */
export function straightLineSquared(grid: Grid, from: number, to: number): number {
  const a = positionOf(grid, from);
  const b = positionOf(grid, to);
  return (a.row - b.row) ** 2 + (a.column - b.column) ** 2;
}

export function isOnBorder(grid: Grid, cell: number): boolean {
  const { row, column } = positionOf(grid, cell);
  return row === 0 || column === 0 || row === grid.rows - 1 || column === grid.columns - 1;
}

export function withWalls(grid: Grid, cells: Iterable<number>): Grid {
  const walls = grid.walls.slice();
  for (const cell of cells) walls[cell] = 1;
  return { ...grid, walls };
}
