import type { Grid } from "../src/core/grid.ts";
import { type Random, seededRandom } from "../src/core/random.ts";
import { distancesFrom } from "../src/routing/distances.ts";
import type { WalkProblem } from "../src/routing/walk.ts";

export const FILLED = Number.POSITIVE_INFINITY;

/** A square maze of corridors, with `loopPercent` of its inner walls knocked through. `side` is odd. */
export function maze(seed: string, side: number, targets: number, loopPercent = 15): WalkProblem {
  const random = seededRandom(seed);
  const walls = new Uint8Array(side * side).fill(1);
  const isInner = (cell: number) => cell > side && cell < side * (side - 1) && (cell + 1) % side > 1;
  const path = [side + 1];
  walls[side + 1] = 0;
  for (let cell = path.at(-1); cell !== undefined; cell = path.at(-1)) {
    const here = cell;
    const steps = [-side, side, -1, 1].filter((step) => isInner(here + step) && walls[here + 2 * step]);
    if (steps.length === 0) {
      path.pop();
      continue;
    }
    const step = random.pick(steps);
    walls[cell + step] = walls[cell + 2 * step] = 0;
    path.push(cell + 2 * step);
  }
  for (let cell = 1; cell < walls.length; cell += 2) {
    if (isInner(cell) && random.between(0, 99) < loopPercent) walls[cell] = 0;
  }
  return scatter({ rows: side, columns: side, walls }, targets, random);
}

/** A walled room in which `wallPercent` of the cells are walls. */
export function cave(
  seed: string,
  rows: number,
  columns: number,
  targets: number,
  wallPercent = 25,
): WalkProblem {
  const random = seededRandom(seed);
  const walls = new Uint8Array(rows * columns).map((_, cell) => {
    const isBorder = cell < columns || cell >= columns * (rows - 1) || (cell + 1) % columns < 2;
    return Number(isBorder || random.between(0, 99) < wallPercent);
  });
  return scatter({ rows, columns, walls }, targets, random);
}

/** Starts in the largest of a few pockets of floor, and puts the targets there. */
function scatter(grid: Grid, count: number, random: Random): WalkProblem {
  const floor = [...grid.walls.keys()].filter((cell) => !grid.walls[cell]);
  const pockets = [1, 2, 3].map(() => {
    const distances = distancesFrom(grid, random.pick(floor));
    return floor.filter((cell) => distances[cell] >= 0);
  });
  const [start, ...others] = random.shuffled(pockets.reduce((a, b) => (a.length >= b.length ? a : b)));
  return { grid, start, targets: others.slice(0, count).sort((a, b) => a - b) };
}

/** An open room with a target wherever `isDrawn` says, counting from its corner, and the start on a free cell. */
function drawing(
  seed: string,
  rows: number,
  columns: number,
  isDrawn: (row: number, column: number) => boolean,
): WalkProblem {
  const cells = Array.from({ length: rows * columns }, (_, cell) => cell);
  const drawn = new Set(cells.filter((cell) => isDrawn(Math.floor(cell / columns), cell % columns)));
  const free = cells.filter((cell) => !drawn.has(cell));
  const start = seededRandom(seed).pick(free.length > 0 ? free : cells);
  const grid = { rows, columns, walls: new Uint8Array(cells.length) };
  return { grid, start, targets: [...drawn].filter((cell) => cell !== start) };
}

/** `count` rows of targets, `spacing` apart. */
export function lines(seed: string, count: number, length: number, spacing: number): WalkProblem {
  return drawing(seed, (count - 1) * spacing + 1, length, (row) => row % spacing === 0);
}

/** The frames of `down` × `across` square panes. */
export function panes(seed: string, down: number, across: number, side: number): WalkProblem {
  const isFrame = (row: number, column: number) => row % side === 0 || column % side === 0;
  return drawing(seed, down * side + 1, across * side + 1, isFrame);
}

/** Squares inside each other, `spacing` apart. */
export function rings(seed: string, side: number, spacing: number): WalkProblem {
  const depth = (row: number, column: number) => Math.min(row, column, side - 1 - row, side - 1 - column);
  return drawing(seed, side, side, (row, column) => depth(row, column) % spacing === 0);
}

/** `count` level or upright lines of any length, anywhere in a square room. */
export function strokes(seed: string, side: number, count: number): WalkProblem {
  const { between } = seededRandom(`strokes:${seed}`);
  const drawn = Array.from({ length: count }, (_, index) => {
    const [line, length] = [between(0, side - 1), between(side >> 2, side)];
    const first = between(0, side - length);
    const covers = (across: number, along: number) =>
      across === line && along >= first && along < first + length;
    return (row: number, column: number) => (index % 2 ? covers(row, column) : covers(column, row));
  });
  return drawing(seed, side, side, (row, column) => drawn.some((covers) => covers(row, column)));
}
