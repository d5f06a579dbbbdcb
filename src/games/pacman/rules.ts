import { DIRECTION_NAMES, type Direction, NO_CELL, neighbour } from "../../core/grid.ts";
import { fail, ok } from "../../core/problem.ts";
import type { Rules } from "../../core/rules.ts";
import type { PacmanLevel } from "./level.ts";

export interface PacmanState {
  readonly cell: number;
  /** One bit for each of the level's ghosts. States share it until a ghost is touched. */
  readonly touched: Uint8Array;
  readonly ghostsLeft: number;
}

export const pacmanRules: Rules<PacmanLevel, PacmanState, Direction, "won"> = {
  start: ({ start, ghosts }) => ({
    cell: start,
    touched: new Uint8Array(Math.ceil(ghosts.length / 8)),
    ghostsLeft: ghosts.length,
  }),

  step(level, state, direction) {
    if (state.ghostsLeft === 0) return fail("game-over", "The game is over: no ghost is left.");
    const cell = neighbour(level.grid, state.cell, direction);
    if (cell === NO_CELL) return fail("blocked", `The way ${DIRECTION_NAMES[direction]} is blocked.`);
    const ghost = level.ghostIndex.get(cell);
    if (ghost === undefined || isTouched(state, ghost)) {
      return ok({ cell, touched: state.touched, ghostsLeft: state.ghostsLeft });
    }
    const touched = state.touched.slice();
    touched[ghost >> 3] |= 1 << (ghost & 7);
    return ok({ cell, touched, ghostsLeft: state.ghostsLeft - 1 });
  },

  outcome: (_level, state) => (state.ghostsLeft === 0 ? "won" : "playing"),
};

export function isTouched({ touched }: PacmanState, ghost: number): boolean {
  return (touched[ghost >> 3] & (1 << (ghost & 7))) !== 0;
}

/** The cells of the ghosts still to touch. */
export function waitingGhosts(level: PacmanLevel, state: PacmanState): number[] {
  return level.ghosts.filter((_, ghost) => !isTouched(state, ghost));
}

/** The cells of all de-ghosts, the one under Pacman included. */
export function deghostCells(level: PacmanLevel, state: PacmanState): number[] {
  return [...level.deghosts, ...level.ghosts.filter((_, ghost) => isTouched(state, ghost))];
}
