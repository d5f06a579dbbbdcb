// Follows the steps that a program prints through the engine's rules. Any choice between equals is right.
import { DIRECTIONS, describeCell, neighbour, positionOf } from "../../../core/grid.ts";
import { unwrap } from "../../../core/problem.ts";
import { counted } from "../../../core/text.ts";
import type { HuntLevel } from "../../../games/hunt/level.ts";
import { type HuntState, huntRules, stillWanted, WAIT } from "../../../games/hunt/rules.ts";
import { describeCounts } from "../../../games/hunt/text.ts";
import type { Treasure } from "../../../games/hunt/treasure.ts";
import { distancesFrom, UNREACHABLE } from "../../../routing/distances.ts";
import { type Line, stepLine } from "./dialogue.ts";
import type { Check } from "./scheme.ts";

export interface Fault {
  /** The check that it would fail in the simplest hunt. */
  readonly topic: Check;
  readonly cause: string;
  /** The hunt as it stood then. */
  readonly state?: HuntState;
  readonly line?: Line;
  readonly expected?: string;
  /** The hunt could not be followed past it. */
  readonly isFatal?: boolean;
  /** The program may mean the right thing, in a form that the sheet does not have. */
  readonly isUnreadable?: boolean;
}

interface Aim {
  readonly robot: number;
  readonly treasure: Treasure;
  /** From each cell to the treasure. */
  readonly distances: Int32Array;
  readonly steps: number;
}

/** Every right way to give the robots their targets. A robot with no aim waits. */
export function rightAims(level: HuntLevel, state: HuntState): Aim[][] {
  const wanted = stillWanted(level, state);
  const pairs = state.treasures.flatMap((treasure) => {
    const distances = distancesFrom(level.grid, treasure.cell);
    return state.robots.map(({ cell }, robot) => ({ robot, treasure, distances, steps: distances[cell] }));
  });
  function after(settled: Aim[]): Aim[][] {
    const open = pairs.filter(
      ({ robot, treasure, steps }) =>
        steps !== UNREACHABLE &&
        !settled.some((aim) => aim.robot === robot || aim.treasure === treasure) &&
        settled.filter((aim) => aim.treasure.type === treasure.type).length < wanted[treasure.type],
    );
    const least = Math.min(...open.map(({ steps }) => steps));
    const closest = open.filter(({ steps }) => steps === least);
    return closest.length === 0 ? [settled] : closest.flatMap((aim) => after([...settled, aim]));
  }
  return after([]);
}

const nameOf = ({ robots }: HuntState, robot: number) =>
  robots.length === 1 ? "the robot" : `robot ${robot + 1}`;

/** Why going to these cells is wrong, if it is. */
function wrongTurn(level: HuntLevel, state: HuntState, cells: readonly number[]): string | undefined {
  const strays = (aims: Aim[]) =>
    state.robots.flatMap(({ cell, stall }, robot) => {
      const aim = stall > 0 ? undefined : aims.find((one) => one.robot === robot);
      const isRight = aim ? aim.distances[cells[robot]] < aim.steps : cells[robot] === cell;
      return isRight ? [] : [{ robot, aim, stall }];
    });
  const [[stray]] = rightAims(level, state)
    .map(strays)
    .sort((a, b) => a.length - b.length);
  if (!stray) return undefined;
  const { robot, aim, stall } = stray;
  const does = cells[robot] === state.robots[robot].cell ? "stays at" : "goes to";
  const happened = `In step ${state.step + 1}, ${nameOf(state, robot)} ${does} ${describeCell(level.grid, cells[robot])}.`;
  if (!aim) return `${happened} It must wait, because ${stall > 0 ? "it is in a trap" : "it has no target"}.`;
  const target = `the ${aim.treasure.type} at ${describeCell(level.grid, aim.treasure.cell)}`;
  return `${happened} It must get closer to its target: ${target}, which is ${counted(aim.steps, "step")} away.`;
}

