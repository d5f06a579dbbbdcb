import * as v from "valibot";
import { DIFFICULTIES, type Difficulty, difficultyOf } from "../../../core/difficulty.ts";
import { fail, ok, type Result, unwrap } from "../../../core/problem.ts";
import { type Random, seededRandom } from "../../../core/random.ts";
import { fields, oneOf, parseFields, text, wholeNumber } from "../../../core/schema.ts";
import type { SavedStones } from "../file.ts";
import { type Answer, answersByValue, nearestAnswer, shortestAnswer } from "./answers.ts";
import { parseFormula } from "./formula.ts";
import { STONE_COUNT, STONE_VALUE } from "./level.ts";

export interface StonesRequest {
  readonly seed: string;
  /** How many stones there are. Left out, a harder puzzle has more. */
  readonly stones?: number;
  /** Chosen by the seed when left out. */
  readonly formula?: string;
  /** Any when left out. */
  readonly difficulty?: Difficulty;
}

const schema = fields({
  seed: text,
  stones: v.optional(wholeNumber(STONE_COUNT.least, STONE_COUNT.most)),
  formula: v.optional(text),
  difficulty: v.optional(oneOf(DIFFICULTIES)),
});

// A seed must keep its puzzle, so these lists never change.
const TWO = ["A+B", "A-B", "A*B"];
const THREE = ["A*B+C", "A*B-C", "(A+B)*C", "(A-B)*C", "A+B*C", "A*(B+C)", "A*(B-C)", "A+B-C"];
const FOUR = ["(A+B)*C-D", "A*B-C*D", "A*B+C*D", "(A+B)*(C-D)", "(A-B)*C+D", "A*B+C-D", "A*(B+C)-D"];

const SHAPES: Readonly<Record<Difficulty, { counts: readonly number[]; formulas: readonly string[] }>> = {
  easy: { counts: [3, 4], formulas: [...TWO, ...THREE] },
  medium: { counts: [4, 5], formulas: THREE },
  hard: { counts: [5, 6], formulas: FOUR },
};

const VALUES = Array.from({ length: STONE_VALUE.most }, (_, index) => index + 1);
/** Small enough to work out in one's head. */
const LARGEST_COMBINATION = 99;
const TRIES = 500;

/** A puzzle with moves enough for any of its answers. */
export function generateStones(request: StonesRequest): Result<SavedStones> {
  const parsed = parseFields(schema, request);
  if (!parsed.ok) return parsed;
  const { seed, stones: count, formula: written, difficulty } = parsed.value;
  const given = written === undefined ? ok(undefined) : parseFormula(written, count);
  if (!given.ok) return given;
  const random = seededRandom(`stones:${seed}`);
  const shape = difficulty ?? random.pick(DIFFICULTIES);
  for (let tried = 0; tried < TRIES; tried++) {
    // A stone to spare gives the player something to choose.
    const fewest = Math.min((given.value?.size ?? 0) + 1, STONE_COUNT.most);
    const stones = random
      .shuffled(VALUES)
      .slice(0, count ?? Math.max(random.pick(SHAPES[shape].counts), fewest));
    const formula = given.value ?? formulaFor(stones.length, shape, random);
    const fitting = [...answersByValue(stones, formula)].filter(
      ([value, answers]) =>
        (given.value || (value > 0 && value <= LARGEST_COMBINATION)) &&
        (!difficulty || isOf(difficulty, answers)),
    );
    if (fitting.length === 0) continue;
    const [combination, answers] = random.pick(fitting);
    const level = {
      stones,
      formula: formula.text,
      combination,
      maxMoves: movesFor(answers),
      name: "Explorer",
    };
    return ok({ game: "stones", level, moves: [] });
  }
  const message = `Found no ${shape} puzzle of this kind. Try more stones, another formula or another difficulty.`;
  return fail("impossible-request", message, { field: "difficulty" });
}

function formulaFor(count: number, difficulty: Difficulty, random: Random) {
  // Where every stone is needed, nearest-first is always par. So a harder puzzle leaves one to spare.
  const { formulas, counts } = SHAPES[difficulty];
  const shorter = count === STONE_COUNT.least ? TWO : THREE;
  return unwrap(parseFormula(random.pick(count >= counts[0] ? formulas : shorter)));
}

/** In a hard puzzle, the first answer that one finds by reading the stones from the left is not par either. */
function isOf(difficulty: Difficulty, answers: readonly Answer[]): boolean {
  const par = shortestAnswer(answers).moves.length;
  if (difficultyOf({ nearest: nearestAnswer(answers).moves.length, par }) !== difficulty) return false;
  return difficulty !== "hard" || answers[0].moves.length > par;
}

/** Twice the longest answer, so that a wrong order can be put right. */
function movesFor(answers: readonly Answer[]): number {
  return 5 * Math.ceil((2 * Math.max(...answers.map(({ moves }) => moves.length))) / 5);
}
