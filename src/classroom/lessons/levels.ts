// The levels of the bots' lessons. Each is made so that the lesson's idea is needed, and is enough.
import { DIRECTIONS, type Direction, type Grid, NO_CELL, neighbour } from "../../core/grid.ts";
import { unwrap } from "../../core/problem.ts";
import { type Random, seededRandom } from "../../core/random.ts";
import type { SavedGame } from "../../games/catalogue.ts";
import { emptyField, type Field } from "../../games/hunt/field.ts";
import { huntLevel } from "../../games/hunt/level.ts";
import { type ByType, byType, DEFAULT_SCORES, TREASURE_TYPES } from "../../games/hunt/treasure.ts";
import { generatePacman } from "../../games/pacman/generate.ts";
import { type PacmanLevel, pacmanLevel } from "../../games/pacman/level.ts";
import { solvePacman } from "../../games/pacman/solve.ts";
import { distancesFrom } from "../../routing/distances.ts";
import type { BotTask } from "./lesson.ts";

type Levels = Pick<BotTask, "example" | "levels">;

const LEVELS_CHECKED = 4;

export function levelsOf(make: (random: Random, index: number) => SavedGame): Levels {
  return {
    example: () => make(seededRandom("lesson example"), 0),
    levels(seed) {
      const random = seededRandom(`lesson ${seed}`);
      return Array.from({ length: LEVELS_CHECKED }, (_, index) => make(random, index));
    },
  };
}

function huntOn(field: Field, seconds: number, wishlist?: ByType): SavedGame {
  const wishes = { number: wishlist ? 2 : 1, wishlist: wishlist ?? byType(() => 0) } as const;
  const level = unwrap(
    huntLevel({ ...field, ...wishes, seconds, sort: "descending", scores: DEFAULT_SCORES }),
  );
  return { game: "hunt", level, moves: [] };
}

const CLOCKWISE: readonly Direction[] = ["R", "D", "L", "U"];

/** Each side has its turn. A hunt needs two treasures, so an unwanted one lies in a corner. */
export const BESIDE = levelsOf((random, index) => {
  const field = emptyField(5, 7);
  const robot = 2 * 7 + random.between(2, 4);
  const treasures = [
    { type: "square", cell: neighbour(field.grid, robot, CLOCKWISE[index]) },
    { type: "circle", cell: 0 },
  ] as const;
  return huntOn({ ...field, robots: [robot], treasures }, 20, { square: 1, circle: 0, triangle: 0 });
});

/** Leads away from a corner in two directions only, so that just one treasure is ever beside the robot. */
export const TRAILS = levelsOf((random, index) => {
  const side = 9;
  const field = emptyField(side, side);
  const robot = [0, side - 1, side * side - 1, side * (side - 1)][index];
  const ways = [CLOCKWISE[index], CLOCKWISE[(index + 1) % 4]];
  const turns = random.shuffled(ways.flatMap((way) => Array<Direction>(random.between(3, 7)).fill(way)));
  let cell = robot;
  const treasures = turns.map((way) => {
    cell = neighbour(field.grid, cell, way);
    return { type: random.pick(TREASURE_TYPES), cell };
  });
  return huntOn({ ...field, robots: [robot], treasures }, 15);
});

function openField(random: Random, eachType: number): Field {
  const field = emptyField(8, 12);
  const [robot, ...cells] = random.shuffled(field.grid.walls.keys()).slice(0, 1 + 3 * eachType);
  const treasures = cells.map((cell, index) => ({ type: TREASURE_TYPES[index % 3], cell }));
  return { ...field, robots: [robot], treasures };
}

export const OPEN_FIELDS = levelsOf((random) => huntOn(openField(random, 3), 20));

/** One kind is never wanted, and one stops being wanted early on. */
export const WISHLISTS = levelsOf((random) => {
  const [square, circle, triangle] = random.shuffled([0, 1, 5]);
  return huntOn(openField(random, 5), 20, { square, circle, triangle });
});

const PLACINGS_IN_A_MAZE = 50;

function mazes(ghosts: number, suits: (level: PacmanLevel) => boolean): Levels {
  return levelsOf((random) => {
    for (;;) {
      const { grid } = unwrap(generatePacman({ seed: String(random.between(0, 2 ** 30)) })).level;
      const floor = [...grid.walls.keys()].filter((cell) => !grid.walls[cell]);
      for (let placing = 0; placing < PLACINGS_IN_A_MAZE; placing++) {
        const [start, ...others] = random.shuffled(floor);
        const level = pacmanLevel(grid, start, others.slice(0, ghosts));
        if (suits(level)) return { game: "pacman", level, moves: [] };
      }
    }
  });
}

/** How far a search finds each cell to be if it takes the newest cell from its queue, and not the oldest. */
function depthFirstDistances(grid: Grid, start: number): Map<number, number> {
  const distances = new Map([[start, 0]]);
  const stack = [{ cell: start, steps: 0 }];
  for (let top = stack.pop(); top; top = stack.pop()) {
    for (const direction of DIRECTIONS) {
      const cell = neighbour(grid, top.cell, direction);
      if (cell === NO_CELL || distances.has(cell)) continue;
      distances.set(cell, top.steps + 1);
      stack.push({ cell, steps: top.steps + 1 });
    }
  }
  return distances;
}

export const ONE_GHOST = mazes(1, ({ grid, start, ghosts: [ghost] }) => {
  const par = distancesFrom(grid, start)[ghost];
  return par >= 10 && depthFirstDistances(grid, start).get(ghost) !== par;
});

/** The nearest-first route, unless a tie lets two right programs take different ones. */
function onlyNearestFirst({ grid, start, ghosts }: PacmanLevel) {
  const order = [start];
  const distances: Record<number, Int32Array> = {};
  for (let [here, left] = [start, ghosts]; ; order.push(here)) {
    const from = distancesFrom(grid, here);
    distances[here] = from;
    if (left.length === 0) break;
    [here, ...left] = left.toSorted((a, b) => from[a] - from[b]);
    if (from[here] === from[left[0]]) return undefined;
  }
  const lengthOf = (cells: readonly number[]) =>
    cells.slice(1).reduce((sum, cell, index) => sum + distances[cells[index]][cell], 0);
  const turned = (from: number, to: number) =>
    order.toSpliced(from, to - from, ...order.slice(from, to).reverse());
  const length = lengthOf(order);
  const gainsByTurning = order.some((_, last) =>
    order.some((_, from) => from > 0 && from < last && lengthOf(turned(from, last + 1)) < length),
  );
  return { first: order[1], firstSteps: lengthOf(order.slice(0, 2)), length, gainsByTurning };
}

export const MANY_GHOSTS = mazes(8, () => true);

export const BETTER_BY_TURNING = mazes(8, (level) => onlyNearestFirst(level)?.gainsByTurning === true);

/** Turning a stretch round gains nothing here, and no route that begins with the closest ghost is par. */
export const BEYOND_TURNING = mazes(6, (level) => {
  const nearest = onlyNearestFirst(level);
  if (!nearest || nearest.gainsByTurning) return false;
  const others = level.ghosts.filter((cell) => cell !== nearest.first);
  const [par, onward] = [level, pacmanLevel(level.grid, nearest.first, others)].map(
    (one) => solvePacman(one).length ?? 0,
  );
  return par < nearest.firstSteps + onward;
});
