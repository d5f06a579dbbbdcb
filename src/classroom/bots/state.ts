// What a bot is told before each turn: as plain data for a function, and as a frame of text for a program.
import { type Position, positionOf } from "../../core/grid.ts";
import { printable } from "../../core/text.ts";
import { drawField } from "../../games/hunt/field.ts";
import type { HuntLevel } from "../../games/hunt/level.ts";
import { type HuntState, haulOf, stillWanted } from "../../games/hunt/rules.ts";
import { type ByType, TREASURE_TYPES } from "../../games/hunt/treasure.ts";
import type { PacmanLevel } from "../../games/pacman/level.ts";
import type { PacmanState } from "../../games/pacman/rules.ts";
import { drawMap } from "../../games/pacman/text.ts";
import type { StonesLevel } from "../../games/stones/level.ts";
import type { StonesState } from "../../games/stones/rules.ts";
import { stateLine } from "../../games/stones/text.ts";

export interface StonesBotState {
  readonly game: "stones";
  /** The number of moves made. */
  readonly step: number;
  /** The number of moves still allowed. */
  readonly left: number;
  /** The symbols of the stones on the chest, in the order placed. */
  readonly chest: string;
  /** The state line. */
  readonly line: string;
}

export interface PacmanBotState {
  readonly game: "pacman";
  /** The number of moves made. */
  readonly step: number;
  readonly map: readonly string[];
}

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

export type BotState = StonesBotState | PacmanBotState | HuntBotState;

export function stonesBotState(_level: StonesLevel, state: StonesState, step: number): StonesBotState {
  return {
    game: "stones",
    step,
    left: state.movesLeft,
    chest: state.chest.stones.join(""),
    line: stateLine(state),
  };
}

export function pacmanBotState(level: PacmanLevel, state: PacmanState, step: number): PacmanBotState {
  return { game: "pacman", step, map: drawMap(level, state) };
}

export function huntBotState(level: HuntLevel, state: HuntState, step: number): HuntBotState {
  return {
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
  };
}

export function frameOf(state: BotState): string {
  return `${[`game ${state.game}`, `step ${state.step}`, ...linesOf(state), "go"].join("\n")}\n`;
}

function linesOf(state: BotState): string[] {
  if (state.game === "stones") {
    // A line end in the player's name must not start a line of the frame.
    return [`left ${state.left}`, `chest ${state.chest}`.trimEnd(), `line ${printable(state.line)}`];
  }
  const map = [`map ${state.map.length} ${state.map[0].length}`, ...state.map];
  if (state.game === "pacman") return map;
  return [
    `left ${state.left}`,
    ...TREASURE_TYPES.map((type) => `want ${type} ${state.want[type]}`),
    ...TREASURE_TYPES.map((type) => `score ${type} ${state.scores[type]}`),
    ...state.robots.map(
      ({ row, column, haul, stall }, index) => `robot ${index} ${row} ${column} ${haul} ${stall}`,
    ),
    ...map,
  ];
}
