import { replay } from "../../core/history.ts";
import { unwrap } from "../../core/problem.ts";
import { counted, listed } from "../../core/text.ts";
import { drawField } from "./field.ts";
import { type HuntLevel, STEPS_PER_SECOND } from "./level.ts";
import { type HuntMove, type HuntState, huntRules, stillWanted } from "./rules.ts";
import { type ByType, TREASURE_TYPES } from "./treasure.ts";

export const LEVEL_GOALS = {
  1: "Collect every treasure",
  2: "Collect the wishlist",
  3: "Collect the wishlist and avoid the traps",
} as const;

export const NOTHING_COLLECTED = "Nothing was collected, so there is nothing to sort.";

/** The time left, as `0:05`. It is rounded up, so 0:00 shows only after the last step. */
export function clock(level: HuntLevel, state: HuntState): string {
  return asClock(Math.ceil((level.steps - state.step) / STEPS_PER_SECOND));
}

export function asClock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** `2 squares and 1 triangle`. */
export function describeCounts(counts: ByType): string {
  return listed(TREASURE_TYPES.filter((type) => counts[type] > 0).map((type) => counted(counts[type], type)));
}

/** How the hunt stands or ended, with the shortfall if there is one. */
export function describeOutcome(level: HuntLevel, state: HuntState): string {
  const shortfall = `Still wanted: ${describeCounts(stillWanted(level, state))}.`;
  switch (huntRules.outcome(level, state)) {
    case "complete":
      return `Hunt complete: ${level.number === 1 ? "every treasure is collected" : "everything on the wishlist is collected"}.`;
    case "exhausted":
      return `No wanted treasure can be reached. ${shortfall}`;
    case "timeout":
      return `Timeout: the time ran out. ${shortfall}`;
    case "playing":
      return `The hunt is not over. ${shortfall}`;
  }
}

/** The field with the robots' paths as `!`, the treasures collected as `#`, and `R` where they start. */
export function drawHuntRoute(level: HuntLevel, moves: readonly HuntMove[]): string[] {
  const path: number[] = [];
  const end = unwrap(
    replay(huntRules, { level, moves }, undefined, ({ robots }) =>
      path.push(...robots.map(({ cell }) => cell)),
    ),
  );
  const collected = end.haul.map(({ cell }) => cell);
  const treasures = level.treasures.filter(({ cell }) => !collected.includes(cell));
  return drawField({ ...level, treasures }, [
    ["!", path],
    ["#", collected],
  ]);
}
