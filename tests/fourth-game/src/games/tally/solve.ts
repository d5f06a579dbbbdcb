import { routeOf } from "../../core/solution.ts";
import type { Solver } from "../definition.ts";

function movesTo(goal: number, from: number): string {
  if (goal === from) return "";
  return goal % 2 === 0 && goal / 2 >= from ? `${movesTo(goal / 2, from)}d` : `${movesTo(goal - 1, from)}a`;
}

export const tallySolver: Solver<number, number> = {
  solve(goal, from) {
    const moves = movesTo(goal, from);
    return routeOf(moves, moves.length);
  },
};
