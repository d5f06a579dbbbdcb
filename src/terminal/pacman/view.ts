import { DIRECTION_NAMES, DIRECTIONS, type Direction, positionOf } from "../../core/grid.ts";
import { stateAfter } from "../../core/history.ts";
import type { PacmanLevel } from "../../games/pacman/level.ts";
import { type PacmanState, pacmanRules } from "../../games/pacman/rules.ts";
import { drawMap, drawRoute, positionLines, statusLine } from "../../games/pacman/text.ts";
import { board, paintMap } from "../screen/symbols.ts";
import { outcomeLine, type ViewWithKeys } from "../screen/view.ts";

export const pacmanView: ViewWithKeys<PacmanLevel, PacmanState, Direction> = {
  moveMilliseconds: 120,
  movesByKey: new Map(
    DIRECTIONS.flatMap((direction) => [
      [DIRECTION_NAMES[direction], direction],
      [direction.toLowerCase(), direction],
    ]),
  ),
  keys: [["←↑↓→", "move"]],
  endings: { won: "You touched every ghost." },
  draw({ level, state, length }, { rows, columns }) {
    const gap = rows >= level.grid.rows + 3 ? [""] : [];
    const space = { rows: rows - 1 - 2 * gap.length, columns };
    return [...gap, ...board(drawMap(level, state), state.cell, space), ...gap, statusLine(state, length)];
  },
  inspect(level) {
    const { grid, start, ghosts } = level;
    const json = { pacman: positionOf(grid, start), ghosts: ghosts.map((cell) => positionOf(grid, cell)) };
    return { map: drawMap(level), lines: positionLines(level), json };
  },
  drawEnd({ level, moves }, outcome) {
    const state = stateAfter(pacmanRules, { level, moves });
    return [
      ...paintMap(drawMap(level, state)),
      statusLine(state, moves.length),
      outcomeLine(outcome, moves.length),
    ];
  },
  drawRoute: ({ level, moves }) => paintMap(drawRoute(level, moves)),
};
