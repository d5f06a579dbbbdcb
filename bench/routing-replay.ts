import { isDirection, NO_CELL, neighbour } from "../src/core/grid.ts";
import type { Walk, WalkProblem } from "../src/routing/walk.ts";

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

/** What makes an answer untrue, given what is known of the optimum. */
export function untruthIn(
  { problem, optimum, bound }: { problem: WalkProblem; optimum?: number; bound?: number },
  walk: Walk,
): string | undefined {
  const { length } = walk.moves;
  const least = optimum ?? bound ?? 0;
  if (length < least) return `the route has ${length} moves, fewer than the listed ${least}`;
  if (walk.bound > Math.min(length, optimum ?? length)) return `the bound of ${walk.bound} is too high`;
  return faultIn(problem, walk.moves);
}
