import {
  DIRECTION_NAMES,
  isDirection,
  NO_CELL,
  neighbour,
  type Position,
  positionOf,
} from "../../core/grid.ts";
import { listed } from "../../core/text.ts";
import type { Definition } from "../definition.ts";
import { drawField } from "./field.ts";
import { type HuntFile, makeHuntFile, movesByRobot, parseHuntFile } from "./file.ts";
import type { HuntLevel } from "./level.ts";
import {
  achievementOf,
  type HuntMove,
  type HuntState,
  haulOf,
  huntRules,
  ROBOT_MOVES,
  stillWanted,
  WAIT,
} from "./rules.ts";
import { type ByType, TREASURE_TYPES } from "./treasure.ts";

export interface HuntBotState {
  readonly game: "hunt";
  /** The number of steps taken. */
  readonly step: number;
  /** The number of steps before the timeout. */
  readonly left: number;
  /** How many of each type are still wanted. */
  readonly want: ByType;
  readonly scores: ByType;
  /** `haul` is how many treasures it carries, and `stall` for how many more steps it stands still. */
  readonly robots: readonly (Position & { readonly haul: number; readonly stall: number })[];
  /** The field without the robots. */
  readonly map: readonly string[];
}

export const hunt: Definition<HuntLevel, HuntState, HuntMove, HuntFile, HuntBotState> = {
  name: "hunt",
  title: "Robot hunt",
  rules: huntRules,
  win: "complete",
  achievement: achievementOf,
  letters: ROBOT_MOVES,
  moveNoun: "step",
  nameMove: (move) =>
    listed(
      Array.from(move, (letter, robot) => {
        const action = isDirection(letter) ? `go ${DIRECTION_NAMES[letter]}` : "wait";
        return move.length > 1 ? `${action} with robot ${robot + 1}` : action;
      }),
    ),
  writeMoves: movesByRobot,
  parseFile: parseHuntFile,
  makeFile: makeHuntFile,
  draw: (level, { robots, treasures }) =>
    drawField({ ...level, robots: robots.map(({ cell }) => cell), treasures }),
  size: ({ grid }) => grid,
  bot: {
    sees: (level, state, step) => ({
      game: "hunt",
      step,
      left: level.steps - step,
      want: stillWanted(level, state),
      scores: { ...level.scores },
      robots: state.robots.map(({ cell, stall }, robot) => ({
        ...positionOf(level.grid, cell),
        haul: haulOf(state, robot).length,
        stall,
      })),
      map: drawField({ ...level, robots: [], treasures: state.treasures }),
    }),
    lines: ({ left, want, scores, robots, map }) => [
      `left ${left}`,
      ...TREASURE_TYPES.map((type) => `want ${type} ${want[type]}`),
      ...TREASURE_TYPES.map((type) => `score ${type} ${scores[type]}`),
      ...robots.map(
        ({ row, column, haul, stall }, index) => `robot ${index} ${row} ${column} ${haul} ${stall}`,
      ),
      `map ${map.length} ${map[0].length}`,
      ...map,
    ],
    // The clock runs on, so a bump is a wait, and so is a word that is shorter than the other robot's.
    move: (level, { robots }, letters) =>
      robots
        .map(({ cell, stall }, robot) => {
          const letter = letters[robot] ?? WAIT;
          const isOpen =
            isDirection(letter) && stall === 0 && neighbour(level.grid, cell, letter) !== NO_CELL;
          return isOpen ? letter : WAIT;
        })
        .join(""),
    longestWait: (level) => level.steps,
  },
};
