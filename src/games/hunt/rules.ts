import { DIRECTION_NAMES, DIRECTIONS, isDirection, NO_CELL, neighbour } from "../../core/grid.ts";
import { fail, ok, type Result } from "../../core/problem.ts";
import type { Rules } from "../../core/rules.ts";
import type { Haul } from "../../core/solution.ts";
import type { HuntLevel } from "./level.ts";
import { type ByType, byType, countByType, TREASURE_TYPES, type Treasure } from "./treasure.ts";

export const WAIT = ".";
export const ROBOT_MOVES = [...DIRECTIONS, WAIT] as const;
export type RobotMove = (typeof ROBOT_MOVES)[number];

/** One step: a letter for each robot. */
export type HuntMove = string;

export type HuntOutcome = "complete" | "exhausted" | "timeout";

export const STALL_STEPS = 3;

export interface Robot {
  readonly cell: number;
  /** For how many more steps it stands still. */
  readonly stall: number;
}

export interface Pickup extends Treasure {
  readonly score: number;
  /** An index into the robots. */
  readonly robot: number;
  /** Counted from 1. */
  readonly step: number;
}

export interface HuntState {
  /** The number of steps taken. */
  readonly step: number;
  readonly robots: readonly Robot[];
  /** Those of the level's treasures that still lie on the field. */
  readonly treasures: readonly Treasure[];
  /** What all robots carry, in pickup order. The same array until it changes. */
  readonly haul: readonly Pickup[];
  /** What traps have destroyed, in that order. */
  readonly lost: readonly Pickup[];
}

export const huntRules: Rules<HuntLevel, HuntState, HuntMove, HuntOutcome> = {
  start: ({ robots, treasures }) => ({
    step: 0,
    robots: robots.map((cell) => ({ cell, stall: 0 })),
    treasures,
    haul: [],
    lost: [],
  }),

  step(level, state, move) {
    if (huntRules.outcome(level, state) !== "playing") return fail("game-over", "The hunt is over.");
    let next = ok({ ...state, step: state.step + 1 });
    for (let robot = 0; next.ok && robot < state.robots.length; robot++) {
      next = moveRobot(level, next.value, robot, move[robot]);
    }
    return next;
  },

  outcome(level, state) {
    const wanted = stillWanted(level, state);
    if (TREASURE_TYPES.every((type) => wanted[type] === 0)) return "complete";
    const isWorthGoing = (treasure: Treasure) => wanted[treasure.type] > 0 && level.reachable.has(treasure);
    if (!state.treasures.some(isWorthGoing)) return "exhausted";
    return state.step >= level.steps ? "timeout" : "playing";
  },
};

export function stillWanted({ wishlist }: HuntLevel, { haul }: HuntState): ByType {
  const held = countByType(haul);
  return byType((type) => wishlist[type] - held[type]);
}

export function scoreOf({ haul }: HuntState): number {
  return haul.reduce((total, { score }) => total + score, 0);
}

/** What a plan achieves. `length` is the number of steps up to its last pickup. */
export interface Achievement extends Haul {
  readonly length: number;
}

export function achievementOf(state: HuntState): Achievement {
  return { count: state.haul.length, score: scoreOf(state), length: state.haul.at(-1)?.step ?? 0 };
}

export function isBetter(a: Achievement, b: Achievement): boolean {
  return (a.count - b.count || a.score - b.score || b.length - a.length) > 0;
}

export function haulOf({ haul }: HuntState, robot: number): Pickup[] {
  return haul.filter((pickup) => pickup.robot === robot);
}

/** One robot's part of a step. */
export function moveRobot(
  level: HuntLevel,
  state: HuntState,
  robot: number,
  move: string,
): Result<HuntState> {
  const { cell: from, stall } = state.robots[robot];
  if (stall > 0) return ok(withRobot(state, robot, { cell: from, stall: stall - 1 }));
  if (!isDirection(move)) return ok(collect(level, state, robot));
  const cell = neighbour(level.grid, from, move);
  if (cell === NO_CELL) {
    return fail("blocked", `The way ${DIRECTION_NAMES[move]} is blocked for robot ${robot + 1}.`);
  }
  const moved = withRobot(state, robot, { cell, stall: 0 });
  return ok(level.traps.has(cell) ? enterTrap(moved, robot) : collect(level, moved, robot));
}

function collect(level: HuntLevel, state: HuntState, robot: number): HuntState {
  const treasure = state.treasures.find(({ cell }) => cell === state.robots[robot].cell);
  if (!treasure || stillWanted(level, state)[treasure.type] === 0) return state;
  return {
    ...state,
    treasures: state.treasures.filter((other) => other !== treasure),
    haul: [...state.haul, { ...treasure, score: level.scores[treasure.type], robot, step: state.step }],
  };
}

function enterTrap(state: HuntState, robot: number): HuntState {
  const last = haulOf(state, robot).at(-1);
  if (!last) return state;
  return {
    ...withRobot(state, robot, { cell: state.robots[robot].cell, stall: STALL_STEPS }),
    haul: state.haul.filter((pickup) => pickup !== last),
    lost: [...state.lost, last],
  };
}

function withRobot(state: HuntState, index: number, robot: Robot): HuntState {
  return { ...state, robots: state.robots.with(index, robot) };
}
