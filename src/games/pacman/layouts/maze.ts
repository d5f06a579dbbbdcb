import type { Grid } from "../../../core/grid.ts";
import type { Random } from "../../../core/random.ts";

const EXTRA_JOIN_PERCENT = 35;

/** Digs winding corridors by depth-first search, and now and then a loop, so that there are ways to choose. */
export function digMaze({ rows, columns, walls }: Grid, random: Random): void {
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
