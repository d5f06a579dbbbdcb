// The best plan on a field whose traps are either ignored or walls.
import { type Grid, neighbour } from "../../core/grid.ts";
import { distancesFrom, pathToward, stepToward, UNREACHABLE } from "../../routing/distances.ts";
import { SubsetTable, TOO_FAR } from "../../routing/subset-table.ts";
import type { HuntLevel } from "./level.ts";
import {
  type HuntMove,
  type HuntState,
  isBetter,
  type Robot,
  type RobotMove,
  stillWanted,
  WAIT,
} from "./rules.ts";
import { TREASURE_TYPES, type Treasure } from "./treasure.ts";

/** A treasure still wanted, and its distance from every cell. */
interface Goal extends Treasure {
  readonly distances: Int32Array;
}

/**
 * The most treasures in the time left, then the highest score, then the earliest last pickup.
 *
 * Exact: robots do not block each other, so a plan is a set of treasures, a way to share it out, and a
 * shortest visit of each share, and all of these are tried. Picking up another wanted treasure on the way does no
 * harm, since it can only take the place of a later one of its type, which has the same score.
 */
export function bestPlan(level: HuntLevel, from: HuntState, grid: Grid): HuntMove[] {
  const wanted = stillWanted(level, from);
  const goals = from.treasures
    .filter(({ type }) => wanted[type] > 0)
    .map((treasure) => ({ ...treasure, distances: distancesFrom(grid, treasure.cell) }));
  const between = Int32Array.from(goals.flatMap(({ cell }) => goals.map((goal) => stepsTo(goal, cell))));
  const tables = from.robots.map(
    (robot) =>
      new SubsetTable(
        goals.map((goal) => stepsToCollect(grid, robot, goal)),
        between,
      ),
  );
  const shares = bestShares(level, from, goals, tables);
  const routes = from.robots.map((robot, index) =>
    routeThrough(
      grid,
      robot,
      tables[index].order(shares[index]).map((goal) => goals[goal]),
    ),
  );
  const length = Math.max(...routes.map((route) => route.length));
  return Array.from({ length }, (_, step) => routes.map((route) => route[step] ?? WAIT).join(""));
}

function stepsTo({ distances }: Goal, cell: number): number {
  return distances[cell] === UNREACHABLE ? TOO_FAR : distances[cell];
}

/** Measured from the next cell, because the robot may stand on a trap that counts as a wall. */
function stepsToCollect(grid: Grid, { cell, stall }: Robot, goal: Goal): number {
  const direction = stepToward(grid, goal.distances, cell);
  if (!direction) return cell === goal.cell ? 1 : TOO_FAR;
  return stall + 1 + goal.distances[neighbour(grid, cell, direction)];
}

/** Each robot's treasures, as a bit mask over the goals. */
function bestShares(
  level: HuntLevel,
  from: HuntState,
  goals: readonly Goal[],
  tables: readonly SubsetTable[],
): number[] {
  const wanted = stillWanted(level, from);
  const subsets = 1 << goals.length;
  // A missing second robot can take no share but the empty one.
  const [first, second] = [0, 1].map((robot) =>
    new Int32Array(subsets).map((_, subset) => tables.at(robot)?.length(subset) ?? (subset ? TOO_FAR : 0)),
  );
  const masks = TREASURE_TYPES.map((type) =>
    goals.reduce((mask, goal, index) => (goal.type === type ? mask | (1 << index) : mask), 0),
  );
  let best = { count: 0, score: 0, length: 0, shares: [0, 0] };
  // Large sets come first, so that most small ones need no sharing out.
  for (let subset = subsets - 1; subset > 0; subset--) {
    const count = bitCount(subset);
    if (count < best.count) continue;
    const counts = masks.map((mask) => bitCount(subset & mask));
    if (TREASURE_TYPES.some((type, index) => counts[index] > wanted[type])) continue;
    const score = TREASURE_TYPES.reduce((sum, type, index) => sum + counts[index] * level.scores[type], 0);
    if (count === best.count && score < best.score) continue;
    const share = tables.length === 1 ? subset : quickestShare(subset, first, second);
    const length = Math.max(first[share], second[subset ^ share]);
    if (from.step + length > level.steps) continue;
    if (isBetter({ count, score, length }, best))
      best = { count, score, length, shares: [share, subset ^ share] };
  }
  return best.shares;
}

/** The first robot's part of `subset`, such that the slower robot is done soonest. */
function quickestShare(subset: number, first: Int32Array, second: Int32Array): number {
  let best = 0;
  let least = second[subset];
  for (let share = subset; share; share = (share - 1) & subset) {
    const length = Math.max(first[share], second[subset ^ share]);
    if (length < least) [best, least] = [share, length];
  }
  return best;
}

export function bitCount(mask: number): number {
  let count = 0;
  for (let rest = mask; rest; rest &= rest - 1) count++;
  return count;
}

function routeThrough(grid: Grid, robot: Robot, goals: readonly Goal[]): RobotMove[] {
  if (goals.length === 0) return [];
  const legs = goals.map((goal, index): RobotMove[] => {
    const cell = index === 0 ? robot.cell : goals[index - 1].cell;
    return cell === goal.cell ? [WAIT] : pathToward(grid, goal.distances, cell);
  });
  return [...Array<RobotMove>(robot.stall).fill(WAIT), ...legs.flat()];
}
