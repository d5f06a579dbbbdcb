import { straightLineSquared } from "../../core/grid.ts";
import { unwrap } from "../../core/problem.ts";
import { distancesFrom, stepToward, UNREACHABLE } from "../../routing/distances.ts";
import type { HuntLevel } from "./level.ts";
import { type HuntMove, type HuntState, huntRules, stillWanted, WAIT } from "./rules.ts";

/** The cell that each robot heads for, if any. */
export type Targets = readonly (number | undefined)[];

export interface HuntRun {
  readonly moves: readonly HuntMove[];
  /** One for each move. */
  readonly targets: readonly Targets[];
  readonly end: HuntState;
}

/** From a treasure's cell to its distance from every cell. */
type DistanceMaps = ReadonlyMap<number, Int32Array>;

/** The `nearest` strategy, from `from` to the hunt's end. */
export function nearestRun(level: HuntLevel, from: HuntState = huntRules.start(level)): HuntRun {
  const distances: DistanceMaps = new Map(
    from.treasures.map(({ cell }) => [cell, distancesFrom(level.grid, cell)]),
  );
  const moves: HuntMove[] = [];
  const targets: Targets[] = [];
  let state = from;
  let chosen = chooseTargets(level, state, distances);
  while (huntRules.outcome(level, state) === "playing") {
    const move = state.robots
      .map(({ cell, stall }, robot) => {
        const target = chosen[robot];
        const toTarget = target === undefined ? undefined : distances.get(target);
        return toTarget && stall === 0 ? (stepToward(level.grid, toTarget, cell) ?? WAIT) : WAIT;
      })
      .join("");
    moves.push(move);
    targets.push(chosen);
    const { haul } = state;
    state = unwrap(huntRules.step(level, state, move));
    if (state.haul !== haul) chosen = chooseTargets(level, state, distances);
  }
  return { moves, targets, end: state };
}

/** Settles the closest pair of robot and treasure first, and counts it against the wishlist. */
function chooseTargets(level: HuntLevel, state: HuntState, distances: DistanceMaps): Targets {
  const pairs = state.treasures.flatMap((treasure) =>
    state.robots.map(({ cell }, robot) => ({
      robot,
      treasure,
      steps: distances.get(treasure.cell)?.[cell] ?? UNREACHABLE,
      line: straightLineSquared(level.grid, cell, treasure.cell),
    })),
  );
  // The sort is stable, so ties stay in the treasures' reading order, and then in the robots' order.
  pairs.sort((a, b) => a.steps - b.steps || a.line - b.line);
  const wanted = { ...stillWanted(level, state) };
  const targets = state.robots.map((): number | undefined => undefined);
  for (const { robot, treasure, steps } of pairs) {
    const isOpen = targets[robot] === undefined && !targets.includes(treasure.cell);
    if (!isOpen || steps === UNREACHABLE || wanted[treasure.type] === 0) continue;
    targets[robot] = treasure.cell;
    wanted[treasure.type]--;
  }
  return targets;
}
