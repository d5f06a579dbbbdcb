import { counted, formatNumber } from "../../../core/text.ts";
import type { HuntState } from "../../../games/hunt/rules.ts";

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
