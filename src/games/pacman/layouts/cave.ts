import { type Grid, isOnBorder } from "../../../core/grid.ts";
import type { Random } from "../../../core/random.ts";

const ROCK_PERCENT = 42;
const SMOOTHING_PASSES = 2;

/** Scatters rock, lets each cell follow the majority around it, and tunnels between the hollows. */
export function digCave(grid: Grid, random: Random): void {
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
