import * as v from "valibot";
import { DIFFICULTIES, type Difficulty, type Lengths, tune } from "../../core/difficulty.ts";
import { withWalls } from "../../core/grid.ts";
import { fail, ok, type Result, unwrap } from "../../core/problem.ts";
import { type Random, seededRandom } from "../../core/random.ts";
import { fields, oneOf, parseFields, text, wholeNumber } from "../../core/schema.ts";
import { TRAP_COUNT } from "./answers.ts";
import { emptyField, type Field, freeCells, scatter, USUAL_FIELD } from "./field.ts";
import type { SavedHunt } from "./file.ts";
import {
  type HuntSetUp,
  huntLevel,
  LEVEL_NUMBERS,
  type LevelNumber,
  LIMITS,
  STEPS_PER_SECOND,
} from "./level.ts";
import { nearestRun } from "./nearest.ts";
import { huntRules } from "./rules.ts";
import { quickPlan } from "./solve.ts";
import { byType, countByType, DEFAULT_SCORES } from "./treasure.ts";

export interface HuntRequest {
  readonly seed: string;
  /** 1 when left out. */
  readonly level?: LevelNumber;
  /** 9 when left out. */
  readonly treasures?: number;
  /** 1 when left out. */
  readonly robots?: number;
  /** Any when left out. */
  readonly difficulty?: Difficulty;
}

const FIELDS_TRIED = 60;
const WALL_COUNT = 5;
/** The time limit leaves this much over what `nearest` needs, before it is rounded up to 5 seconds. */
const SPARE_SECONDS = 2;

const schema = fields({
  seed: text,
  level: v.optional(oneOf(LEVEL_NUMBERS), 1),
  treasures: v.optional(wholeNumber(LIMITS.treasures.least, LIMITS.treasures.most), 9),
  robots: v.optional(wholeNumber(LIMITS.robots.least, LIMITS.robots.most), 1),
  difficulty: v.optional(oneOf(DIFFICULTIES)),
});

/** A hunt with a proven par, whose wishlist both strategies meet in its time. */
export function generateHunt(request: HuntRequest): Result<SavedHunt> {
  const parsed = parseFields(schema, request);
  if (!parsed.ok) return parsed;
  const { seed, level: number, treasures, robots, difficulty } = parsed.value;
  if (difficulty && difficulty !== "easy" && treasures + robots < 4) {
    const reason = `With 2 treasures and 1 robot, the nearest-first route is always par, so no hunt is ${difficulty}. Ask for more treasures.`;
    return fail("impossible-request", reason, { field: "difficulty" });
  }
  const random = seededRandom(`hunt:${seed}`);
  for (let attempt = 0; attempt < FIELDS_TRIED; attempt++) {
    const traps = number === 3 ? TRAP_COUNT.usual : 0;
    const field = scatter(walledField(random), { treasures, robots, traps }, random);
    const found = tune(difficulty, {
      first: setUpOn(field, number, random),
      vary: (setUp) => moveTreasure(setUp, random),
      measure,
      tries: 30,
    });
    const lengths = found && measure(found);
    if (!lengths) continue;
    const seconds = 5 * Math.ceil((lengths.nearest / STEPS_PER_SECOND + SPARE_SECONDS) / 5);
    return ok({ game: "hunt", level: unwrap(huntLevel({ ...found, seconds })), moves: [] });
  }
  return fail(
    "impossible-request",
    "No hunt was found for these options. Try more treasures or another difficulty.",
  );
}

/** A few short straight walls, clear of the edge. */
function walledField(random: Random): Field {
  const { rows, columns } = USUAL_FIELD;
  const field = emptyField(rows, columns);
  const cells = Array.from({ length: WALL_COUNT }, () => {
    const length = random.between(3, 6);
    const [height, width] = random.between(0, 1) ? [length, 1] : [1, length];
    const first = random.between(1, rows - 1 - height) * columns + random.between(1, columns - 1 - width);
    return Array.from({ length }, (_, index) => first + index * (height > 1 ? columns : 1));
  });
  return { ...field, grid: withWalls(field.grid, cells.flat()) };
}

function setUpOn(field: Field, number: LevelNumber, random: Random): HuntSetUp {
  const placed = countByType(field.treasures);
  const wishlist = byType((type) => random.between(Math.ceil(placed[type] / 2), placed[type]));
  return {
    ...field,
    number,
    seconds: LIMITS.seconds.most,
    sort: "descending",
    scores: DEFAULT_SCORES,
    wishlist,
  };
}

function moveTreasure(setUp: HuntSetUp, random: Random): HuntSetUp {
  const moved = random.pick(setUp.treasures);
  const cell = random.pick(freeCells(setUp));
  return {
    ...setUp,
    treasures: setUp.treasures.map((other) => (other === moved ? { ...other, cell } : other)),
  };
}

function measure(setUp: HuntSetUp): Lengths | undefined {
  const checked = huntLevel(setUp);
  if (!checked.ok) return undefined;
  const level = checked.value;
  const { end } = nearestRun(level);
  if (level.reachable.size < level.treasures.length || huntRules.outcome(level, end) !== "complete")
    return undefined;
  // Only a quick proof counts: there are many fields to try, and a seed must keep its level.
  const plan = quickPlan(level);
  return plan.status === "optimal" ? { nearest: end.step, par: plan.length } : undefined;
}
