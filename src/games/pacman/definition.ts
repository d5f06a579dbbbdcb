import { DIRECTION_NAMES, DIRECTIONS, type Direction } from "../../core/grid.ts";
import type { Definition } from "../definition.ts";
import { makePacmanFile, type PacmanFile, parsePacmanFile } from "./file.ts";
import type { PacmanLevel } from "./level.ts";
import { printedRows } from "./map/print.ts";
import { type PacmanState, pacmanRules } from "./rules.ts";
import { drawMap } from "./text.ts";

export interface PacmanBotState {
  readonly game: "pacman";
  /** The number of moves made. */
  readonly step: number;
  readonly map: readonly string[];
}

export const pacman: Definition<PacmanLevel, PacmanState, Direction, PacmanFile, PacmanBotState> = {
  name: "pacman",
  title: "Pacman",
  rules: pacmanRules,
  win: "won",
  letters: DIRECTIONS,
  moveNoun: "move",
  nameMove: (move) => `go ${DIRECTION_NAMES[move]}`,
  writeMoves: (_level, moves) => moves.join(""),
  parseFile: parsePacmanFile,
  makeFile: makePacmanFile,
  writeText: (level) => `${printedRows(drawMap(level)).join("\n")}\n`,
  draw: drawMap,
  size: ({ grid }) => grid,
  bot: {
    sees: (level, state, step) => ({ game: "pacman", step, map: drawMap(level, state) }),
    lines: ({ map }) => [`map ${map.length} ${map[0].length}`, ...map],
  },
};
