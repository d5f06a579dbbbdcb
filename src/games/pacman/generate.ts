import * as v from "valibot";
import { DIFFICULTIES, type Difficulty, type Lengths, tune } from "../../core/difficulty.ts";
import { type Grid, isDirection } from "../../core/grid.ts";
import { type Failure, fail, ok, type Result } from "../../core/problem.ts";
import { type Random, seededRandom } from "../../core/random.ts";
import { fields, oneOf, parseFields, text, wholeNumber } from "../../core/schema.ts";
import { counted, formatNumber } from "../../core/text.ts";
import { shortestWalk } from "../../routing/shortest-walk.ts";
import type { SavedPacman } from "./file.ts";
import { digLayout, floorCells, STYLES, type Style } from "./layouts.ts";
import { MAP_FORMAT, MAX_GHOSTS, type PacmanLevel, pacmanLevel } from "./level.ts";
import { REGULATION } from "./regulation.ts";
import { nearestFirstRoute } from "./solve.ts";
import { routeCells } from "./text.ts";

export interface PacmanRequest {
  readonly seed: string;
  /** 12 when left out. */
  readonly rows?: number;
  readonly columns?: number;
  /** 6 to 8 when left out. */
  readonly ghosts?: number;
  readonly style?: Style;
  /** Any when left out. */
  readonly difficulty?: Difficulty;
}

/** A difficulty is measured against a proven par, which takes many proofs. */
const MEASURED = { mostGhosts: 100, mostSide: 200 } as const;
/** More ghosts than this are strung along the shortest route through these, which leaves par as it is. */
const FREELY_PLACED_GHOSTS = 12;
const LAYOUTS_TRIED = 40;

const side = v.optional(wholeNumber(3, MAP_FORMAT.maxSide), REGULATION.leastSide);
const schema = fields({
  seed: text,
  rows: side,
  columns: side,
  ghosts: v.optional(wholeNumber(1, MAX_GHOSTS)),
  style: v.optional(oneOf(STYLES), "maze"),
  difficulty: v.optional(oneOf(DIFFICULTIES)),
});

export function generatePacman(request: PacmanRequest): Result<SavedPacman> {
  const parsed = parseFields(schema, request);
  if (!parsed.ok) return parsed;
  const { seed, rows, columns, style, difficulty } = parsed.value;
  const random = seededRandom(`pacman:${seed}`);
  const room = (rows - 2) * (columns - 2) - 1;
  const usual = random.between(REGULATION.leastGhosts, REGULATION.mostGhosts);
  const ghosts = parsed.value.ghosts ?? Math.max(1, Math.min(usual, room));
  const impossible = findImpossible(rows, columns, ghosts, room, difficulty);
  if (impossible) return impossible;

  for (let attempt = 0; attempt < LAYOUTS_TRIED; attempt++) {
    const grid = digLayout(style, rows, columns, ghosts + 1, random);
    // A crowded map needs a longer route to string its ghosts along, so each attempt places more of them freely.
    const free = difficulty ? Math.min(ghosts, FREELY_PLACED_GHOSTS + Math.max(0, attempt - 10)) : ghosts;
    const base = placeFreely(grid, free, difficulty, random);
    const level = base && free < ghosts ? placeAlongRoute(base, ghosts - free, difficulty, random) : base;
    if (level) return ok({ game: "pacman", level, moves: [] });
  }
  const wanted = `${difficulty} ${rows} × ${columns} map with ${counted(ghosts, "ghost")}`;
  return fail("impossible-request", `Found no ${wanted}. Try a larger map or another difficulty.`);
}

function findImpossible(
  rows: number,
  columns: number,
  ghosts: number,
  room: number,
  difficulty?: Difficulty,
): Failure | undefined {
  const refuse = (field: string, reason: string) => fail("impossible-request", reason, { field });
  if (ghosts > room) {
    return refuse(
      "ghosts",
      `A ${rows} × ${columns} map has room for ${counted(room, "ghost")}, not ${formatNumber(ghosts)}.`,
    );
  }
  if (!difficulty) return undefined;
  if (difficulty !== "easy" && ghosts < 3) {
    return refuse(
      "difficulty",
      `With fewer than 3 ghosts, the nearest-first route is always par, so no map is ${difficulty}. Ask for more ghosts.`,
    );
  }
  const { mostGhosts, mostSide } = MEASURED;
  if (ghosts > mostGhosts || Math.max(rows, columns) > mostSide) {
    const limit = `${mostSide} × ${mostSide} cells and ${mostGhosts} ghosts`;
    return refuse(
      "difficulty",
      `A difficulty can be measured up to ${limit}. Leave it out for a larger map.`,
    );
  }
  return undefined;
}

function placeFreely(grid: Grid, count: number, difficulty: Difficulty | undefined, random: Random) {
  const floor = random.shuffled(floorCells(grid));
  const levelOf = ([start, ...ghosts]: readonly number[]) => pacmanLevel(grid, start, ghosts);
  const first = floor.slice(0, count + 1);
  if (!difficulty) return levelOf(first);
  const cells = tune(difficulty, {
    first,
    vary: (cells) => moveOne(cells, floor, random),
    measure: (cells) => measure(levelOf(cells)),
    tries: count > FREELY_PLACED_GHOSTS ? 10 : 40,
  });
  return cells && levelOf(cells);
}

function placeAlongRoute(
  base: PacmanLevel,
  count: number,
  difficulty: Difficulty | undefined,
  random: Random,
) {
  const route = provenRoute(base);
  if (route === undefined) return undefined;
  const passed = new Set(routeCells(base, [...route].filter(isDirection)));
  const free = random.shuffled(
    [...passed].filter((cell) => cell !== base.start && !base.ghostIndex.has(cell)),
  );
  if (free.length < count) return undefined;
  const levelOf = (added: readonly number[]) =>
    pacmanLevel(base.grid, base.start, [...base.ghosts, ...added]);
  const added = tune(difficulty, {
    first: free.slice(0, count),
    vary: (cells) => moveOne(cells, free, random),
    measure: (cells) => ({ nearest: nearestFirstRoute(levelOf(cells)).length, par: route.length }),
    tries: 200,
  });
  return added && levelOf(added);
}

/** Moves one piece to any of the `places`, changing places with a piece that is there. */
function moveOne(cells: readonly number[], places: readonly number[], random: Random): number[] {
  const [from, to] = [random.pick(cells), random.pick(places)];
  return cells.map((cell) => (cell === from ? to : cell === to ? from : cell));
}

function measure(level: PacmanLevel): Lengths | undefined {
  const route = provenRoute(level);
  return route === undefined ? undefined : { nearest: nearestFirstRoute(level).length, par: route.length };
}

/** The search asks whether to stop after fixed amounts of work, so counting the questions needs no clock. */
function provenRoute({ grid, start, ghosts }: PacmanLevel): string | undefined {
  let questions = 0;
  const { moves, bound } = shortestWalk(
    { grid, start, targets: ghosts },
    { shouldStop: () => ++questions > 100 },
  );
  return bound === moves.length ? moves : undefined;
}
