import { DIRECTION_NAMES, DIRECTIONS, type Direction } from "../../core/grid.ts";
import type { PacmanLevel } from "../../games/pacman/level.ts";
import { type PacmanState, pacmanRules } from "../../games/pacman/rules.ts";
import { drawMap, statusLine } from "../../games/pacman/text.ts";
import type { Playable } from "../screen/play.ts";
import { board } from "../screen/symbols.ts";

export const pacmanView: Playable<PacmanLevel, PacmanState, Direction> = {
  rules: pacmanRules,
  moveMilliseconds: 120,
  movesByKey: new Map(
    DIRECTIONS.flatMap((direction) => [
      [DIRECTION_NAMES[direction], direction],
      [direction.toLowerCase(), direction],
    ]),
  ),
  keys: [["←↑↓→", "move"]],
  advice: Object.fromEntries(DIRECTIONS.map((direction) => [direction, `go ${DIRECTION_NAMES[direction]}`])),
  endings: { won: "You touched every ghost." },
  saved: ({ level, moves }) => ({ game: "pacman", level, moves }),
  draw({ level, state, length }, { rows, columns }) {
    const gap = rows >= level.grid.rows + 3 ? [""] : [];
    const space = { rows: rows - 1 - 2 * gap.length, columns };
    return [...gap, ...board(drawMap(level, state), state.cell, space), ...gap, statusLine(state, length)];
  },
};
