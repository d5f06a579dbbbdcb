import { replay } from "../../../core/history.ts";
import { unwrap } from "../../../core/problem.ts";
import type { SavedHunt } from "../../../games/hunt/file.ts";
import { type HuntLevel, STRATEGIES } from "../../../games/hunt/level.ts";
import { nearestRun, type Targets } from "../../../games/hunt/nearest.ts";
import { type HuntMove, type HuntState, huntRules } from "../../../games/hunt/rules.ts";
import { followPlan } from "../../../games/hunt/strategy.ts";

/** Who chose the moves. A recording's came from a file: a bot's, say. */
export const DRIVERS = [...STRATEGIES, "recording"] as const;
type Driver = (typeof DRIVERS)[number];

/** A hunt worked out in advance, so that showing any step of it costs the same. */
export interface Run {
  readonly level: HuntLevel;
  readonly driver: Driver;
  readonly moves: readonly HuntMove[];
  /** From the start, so one more than there are moves. */
  readonly states: readonly HuntState[];
  /** What the robots head for, from each state. */
  readonly targets: readonly Targets[];
  readonly end: HuntState;
  /** Whether the file that it came from was played with a hint. */
  readonly usedHint?: boolean;
}

/** The moves must be legal. */
export function runOf(level: HuntLevel, moves: readonly HuntMove[], driver: Driver): Run {
  const { targets } = driver === "nearest" ? nearestRun(level) : followPlan(level, moves);
  const states = [huntRules.start(level)];
  const end = unwrap(replay(huntRules, { level, moves }, states[0], (state) => states.push(state)));
  return { level, driver, moves, targets, states, end };
}

export function runNearest(level: HuntLevel): Run {
  return runOf(level, nearestRun(level).moves, "nearest");
}

export function isFinished({ level, end }: Run): boolean {
  return huntRules.outcome(level, end) !== "playing";
}

/** The run as far as `step`, ready to save. */
export function savedOf({ level, moves }: Run, step = moves.length): SavedHunt {
  return { game: "hunt", level, moves: moves.slice(0, step) };
}
