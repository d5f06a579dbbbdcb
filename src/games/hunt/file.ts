import * as v from "valibot";
import { fail, ok, type Problem, type Result, type Warned } from "../../core/problem.ts";
import type { Playthrough } from "../../core/rules.ts";
import {
  FILE_VERSION,
  fields,
  gameFields,
  oneOf,
  parseFields,
  parseMoves,
  textList,
  wholeNumber,
} from "../../core/schema.ts";
import { counted } from "../../core/text.ts";
import { describeUnreachable, drawField, parseField } from "./field.ts";
import { type HuntLevel, huntLevel, LEVEL_NUMBERS, LIMITS } from "./level.ts";
import { type HuntMove, ROBOT_MOVES, type RobotMove } from "./rules.ts";
import { SORT_ORDERS, type SortOrder } from "./sort.ts";
import { type ByType, byType, DEFAULT_SCORES, TREASURE_TYPES } from "./treasure.ts";

export interface HuntFile {
  readonly game: "hunt";
  readonly version: 1;
  readonly level: 1 | 2 | 3;
  readonly seconds: number;
  readonly sort?: SortOrder;
  readonly map: readonly string[];
  readonly scores?: Partial<ByType>;
  readonly wishlist?: Partial<ByType>;
  /** One string for each robot, with one character for each step. */
  readonly moves?: readonly string[];
}

export interface SavedHunt extends Playthrough<HuntLevel, HuntMove> {
  readonly game: "hunt";
}

const score = wholeNumber(LIMITS.score.least, LIMITS.score.most);

const schema = gameFields("hunt", {
  level: oneOf(LEVEL_NUMBERS),
  seconds: wholeNumber(LIMITS.seconds.least, LIMITS.seconds.most),
  sort: v.optional(oneOf(SORT_ORDERS), "descending"),
  map: textList,
  scores: v.optional(fields(byType((type) => v.optional(score, DEFAULT_SCORES[type]))), {}),
  wishlist: v.optional(fields(byType(() => v.optional(wholeNumber(0), 0))), {}),
  moves: v.optional(textList, []),
});

export function parseHuntFile(data: unknown): Result<Warned<SavedHunt>> {
  const file = parseFields(schema, data);
  if (!file.ok) return file;
  const field = parseField(file.value.map);
  if (!field.ok) return field;
  const { level: number, seconds, sort, scores, wishlist } = file.value;
  const level = huntLevel({ ...field.value, number, seconds, sort, scores, wishlist });
  if (!level.ok) return level;
  const moves = parseHuntMoves(file.value.moves, level.value.robots.length);
  if (!moves.ok) return moves;
  return ok({
    game: "hunt",
    level: level.value,
    moves: moves.value,
    warnings: warningsOf(level.value, wishlist),
  });
}

export function makeHuntFile({ level, moves }: Playthrough<HuntLevel, HuntMove>): HuntFile {
  return {
    game: "hunt",
    version: FILE_VERSION,
    level: level.number,
    seconds: level.seconds,
    sort: level.sort,
    map: drawField(level),
    scores: level.scores,
    ...(level.number > 1 && { wishlist: level.wishlist }),
    ...(moves.length > 0 && { moves: movesByRobot(level, moves) }),
  };
}

export function movesByRobot(level: HuntLevel, moves: readonly HuntMove[]): string[] {
  return level.robots.map((_, robot) => moves.map((move) => move[robot]).join(""));
}

function parseHuntMoves(words: readonly string[], robots: number): Result<HuntMove[]> {
  if (words.length === 0) return ok([]);
  const place = { field: "moves" };
  if (words.length !== robots) {
    const message = `"moves" has ${counted(words.length, "string")} for ${counted(robots, "robot")}; each robot needs one.`;
    return fail("bad-field", message, place);
  }
  const byRobot: RobotMove[][] = [];
  for (const word of words) {
    const moves = parseMoves(word, ROBOT_MOVES);
    if (!moves.ok) return moves;
    byRobot.push(moves.value);
  }
  if (words.some((word) => word.length !== words[0].length)) {
    const lengths = words.map((word) => word.length).join(" and ");
    return fail(
      "bad-field",
      `The robots have ${lengths} moves. Add a dot (a wait) to the shorter string for each missing move.`,
      place,
    );
  }
  return ok(byRobot[0].map((_, step) => byRobot.map((moves) => moves[step]).join("")));
}

function warningsOf(level: HuntLevel, asked: ByType): Problem[] {
  const warnings: Problem[] = level.treasures
    .filter((treasure) => !level.reachable.has(treasure))
    .map((treasure) => ({
      code: "unreachable-treasure",
      message: describeUnreachable(level.grid, treasure),
    }));
  const asksForSome = TREASURE_TYPES.some((type) => asked[type] > 0);
  if (asksForSome && TREASURE_TYPES.some((type) => asked[type] !== level.wishlist[type])) {
    warnings.push({
      code: "wishlist-ignored",
      message: "On Level 1 the robots collect every treasure, so the wishlist is ignored.",
    });
  }
  return warnings;
}
