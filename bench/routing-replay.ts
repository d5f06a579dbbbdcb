import { isDirection, NO_CELL, neighbour } from "../src/core/grid.ts";
import type { WalkProblem } from "../src/routing/walk.ts";

/** What is wrong with a walk, or `undefined` when it touches every target and stops on the last. */
export function faultIn({ grid, start, targets }: WalkProblem, moves: string): string | undefined {
  const waiting = new Set(targets);
  let cell = start;
  for (const move of moves) {
    if (waiting.size === 0) return "the route goes on after the last target";
    cell = isDirection(move) ? neighbour(grid, cell, move) : NO_CELL;
    if (cell === NO_CELL) return "the route leaves the floor";
    waiting.delete(cell);
  }
  return waiting.size > 0 ? `the route misses ${waiting.size} of the targets` : undefined;
}
