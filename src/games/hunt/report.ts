import { type Position, positionOf } from "../../core/grid.ts";
import { stateAfter } from "../../core/history.ts";
import type { Playthrough } from "../../core/rules.ts";
import { movesByRobot } from "./file.ts";
import type { HuntLevel } from "./level.ts";
import { type HuntMove, type HuntOutcome, huntRules, type Pickup, scoreOf, stillWanted } from "./rules.ts";
import { mergeSort } from "./sort.ts";
import type { ByType, TreasureType } from "./treasure.ts";

export interface CollectedTreasure extends Position {
  readonly type: TreasureType;
  readonly score: number;
  /** Counted from 0. */
  readonly robot: number;
  /** The step that picked it up, counted from 1. */
  readonly step: number;
}

/** How a hunt went, as plain data. */
export interface HuntReport {
  readonly outcome: HuntOutcome | "playing";
  readonly steps: number;
  readonly score: number;
  /** The haul, in pickup order. */
  readonly collected: readonly CollectedTreasure[];
  readonly sorted: readonly CollectedTreasure[];
  /** What traps destroyed. */
  readonly lost: readonly CollectedTreasure[];
  /** How many of each type are still wanted. */
  readonly shortfall: ByType;
  readonly moves: readonly string[];
}

export function huntReport({ level, moves }: Playthrough<HuntLevel, HuntMove>): HuntReport {
  const state = stateAfter(huntRules, { level, moves });
  const plain = ({ type, cell, score, robot, step }: Pickup) => ({
    type,
    ...positionOf(level.grid, cell),
    score,
    robot,
    step,
  });
  const collected = state.haul.map(plain);
  return {
    outcome: huntRules.outcome(level, state),
    steps: state.step,
    score: scoreOf(state),
    collected,
    sorted: mergeSort(collected, level.sort),
    lost: state.lost.map(plain),
    shortfall: stillWanted(level, state),
    moves: movesByRobot(level, moves),
  };
}
