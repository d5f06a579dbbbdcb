import { DIRECTIONS, type Grid, isOnBorder, NO_CELL, neighbour } from "../../core/grid.ts";
import type { Random } from "../../core/random.ts";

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

const EXTRA_JOIN_PERCENT = 35;

/** Digs winding corridors by depth-first search, and now and then a loop, so that there are ways to choose. */
function digMaze({ rows, columns, walls }: Grid, random: Random): void {
  const [rowLanes, columnLanes] = [lanes(rows, random), lanes(columns, random)];
  const width = columnLanes.length;
  const count = rowLanes.length * width;
  const cellOf = (crossing: number) =>
    rowLanes[Math.floor(crossing / width)] * columns + columnLanes[crossing % width];
  const join = (a: number, b: number) => {
    const [from, to] = [cellOf(Math.min(a, b)), cellOf(Math.max(a, b))];
    for (let cell = from; cell <= to; cell += to - from < columns ? 1 : columns) walls[cell] = 0;
  };
  const beside = (crossing: number) =>
    [
      crossing - width,
      crossing + width,
      crossing % width > 0 ? crossing - 1 : -1,
      crossing % width < width - 1 ? crossing + 1 : -1,
    ].filter((other) => other >= 0 && other < count);

  const stack = [random.between(0, count - 1)];
  walls[cellOf(stack[0])] = 0;
  for (let crossing = stack.pop(); crossing !== undefined; crossing = stack.pop()) {
    const undug = beside(crossing).filter((other) => walls[cellOf(other)]);
    if (undug.length === 0) continue;
    const next = random.pick(undug);
    join(crossing, next);
    stack.push(crossing, next);
  }
  for (let crossing = 0; count > 1 && crossing < count; crossing++) {
    if (random.between(1, 100) <= EXTRA_JOIN_PERCENT) join(crossing, random.pick(beside(crossing)));
  }
}

/** Corridors run along every second line. An even side has one line to spare, which thickens one wall. */
function lanes(side: number, random: Random): number[] {
  const count = Math.floor((side - 1) / 2);
  const thickWall = side % 2 === 0 && count > 1 ? random.between(1, count - 1) : count;
  return Array.from({ length: count }, (_, lane) => 2 * lane + (lane < thickWall ? 1 : 2));
}

/** Rows or columns from `first` to `last`, and how far apart two neighbours among them are as cells. */
interface Span {
  readonly first: number;
  readonly last: number;
  readonly stride: number;
}

const LEAST_ROOM_SIDE = 2;

/** Divides the inside in two again and again, and gives each dividing wall a door or two. */
function digRooms({ rows, columns, walls }: Grid, random: Random): void {
  const mostRoomSide = Math.min(rows, columns) < 20 ? 5 : 8;
  const lines = ({ first, last, stride }: Span) =>
    Array.from({ length: last - first + 1 }, (_, index) => (first + index) * stride);

  function divide(a: Span, b: Span): void {
    const [long, short] = a.last - a.first + random.between(0, 1) > b.last - b.first ? [a, b] : [b, a];
    if (long.last - long.first < mostRoomSide) {
      for (const along of lines(long)) for (const across of lines(short)) walls[along + across] = 0;
      return;
    }
    const wall = random.between(long.first + LEAST_ROOM_SIDE, long.last - LEAST_ROOM_SIDE);
    divide({ ...long, last: wall - 1 }, short);
    divide({ ...long, first: wall + 1 }, short);
    // Doors come last, so that no later wall can stand in front of one.
    const doors = lines(short)
      .map((across) => wall * long.stride + across)
      .filter((cell) => !walls[cell - long.stride] && !walls[cell + long.stride]);
    for (const door of random.shuffled(doors).slice(0, 1 + Math.floor(doors.length / 6))) walls[door] = 0;
  }

  divide({ first: 1, last: rows - 2, stride: columns }, { first: 1, last: columns - 2, stride: 1 });
}

const ROCK_PERCENT = 42;
const SMOOTHING_PASSES = 2;

/** Scatters rock, lets each cell follow the majority around it, and tunnels between the hollows. */
function digCave(grid: Grid, random: Random): void {
  const { columns, walls } = grid;
  const inside = [...walls.keys()].filter((cell) => !isOnBorder(grid, cell));
  const around = [-columns, 0, columns].flatMap((row) => [row - 1, row, row + 1]);
  // The border is as random as the rest while smoothing, or a small cave would shrink to one round hollow.
  let rock = walls.map(() => Number(random.between(1, 100) <= ROCK_PERCENT));
  for (let pass = 0; pass < SMOOTHING_PASSES; pass++) {
    const before = rock;
    rock = rock.slice();
    for (const cell of inside)
      rock[cell] = Number(around.reduce((sum, offset) => sum + before[cell + offset], 0) > 4);
  }
  for (const cell of inside) walls[cell] = rock[cell];
  walls[random.pick(inside)] = 0;
  joinHollows(grid, inside);
}

/** Spreads from the first hollow, through floor before rock, and digs out the way to each new hollow met. */
function joinHollows(grid: Grid, inside: readonly number[]): void {
  const { columns, walls } = grid;
  const cameFrom = new Int32Array(walls.length);
  const floor = inside.filter((cell) => !walls[cell]).slice(0, 1);
  const rock: number[] = [];
  cameFrom[floor[0]] = floor[0];
  for (let nextRock = 0; floor.length > 0 || nextRock < rock.length; ) {
    const cell = floor.pop() ?? rock[nextRock++];
    for (const next of [cell - columns, cell + columns, cell - 1, cell + 1]) {
      if (cameFrom[next] || isOnBorder(grid, next)) continue;
      cameFrom[next] = cell;
      (walls[next] ? rock : floor).push(next);
      if (!walls[next]) for (let back = cell; walls[back]; back = cameFrom[back]) walls[back] = 0;
    }
  }
}
