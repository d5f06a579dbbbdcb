import { withWalls } from "../../core/grid.ts";
import { unwrap } from "../../core/problem.ts";
import type { Route } from "../../core/solution.ts";
import type { Solver } from "../definition.ts";
import { movesByRobot } from "./file.ts";
import type { HuntLevel } from "./level.ts";
import { nearestRun } from "./nearest.ts";
import { bestPlan } from "./plan.ts";
import { type Achievement, type HuntMove, type HuntState, huntRules, isBetter, scoreOf } from "./rules.ts";

/** Its moves end with the last pickup. `count` and `score` are of the whole haul. */
export type HuntPlan = Route<readonly HuntMove[]> & Achievement;

type Played = Achievement & { readonly moves: readonly HuntMove[] };

export const huntSolver: Solver<HuntLevel, HuntState> = {
  solve(level, from) {
    const { status, length, bound, moves, count, score } = solveHunt(level, from);
    return { status, length, bound, moves: movesByRobot(level, moves), count, score };
  },
  nearestFirstLength(level) {
    const { end } = nearestRun(level);
    return huntRules.outcome(level, end) === "complete" ? end.step : undefined;
  },
};

/** The plan of the `optimal` strategy. A hunt always has one, if only to collect nothing. */
export function solveHunt(level: HuntLevel, from: HuntState = huntRules.start(level)): HuntPlan {
  // Traps only ever cost treasures and time, so nothing beats the best plan without them.
  const ideal = play({ ...level, traps: new Set() }, from, bestPlan(level, from, level.grid));
  const best = level.traps.size === 0 ? ideal : bestAmongTraps(level, from);
  const isAsRich = best.count === ideal.count && best.score === ideal.score;
  const status = isAsRich && best.length === ideal.length ? "optimal" : "best-found";
  return { status, bound: isAsRich ? ideal.length : 0, ...best };
}

function bestAmongTraps(level: HuntLevel, from: HuntState): Played {
  const careful = play(level, from, bestPlan(level, from, withWalls(level.grid, level.traps)));
  const greedy = play(level, from, nearestRun(level, from).moves);
  return isBetter(greedy, careful) ? greedy : careful;
}

/** Plays the moves through the rules, and keeps those up to the last pickup. */
function play(level: HuntLevel, from: HuntState, moves: readonly HuntMove[]): Played {
  let state = from;
  let atLastPickup = from;
  for (const move of moves) {
    if (huntRules.outcome(level, state) !== "playing") break;
    state = unwrap(huntRules.step(level, state, move));
    if (state.treasures !== atLastPickup.treasures) atLastPickup = state;
  }
  const length = atLastPickup.step - from.step;
  return {
    length,
    moves: moves.slice(0, length),
    count: atLastPickup.haul.length,
    score: scoreOf(atLastPickup),
  };
}
