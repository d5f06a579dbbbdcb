// Which faults a route meets must not be left to chance, so the same course is cut into every map.
import type { Grid } from "../../../core/grid.ts";
import type { Random } from "../../../core/random.ts";
import { type PacmanLevel, pacmanLevel } from "../../../games/pacman/level.ts";

/** Once round a square, without stepping on any cell twice. */
export const COURSE = "RRDLLLUUURRR";
export const COURSE_BACK = "LLLDDDRRRULL";
export const FIRST_STEP_AND_BACK = "RL";
const SIDE = 4;
const START = { row: 2, column: 1 };
/** A fault in a test for the border shows on the cells beside it, and belongs to the moves. */
const MARGIN = 2;

/** The steps that turn a corner: one comes from each direction and leaves in each, and two are neighbours. */
const CORNERS = [1, 2, 5, 8];
/** The first and the last step, then those for a seventh and an eighth ghost. The last ghost has floor before it. */
const FURTHER_STEPS = [0, COURSE.length - 1, 4, 7];

/** A map on which the course's last step touches the last ghost. */
export function withWinningCourse(level: PacmanLevel, random: Random): PacmanLevel {
  const { grid, start, cells } = cutCourse(level.grid, random);
  const steps = [...CORNERS, ...FURTHER_STEPS].slice(0, level.ghosts.length);
  const ghosts = steps.map((step) => cells[step]);
  return pacmanLevel(grid, start, ghosts);
}

/** A map on which the course touches a ghost at each corner, and leaves the others. */
export function withCornerGhosts(level: PacmanLevel, random: Random): PacmanLevel {
  const { grid, start, cells } = cutCourse(level.grid, random);
  const elsewhere = [...grid.walls.keys()].filter(
    (cell) => !grid.walls[cell] && cell !== start && !cells.includes(cell),
  );
  const ghosts = [...CORNERS.map((step) => cells[step]), ...random.shuffled(elsewhere)];
  return pacmanLevel(grid, start, ghosts.slice(0, level.ghosts.length));
}

function cutCourse(maze: Grid, random: Random) {
  const { rows, columns } = maze;
  const [top, left] = [rows, columns].map((side) => random.between(MARGIN, side - MARGIN - SIDE));
  const start = (top + START.row) * columns + left + START.column;
  const offsets: Record<string, number> = { U: -columns, D: columns, L: -1, R: 1 };
  const cells: number[] = [];
  for (const key of COURSE) cells.push((cells.at(-1) ?? start) + offsets[key]);
  // After the win every direction is free, so that only the win can stop a move.
  const aroundEnd = Object.values(offsets).map((offset) => cells[cells.length - 1] + offset);
  const walls = maze.walls.slice();
  for (const cell of [start, ...cells, ...aroundEnd]) walls[cell] = 0;
  return { grid: { ...maze, walls }, start, cells };
}
