import { describeCell } from "../../../core/grid.ts";
import { counted, formatNumber } from "../../../core/text.ts";
import { type HuntState, stillWanted, WAIT } from "../../../games/hunt/rules.ts";
import { describeCounts } from "../../../games/hunt/text.ts";
import { countByType } from "../../../games/hunt/treasure.ts";
import { distancesFrom, UNREACHABLE } from "../../../routing/distances.ts";
import type { Run } from "./run.ts";

/** A score for a small space: `125,000` as it is, but `1.2B`. */
export function shortScore(score: number, exactBelow = 1_000_000): string {
  if (Math.abs(score) < exactBelow) return formatNumber(score);
  return score.toLocaleString("en", { notation: "compact" });
}

/** What one step did to the haul, for screen readers. Empty when nothing happened. */
export function describeStep(before: HuntState, after: HuntState): string {
  const losses = after.lost
    .slice(before.lost.length)
    .map(({ robot, type }) => `Robot ${robot + 1} lost a ${type} in a trap.`);
  const pickups = after.haul
    .filter(({ step }) => step > before.step)
    .map(({ robot, type, score }) => `Robot ${robot + 1} collected a ${type}: ${counted(score, "point")}.`);
  return [...pickups, ...losses].join(" ");
}

/** Empty when nothing was lost. */
export function describeLosses({ lost }: HuntState): string {
  return lost.length > 0 ? `Traps destroyed ${describeCounts(countByType(lost))}.` : "";
}

/** What each robot is about to do. */
export function describeAims(run: Run, step: number): string {
  const { level, states, targets, moves } = run;
  const { robots, treasures } = states[step];
  const aims = robots.map(({ stall }, robot) => {
    const target = treasures.find(({ cell }) => cell === targets[step][robot]);
    const name = robots.length > 1 ? `Robot ${robot + 1}` : "The robot";
    if (stall > 0) return `${name} is caught in a trap.`;
    if (moves[step][robot] === WAIT) return `${name} waits: ${reasonToWait(run, step, robot)}.`;
    if (!target) return `${name} has nothing to fetch.`;
    if (robots.length > 1) return `${name} heads for a ${target.type}.`;
    return `${name} heads for the ${target.type} at ${describeCell(level.grid, target.cell)}.`;
  });
  return aims.join(" ");
}

function reasonToWait({ level, states, targets, driver }: Run, step: number, robot: number): string {
  const state = states[step];
  if (driver === "recording") return "its recorded move is to wait";
  if (targets[step][robot] !== undefined) return "the plan has it move later";
  const wanted = stillWanted(level, state);
  const distances = distancesFrom(level.grid, state.robots[robot].cell);
  if (!state.treasures.some(({ cell, type }) => wanted[type] > 0 && distances[cell] !== UNREACHABLE))
    return "it can reach nothing that is wanted";
  const other = targets[step].findIndex((target) => target !== undefined);
  return other < 0
    ? "the plan gains nothing more in the time left"
    : `the rest is left to robot ${other + 1}`;
}
