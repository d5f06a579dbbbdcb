import { stateAfter } from "../../core/history.ts";
import { counted, formatNumber } from "../../core/text.ts";
import type { SavedHunt } from "../../games/hunt/file.ts";
import { nearestRun } from "../../games/hunt/nearest.ts";
import { huntReport } from "../../games/hunt/report.ts";
import { achievementOf, huntRules } from "../../games/hunt/rules.ts";
import { solveHunt } from "../../games/hunt/solve.ts";
import { describeAchievement, describeComparison } from "../../games/hunt/strategy.ts";
import { clock, describeCounts, describeOutcome, NOTHING_COLLECTED } from "../../games/hunt/text.ts";
import { countByType } from "../../games/hunt/treasure.ts";
import { print, printJson, table } from "../io/output.ts";

/** How the hunt ended, and its sorted haul. */
export function huntResult(saved: SavedHunt): string[] {
  const { level } = saved;
  const state = stateAfter(huntRules, saved);
  const { steps, score, sorted, lost } = huntReport(saved);
  const haul = sorted.map(({ type, score, row, column, robot, step }) =>
    [type, score, row + 1, column + 1, robot + 1, step].map(String),
  );
  return [
    describeOutcome(level, state),
    `Score: ${formatNumber(score)} after ${counted(steps, "step")}, with ${clock(level, state)} on the clock.`,
    ...(lost.length > 0 ? [`Lost to traps: ${describeCounts(countByType(lost))}.`] : []),
    "",
    ...(haul.length === 0
      ? [NOTHING_COLLECTED]
      : [
          `The haul, sorted by score (${level.sort}):`,
          ...table([["Treasure", "Score", "Row", "Column", "Robot", "Step"], ...haul]),
        ]),
  ];
}

/** The result, and how the two strategies do on its level. */
export function printComparedResult(saved: SavedHunt, json?: boolean): void {
  const nearest = achievementOf(nearestRun(saved.level).end);
  const plan = solveHunt(saved.level);
  const { status, count, score, length } = plan;
  if (json) printJson({ ...huntReport(saved), nearest, optimal: { status, count, score, length } });
  else {
    print(
      ...huntResult(saved),
      "",
      `nearest: ${describeAchievement(nearest)}`,
      `optimal: ${describeAchievement(plan)}${status === "optimal" ? "" : " (the best found, not proven)"}`,
      describeComparison(nearest, plan),
    );
  }
}
