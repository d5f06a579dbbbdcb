import {
  DIRECTIONS,
  type Direction,
  isOnBorder,
  NO_CELL,
  neighbour,
  positionOf,
  straightLineSquared,
} from "../../../core/grid.ts";
import { unwrap } from "../../../core/problem.ts";
import { type Random, seededRandom } from "../../../core/random.ts";
import { generatePacman } from "../../../games/pacman/generate.ts";
import { type PacmanLevel, pacmanLevel } from "../../../games/pacman/level.ts";
import { REGULATION } from "../../../games/pacman/regulation.ts";
import { COURSE, COURSE_BACK, withCornerGhosts, withWinningCourse } from "./course.ts";
import type { OwnMap } from "./own-maps.ts";
import { withRevealingGhosts } from "./revealing-ghosts.ts";

/** A map and the menu's keys to press on it. */
export interface Plan {
  readonly level: PacmanLevel;
  readonly keys: string;
  /** What the map's file holds by the time S is pressed. */
  readonly edited?: PacmanLevel;
  /** After how many keys the game is won. */
  readonly winsAfter?: number;
}

const OPPOSITE = { U: "D", D: "U", L: "R", R: "L" } as const;
/** By how much one map is larger. The others are alike, so that a program with fixed arrays fails one check only. */
const LARGER = { rows: 1, columns: 5 };
/** The student's own size is copied within these bounds: no plan fits a smaller map, and a larger takes long. */
const SIDES = { least: 8, most: 60 };
/** Most maps have a start that suits a plan, so this many in a row without one would be a bug. */
const MOST_MAPS = 200;
/** A small map may have no way to every kind of wall. */
const MOST_PARTIAL_TOURS = 100;
/** A small map may have no room to arrange its ghosts. */
const MOST_ARRANGED_MAPS = 150;

/** Makes the plans. Each puts Pacman where it needs the fewest other things to work. */
export class Planner {
  readonly shape: { readonly rows: number; readonly columns: number; readonly ghosts: number };
  /** Another number of ghosts that the program has to cope with, unless all of the student's maps have the same. */
  readonly otherGhosts: number | undefined;

  /** The maps are shaped like the student's own, which the program is known to read. */
  constructor(
    private readonly seed: string,
    own: readonly OwnMap[] = [],
  ) {
    const fits = (side: number) => Number.isInteger(side) && side >= SIDES.least && side <= SIDES.most;
    const model = own.find(({ rows, columns }) => fits(rows) && fits(columns));
    const { leastSide, leastGhosts, mostGhosts } = REGULATION;
    const isRegulation = (count: number) => count >= leastGhosts && count <= mostGhosts;
    const counts = [...(model ? [model] : []), ...own].map(({ ghosts }) => ghosts).filter(isRegulation);
    const [ghosts, ...others] = new Set(counts.length > 0 ? counts : [leastGhosts, mostGhosts]);
    this.otherGhosts = others.at(0);
    this.shape = { rows: model?.rows ?? leastSide, columns: model?.columns ?? leastSide, ghosts };
  }

  /** P again and again, then a step along each axis. */
  firstGame(): Plan {
    const keysFor = (level: PacmanLevel, random: Random) => {
      const { row, column } = positionOf(level.grid, level.start);
      const [across, along] = [random.pick(["L", "R"] as const), random.pick(["U", "D"] as const)];
      const isClear = [across, along].every((direction) => lane(level, level.start, direction).steps > 0);
      // Rulers and counters print neighbouring numbers, which must not pass for his position.
      return isClear && Math.abs(row - column) > 1 ? `PP${across}${OPPOSITE[across]}${along}` : undefined;
    };
    return this.search("look", keysFor, { arrange: withRevealingGhosts });
  }

  /** Straight on, up to the border. */
  straight(direction: Direction): Plan {
    return this.search(direction, (level) => keysToBorder(level, direction));
  }

  /** On a larger map, right up to the border and a step to another row, as far as these directions allow. */
  larger(directions: readonly Direction[]): Plan {
    const vertical = directions.filter((direction) => direction === "U" || direction === "D");
    const keysFor = (level: PacmanLevel) => {
      const keys = keysToBorder(level, "R");
      if (!keys || vertical.length === 0) return keys;
      // Where a position is one address, only a change of row uses the map's width.
      const { end } = lane(level, level.start, "R");
      const turn = vertical.find((direction) => lane(level, end, direction).steps > 0);
      return turn && keys + turn;
    };
    const plan = this.search("R", keysFor, { isWide: true });
    return directions.includes("R") ? plan : { ...plan, keys: "" };
  }

  /** Into the border and into an inner wall, in each of these directions as far as they lead there. */
  walls(directions: readonly Direction[]): Plan {
    let partialTours = 0;
    return this.search("walls", (level, random) => {
      const [stops, met] = [new Set<string>(), new Set<string>()];
      let [keys, cell] = ["", level.start];
      for (const direction of random.shuffled(directions)) {
        const { steps, stop, end } = lane(level, cell, direction);
        keys += direction.repeat(steps + 1);
        stops.add(stop);
        met.add(direction + stop);
        cell = end;
      }
      const isVaried = stops.has("wall") && (stops.has("border") || directions.length === 1);
      if (!isVaried || stops.has("ghost") || keys.length >= 16) return undefined;
      // Each direction often has its own copy of the test for a wall, and its own for the border.
      for (;;) {
        const next = nearestNewWall(level, cell, directions, met);
        if (!next) break;
        keys += next.keys;
        cell = next.cell;
        met.add(next.kind);
      }
      // Ghosts may stand in the way. With every direction at hand, another start may do better.
      const isPartial = directions.length === DIRECTIONS.length && met.size < 2 * directions.length;
      if (isPartial && partialTours++ < MOST_PARTIAL_TOURS) return undefined;
      // A last step shows that the program still knows where he is.
      return keys + (directions.find((direction) => lane(level, cell, direction).steps > 0) ?? "");
    });
  }

