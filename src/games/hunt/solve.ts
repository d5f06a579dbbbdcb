import { withWalls } from "../../core/grid.ts";
import { stateAfter } from "../../core/history.ts";
import { unwrap } from "../../core/problem.ts";
import type { Route } from "../../core/solution.ts";
import type { Solver } from "../definition.ts";
import { movesByRobot } from "./file.ts";
import type { HuntLevel } from "./level.ts";
import { nearestRun } from "./nearest.ts";
import { bestPlan } from "./plan.ts";
import { type Achievement, type HuntMove, type HuntState, huntRules, isBetter, scoreOf } from "./rules.ts";
import { aimsByWorth, compareHauls, type EqualAims } from "./traps/aims.ts";
import { type Finding, TrapSearch } from "./traps/search.ts";

/** Its moves end with the last pickup. `count` and `score` are of the whole haul. */
export type HuntPlan = Route<readonly HuntMove[]> & Achievement;

type Played = Achievement & { readonly moves: readonly HuntMove[] };

/** The search among traps ends after this much counted work, so that it gives the same plan on every machine. */
const MOST_WORK = 6_000_000;
/** With no proof in sight, this much more goes to ever richer hauls, and so much to each try. */
const CLIMBING_WORK = 2_000_000;
const RUNG_WORK = 20_000;
/** Where a proof is given up, a plan is sought that is at most so many steps over the bound. */
const SPARE_STEPS = [4, 16];

export const huntSolver: Solver<HuntLevel, HuntState> = {
  solve(level, from, control) {
    const { status, length, bound, moves, count, score } = solveHunt(level, from, control?.shouldStop);
    return { status, length, bound, moves: movesByRobot(level, moves), count, score };
  },
  isSlow: ({ traps }) => traps.size > 0,
  nearestFirstLength(level) {
    const { end } = nearestRun(level);
    return huntRules.outcome(level, end) === "complete" ? end.step : undefined;
  },
};

/** The plan of the `optimal` strategy. A hunt always has one, if only to collect nothing. */
export function solveHunt(
  level: HuntLevel,
  from: HuntState = huntRules.start(level),
  shouldStop?: () => boolean,
): HuntPlan {
  const quick = quickPlan(level, from);
  if (quick.status === "optimal" || shouldStop?.()) return quick;
  const plan = searchAmongTraps(level, from, quick, shouldStop);
  if (plan.status === "optimal" || from.step === 0 || shouldStop?.()) return plan;
  // Unproven plans from one step and the next may disagree, so whoever follows the first is kept to it.
  const first = solveHunt(level, undefined, shouldStop);
  const passed = stateAfter(huntRules, { level, moves: first.moves.slice(0, from.step) });
  if (JSON.stringify(passed) !== JSON.stringify(from)) return plan;
  const rest = play(level, from, first.moves.slice(from.step));
  return { ...rest, status: first.status, bound: Math.max(0, first.bound - from.step) };
}

function searchAmongTraps(
  level: HuntLevel,
  from: HuntState,
  known: HuntPlan,
  shouldStop?: () => boolean,
): HuntPlan {
  const search = new TrapSearch(level, from, shouldStop);
  const hauls = aimsByWorth(level, from, search.typeSets);
  let plan = tryRichestFirst(search, hauls, known);
  // A bound shows that no richer haul is left open.
  if (plan.status === "optimal" || plan.bound > 0) return plan;
  // Hauls that are out of reach may have used up the work before any within reach had its turn.
  const end = search.work + CLIMBING_WORK;
  for (const haul of hauls.toReversed()) {
    if (search.isStopped || search.work >= end) break;
    if (compareHauls(haul, plan) <= 0) continue;
    const { moves } = findHaul(search, haul, level.steps - from.step, () => RUNG_WORK);
    if (moves) plan = { ...plan, ...play(level, from, moves) };
  }
  return plan;
}

/** Tries each haul that is as good as that of the known plan or better. */
function tryRichestFirst(search: TrapSearch, hauls: readonly EqualAims[], known: HuntPlan): HuntPlan {
  const { level, from } = search;
  let isRichest = true;
  for (const haul of hauls) {
    const gain = compareHauls(haul, known);
    if (gain < 0) break;
    const most = gain > 0 ? level.steps - from.step : known.length - 1;
    const { moves, bound } = findHaul(search, haul, most, () => (MOST_WORK - search.work) * 0.6);
    if (moves || gain === 0) {
      const best = moves ? play(level, from, moves) : known;
      const least = isRichest ? Math.max(bound, gain === 0 ? known.bound : 0) : 0;
      return { ...best, status: isRichest && least === best.length ? "optimal" : "best-found", bound: least };
    }
    isRichest &&= bound > most;
    if (search.isStopped) return known;
  }
  // No haul with a further pickup is as good as the one in hand.
  return isRichest ? { ...known, status: "optimal", bound: known.length } : known;
}

/** The shortest plan for the haul in at most `most` steps, or else one with a few to spare. */
function findHaul(search: TrapSearch, { aims }: EqualAims, most: number, work: () => number): Finding {
  const find = (enough: number) => search.find(aims, { enough: Math.min(enough, most), most, work: work() });
  let { moves, bound }: Finding = most > 0 ? find(0) : { bound: most + 1 };
  for (const spare of SPARE_STEPS) if (bound <= most) moves ??= find(bound + spare).moves;
  return { moves, bound };
}

/** The better of two simple plans, proven only where the traps cost nothing. */
export function quickPlan(level: HuntLevel, from: HuntState = huntRules.start(level)): HuntPlan {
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
