import { isDirection, type Position, positionOf } from "../../core/grid.ts";
import { assertWins } from "../../core/history.ts";
import { type Route, routeOf, type Unsolvable, unsolvable } from "../../core/solution.ts";
import { shortestWalk } from "../../routing/shortest-walk.ts";
import { nearestFirstWalk, type SearchControl } from "../../routing/walk.ts";
import type { Solver } from "../definition.ts";
import type { PacmanLevel } from "./level.ts";
import { describeUnreachable, unreachableGhosts } from "./regulation.ts";
import { type PacmanState, pacmanRules, waitingGhosts } from "./rules.ts";

export interface UnsolvableMap extends Unsolvable {
  readonly unreachable: readonly Position[];
}

const MOST_GHOSTS_NAMED = 10;
/** Up to this many, the answer comes sooner than a worker starts. */
const MOST_GHOSTS_AT_ONCE = 12;

export const pacmanSolver: Solver<PacmanLevel, PacmanState> = {
  solve: solvePacman,
  isSlow: ({ ghosts }) => ghosts.length > MOST_GHOSTS_AT_ONCE,
  nearestFirstLength: (level) =>
    unreachableGhosts(level).length > 0 ? undefined : nearestFirstRoute(level).length,
};

export function solvePacman(
  level: PacmanLevel,
  from: PacmanState = pacmanRules.start(level),
  { shouldStop, onProgress }: SearchControl<Route> = {},
): Route | UnsolvableMap {
  const { grid } = level;
  const unreachable = unreachableGhosts(level);
  if (unreachable.length > 0) {
    return {
      ...unsolvable(`The map cannot be won: ${describeUnreachable(grid, unreachable, MOST_GHOSTS_NAMED)}.`),
      unreachable: unreachable.map((cell) => positionOf(grid, cell)),
    };
  }
  const { moves, bound } = shortestWalk(
    { grid, start: from.cell, targets: waitingGhosts(level, from) },
    { shouldStop, onProgress: onProgress && ((walk) => onProgress(routeOf(walk.moves, walk.bound))) },
  );
  assertWins(pacmanRules, { level, moves: [...moves].filter(isDirection) }, from);
  return routeOf(moves, bound);
}

/** The greedy route of a level whose ghosts can all be reached. */
export function nearestFirstRoute({ grid, start, ghosts }: PacmanLevel): string {
  return nearestFirstWalk({ grid, start, targets: ghosts });
}