/** The cells that a line names and the move that leads there, or why there is no such move. */
function readStep(level: HuntLevel, state: HuntState, line: Line) {
  const { grid } = level;
  const [number, ...places] = line.values.map(Number);
  const step = state.step + 1;
  const needed = 2 * state.robots.length;
  if (places.length !== needed) {
    const cause = `A Step line needs ${needed} numbers after the colon: the row and the column of each robot.`;
    return { cause, isUnreadable: places.length !== 2 };
  }
  if (number !== step)
    return { cause: `Step ${step} must come next, but the program prints step ${number}.` };
  const cells: number[] = [];
  let move = "";
  for (const [robot, { cell }] of state.robots.entries()) {
    const [row, column] = places.slice(2 * robot);
    const options = [
      [WAIT, cell] as const,
      ...DIRECTIONS.map((way) => [way, neighbour(grid, cell, way)] as const),
    ];
    const chosen = options.find(([, next]) => {
      const place = positionOf(grid, next);
      return next >= 0 && place.row + 1 === row && place.column + 1 === column;
    });
    if (!chosen) {
      const isWall =
        column >= 1 && column <= grid.columns && grid.walls[(row - 1) * grid.columns + column - 1];
      const rule = isWall ? "That is a wall." : "A step is one cell up, down, left or right. Count from 1.";
      const way = `from ${describeCell(grid, cell)} to row ${row}, column ${column}`;
      return { cause: `In step ${step}, ${nameOf(state, robot)} goes ${way}. ${rule}` };
    }
    move += chosen[0];
    cells.push(chosen[1]);
  }
  return { cells, move };
}

const WHY_OVER = {
  complete: "nothing more is wanted",
  exhausted: "no wanted treasure can be reached",
  timeout: "the time is over",
};

const COUNTS_FROM_0 =
  "The program counts rows and columns from 0. The top row is row 1, and the left column is column 1. Add 1 to each when you print it.";

export function followRoute(level: HuntLevel, lines: readonly Line[]) {
  const steps = lines.filter(
    ({ keyword, values }) => keyword === "Step" && values.length > 1 && values[0] !== "0",
  );
  const route = followSteps(level, steps);
  if (route.faults[0]?.topic !== "steps") return route;
  // Steps that are counted from 0 can look possible for a while, and the first impossible one then explains nothing.
  const shifted = steps.map((line) => ({
    ...line,
    values: line.values.map((value, at) => (at === 0 ? value : String(Number(value) + 1))),
  }));
  if (followSteps(level, shifted).faults.length > 0) return route;
  const fault = { ...route.faults[0], cause: COUNTS_FROM_0, line: steps[0], state: huntRules.start(level) };
  return { ...route, faults: [fault] };
}

/** It goes on after a wrong turn, so that the rest can still be judged. */
function followSteps(level: HuntLevel, steps: readonly Line[]): { end: HuntState; faults: Fault[] } {
  let state = huntRules.start(level);
  let turn: Fault | undefined;
  let hasMoved = false;
  function lost(fault: Fault) {
    // A wrong end after a wrong turn may only follow from it.
    const first = turn && fault.topic === "stops" ? turn : { ...fault, state };
    return { end: state, faults: [{ ...first, isFatal: true }] };
  }
  for (const line of steps) {
    const outcome = huntRules.outcome(level, state);
    if (outcome !== "playing") {
      const cause = `The hunt must stop after step ${state.step}, because ${WHY_OVER[outcome]}. But the program goes on.`;
      return lost({ topic: "stops", cause, line });
    }
    const { cells, move, ...unread } = readStep(level, state, line);
    if (!cells) return lost({ topic: "steps", line, ...unread, cause: unread.cause ?? "" });
    const cause = turn ? undefined : wrongTurn(level, state, cells);
    if (cause) turn = { topic: "closest", cause, state, line };
    // The engine keeps a robot in its trap, so the program's later steps would make no sense to it.
    if (turn && state.robots.some(({ cell, stall }, robot) => stall > 0 && cells[robot] !== cell))
      return { end: state, faults: [{ ...turn, isFatal: true }] };
    hasMoved ||= cells.some((cell, robot) => cell !== level.robots[robot]);
    if (!hasMoved) return lost({ topic: "steps", cause: cause ?? "", line });
    state = unwrap(huntRules.step(level, state, move));
  }
  if (huntRules.outcome(level, state) !== "playing") return { end: state, faults: turn ? [turn] : [] };
  if (state.step === 0) {
    const example = stepLine(
      level.grid,
      1,
      level.robots.map((_, robot) => robot),
    );
    return lost({ topic: "steps", cause: `The program prints no line of the form "${example}".` });
  }
  const wanted = describeCounts(stillWanted(level, state));
  const cause = `The steps stop after step ${state.step}. But there is time for ${level.steps} steps, and you still need ${wanted}.`;
  return lost({ topic: "stops", cause });
}