  /** On to a ghost and back, along an axis that works both ways. */
  touch(directions: readonly Direction[]): Plan {
    const both = directions.filter((direction) => directions.includes(OPPOSITE[direction]));
    const [toward] = both.length > 0 ? both : directions;
    return this.search("touch", ({ grid, start, ghostIndex }) =>
      ghostIndex.has(neighbour(grid, start, toward)) ? toward + OPPOSITE[toward] : undefined,
    );
  }

  /** On to a ghost and off it in every direction, then back and forth over the de-ghosts. */
  corners(): Plan {
    const level = withCornerGhosts(this.generate(0), this.randomFor("corners"));
    return { level, keys: COURSE + COURSE_BACK + COURSE };
  }

  /** Over every ghost and no de-ghost. The first step touches one. */
  win(ghosts = this.shape.ghosts): Plan {
    return { level: withWinningCourse(this.generate(0, { ghosts }), this.randomFor("win")), keys: COURSE };
  }

  private randomFor(purpose: string): Random {
    return seededRandom(`mark pacman ${purpose} ${this.seed}`);
  }

  private generate(attempt: number, changes: Partial<Planner["shape"]> = {}): PacmanLevel {
    return unwrap(generatePacman({ seed: `mark ${this.seed} ${attempt}`, ...this.shape, ...changes })).level;
  }

  private search(
    purpose: string,
    keysFor: (level: PacmanLevel, random: Random) => string | undefined,
    { isWide = false, arrange }: { isWide?: boolean; arrange?: typeof withRevealingGhosts } = {},
  ): Plan {
    const random = this.randomFor(purpose);
    for (let attempt = 0; attempt < MOST_MAPS; attempt++) {
      const { rows, columns } = this.shape;
      const larger = isWide ? { rows: rows + LARGER.rows, columns: columns + LARGER.columns } : {};
      const { grid, ghosts, ghostIndex } = this.generate(attempt, larger);
      for (const start of random.shuffled(grid.walls.keys())) {
        if (grid.walls[start] || ghostIndex.has(start)) continue;
        const plain = pacmanLevel(grid, start, ghosts);
        const level = arrange && attempt < MOST_ARRANGED_MAPS ? arrange(plain, random) : plain;
        const keys = level && keysFor(level, random);
        if (level && keys) return { level, keys };
      }
    }
    throw new RangeError(`No map suits the plan "${purpose}".`);
  }
}

/** The same map with Pacman far from where he was, as after an edit to its file. */
export function withOtherStart({ grid, start, ghosts, ghostIndex }: PacmanLevel): PacmanLevel {
  const floor = [...grid.walls.keys()].filter((cell) => !grid.walls[cell] && !ghostIndex.has(cell));
  const distance = (cell: number) => straightLineSquared(grid, start, cell);
  const farthest = floor.reduce((far, cell) => (distance(cell) > distance(far) ? cell : far));
  return pacmanLevel(grid, farthest, ghosts);
}

/** A few steps over plain floor that end at the border, if the start allows them. */
function keysToBorder(level: PacmanLevel, direction: Direction): string | undefined {
  const { steps, stop } = lane(level, level.start, direction);
  return steps > 1 && steps < 5 && stop === "border" ? direction.repeat(steps) : undefined;
}

/** The shortest way over plain floor into a wall of a kind not yet `met`, such as the border when going up. */
function nearestNewWall(
  level: PacmanLevel,
  from: number,
  directions: readonly Direction[],
  met: ReadonlySet<string>,
) {
  const routes = new Map([[from, ""]]);
  for (const [cell, route] of routes) {
    for (const direction of directions) {
      const { steps, stop } = lane(level, cell, direction);
      const [keys, kind] = [route + direction, direction + stop];
      const next = neighbour(level.grid, cell, direction);
      if (steps === 0 && stop !== "ghost" && !met.has(kind)) return { keys, cell, kind };
      if (steps > 0 && !routes.has(next)) routes.set(next, keys);
    }
  }
  return undefined;
}

/** How far plain floor leads in one direction, and what ends it. */
function lane({ grid, ghostIndex }: PacmanLevel, from: number, direction: Direction) {
  for (let [end, steps] = [from, 0]; ; steps++) {
    const next = neighbour(grid, end, direction);
    if (ghostIndex.has(next)) return { steps, end, stop: "ghost" };
    if (next === NO_CELL) {
      const wall = neighbour({ ...grid, walls: new Uint8Array(grid.walls.length) }, end, direction);
      return { steps, end, stop: isOnBorder(grid, wall) ? "border" : "wall" };
    }
    end = next;
  }
}
