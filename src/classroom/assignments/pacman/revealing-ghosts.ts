// Where the ghosts stand decides which faults in a list of positions can be seen.
import { type Position, positionOf } from "../../../core/grid.ts";
import type { Random } from "../../../core/random.ts";
import { type PacmanLevel, pacmanLevel } from "../../../games/pacman/level.ts";

/**
 * Places the ghosts anew, with two in one row and one in Pacman's, since a search often stops at a row's first find.
 * Gives nothing if this draw would hide a fault.
 */
export function withRevealingGhosts({ grid, start, ghosts }: PacmanLevel, random: Random) {
  const { walls, columns } = grid;
  const rowOf = (cell: number) => Math.floor(cell / columns);
  const floor = random.shuffled([...walls.keys()].filter((cell) => !walls[cell] && cell !== start));
  const ownRow = rowOf(start);
  const beside = floor.find((cell) => rowOf(cell) === ownRow);
  const others = floor.filter((cell) => rowOf(cell) !== ownRow);
  const pairRow = rowOf(others[0]);
  const pair = others.filter((cell) => rowOf(cell) === pairRow).slice(0, 2);
  if (beside === undefined || pair.length < 2) return undefined;
  const cells = new Set([beside, ...pair, ...others.slice(0, ghosts.length)]);
  const level = pacmanLevel(grid, start, [...cells].slice(0, ghosts.length));
  return mayBeMisread(level) ? undefined : level;
}

/** Whether other numbers in a list of the positions could pass for one that is left out or miscounted. */
function mayBeMisread({ grid, start, ghosts }: PacmanLevel): boolean {
  const positionsOf = (cells: readonly number[]) =>
    cells.toSorted((one, other) => one - other).map((cell) => positionOf(grid, cell));
  const [[pacman], own, all] = [[start], ghosts, [start, ...ghosts]].map(positionsOf);
  const turned = { row: pacman.column, column: pacman.row };
  return (
    pairsAcross(all).some((pair) => own.some((ghost) => gap(pair, ghost) === 0)) ||
    [...own, ...pairsAcross(own)].some((other) => gap(other, pacman) <= 1 || gap(other, turned) <= 1)
  );
}

/** The end of one position with the start of the next, or of the next but one, in either order of row and column. */
function pairsAcross(list: readonly Position[]): Position[] {
  return list.flatMap((one, index) =>
    list.slice(index + 1, index + 3).flatMap((next) => [
      { row: one.column, column: next.row },
      { row: next.column, column: one.row },
    ]),
  );
}

const gap = (one: Position, other: Position) =>
  Math.max(Math.abs(one.row - other.row), Math.abs(one.column - other.column));
