import { unwrap } from "../../core/problem.ts";
import { counted, formatNumber } from "../../core/text.ts";
import type { HuntLevel, Strategy } from "./level.ts";
import { type HuntRun, nearestRun } from "./nearest.ts";
import { type Achievement, type HuntMove, type HuntState, huntRules, isBetter, WAIT } from "./rules.ts";
import { type HuntPlan, solveHunt } from "./solve.ts";

export function runStrategy(
  level: HuntLevel,
  strategy: Strategy,
  from: HuntState = huntRules.start(level),
): HuntRun {
  return strategy === "nearest"
    ? nearestRun(level, from)
    : followPlan(level, solveHunt(level, from).moves, from);
}

/** Makes the plan's moves, and then waits for the hunt's end. A robot's target is its next pickup. */
export function followPlan(
  level: HuntLevel,
  plan: readonly HuntMove[],
  from: HuntState = huntRules.start(level),
): HuntRun {
  const waits = WAIT.repeat(from.robots.length);
  const moves: HuntMove[] = [];
  let end = from;
  while (huntRules.outcome(level, end) === "playing") {
    const move = plan[moves.length] ?? waits;
    end = unwrap(huntRules.step(level, end, move));
    moves.push(move);
  }
  const pickups = [...end.haul, ...end.lost].sort((a, b) => a.step - b.step);
  const targets = moves.map((_, index) =>
    from.robots.map(
      (_, robot) => pickups.find((next) => next.robot === robot && next.step > from.step + index)?.cell,
    ),
  );
  return { moves, targets, end };
}

/** `3 treasures worth 225 by step 14`. */
export function describeAchievement({ count, score, length }: Achievement): string {
  if (count === 0) return "no treasure";
  return `${counted(count, "treasure")} worth ${formatNumber(score)} by step ${formatNumber(length)}`;
}

/** One sentence on how `nearest` does against the `optimal` strategy's plan. */
export function describeComparison(nearest: Achievement, plan: HuntPlan): string {
  const optimal = plan.status === "optimal" ? "optimal" : "the best plan found";
  if (!isBetter(plan, nearest)) return `Nearest does as well as ${optimal} here.`;
  if (nearest.count < plan.count) {
    return `Nearest collects ${counted(plan.count - nearest.count, "treasure")} fewer than ${optimal}.`;
  }
  if (nearest.score < plan.score)
    return `Nearest scores ${formatNumber(plan.score - nearest.score)} less than ${optimal}.`;
  return `Nearest takes ${counted(nearest.length - plan.length, "step")} more than ${optimal}.`;
}

export function beginsWith(moves: readonly HuntMove[], beginning: readonly HuntMove[]): boolean {
  return beginning.every((move, step) => move === moves[step]);
}
