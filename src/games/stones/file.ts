import * as v from "valibot";
import { isRecord } from "../../core/json.ts";
import { fail, ok, type Result, type Warned } from "../../core/problem.ts";
import type { Playthrough } from "../../core/rules.ts";
import {
  describeValue,
  FILE_VERSION,
  gameFields,
  parseFields,
  parseMoves,
  text,
  wholeNumber,
} from "../../core/schema.ts";
import { GREATEST_COMBINATION, LEAST_COMBINATION, type StonesLevel } from "./level.ts";
import { parseFormula } from "./puzzle/formula.ts";
import { isPuzzle, STONE_COUNT, STONE_VALUE } from "./puzzle/level.ts";
import { STONES_MOVES, type StonesMove } from "./rules.ts";

export interface StonesFile {
  readonly game: "stones";
  readonly version: 1;
  /** With `formula`, makes the level a puzzle: the values of 3 to 6 stones. */
  readonly stones?: readonly number[];
  readonly formula?: string;
  readonly combination: number;
  readonly maxMoves: number;
  readonly name?: string;
  readonly moves?: string;
}

export interface SavedStones extends Playthrough<StonesLevel, StonesMove> {
  readonly game: "stones";
}

const sharedFields = {
  maxMoves: wholeNumber(0),
  name: v.optional(text, "Player"),
  moves: v.optional(text, ""),
};

const classicSchema = gameFields("stones", {
  combination: wholeNumber(LEAST_COMBINATION, GREATEST_COMBINATION),
  ...sharedFields,
});

const puzzleSchema = gameFields("stones", {
  stones: v.custom<readonly unknown[]>(Array.isArray, "a list of numbers, such as [3, 5, 2]"),
  formula: text,
  combination: v.pipe(v.number("a whole number"), v.safeInteger("a whole number of at most 15 digits")),
  ...sharedFields,
});

type Fields = StonesLevel & { readonly moves: string };

export function parseStonesFile(data: unknown): Result<Warned<SavedStones>> {
  const isMeantAsPuzzle = isRecord(data) && (data.stones !== undefined || data.formula !== undefined);
  const file: Result<Fields> = isMeantAsPuzzle ? parsePuzzle(data) : parseFields(classicSchema, data);
  if (!file.ok) return file;
  const moves = parseMoves(file.value.moves, STONES_MOVES);
  if (!moves.ok) return moves;
  return ok({ game: "stones", level: levelFields(file.value), moves: moves.value, warnings: [] });
}

function parsePuzzle(data: unknown): Result<Fields> {
  const file = parseFields(puzzleSchema, data);
  if (!file.ok) return file;
  const stones = parseStones(file.value.stones);
  if (!stones.ok) return stones;
  const formula = parseFormula(file.value.formula, stones.value.length);
  return formula.ok ? ok({ ...file.value, stones: stones.value, formula: formula.value.text }) : formula;
}

function parseStones(values: readonly unknown[]): Result<number[]> {
  const refuse = (message: string) => fail("bad-field", message, { field: "stones" });
  if (values.length < STONE_COUNT.least || values.length > STONE_COUNT.most)
    return refuse(
      `"stones" must have ${STONE_COUNT.least} to ${STONE_COUNT.most} values, not ${values.length}.`,
    );
  const stones: number[] = [];
  for (const value of values) {
    const stone = v.safeParse(wholeNumber(STONE_VALUE.least, STONE_VALUE.most), value);
    if (!stone.success) {
      const expected = stone.issues[0].message;
      return refuse(
        `Value ${stones.length + 1} of "stones" must be ${expected}, not ${describeValue(value)}.`,
      );
    }
    stones.push(stone.output);
  }
  return ok(stones);
}

/** In the order of a file, and with no puzzle fields in a classic level. */
function levelFields(level: StonesLevel): StonesLevel {
  const { combination, maxMoves, name } = level;
  const puzzle = isPuzzle(level) && { stones: [...level.stones], formula: level.formula };
  return { ...puzzle, combination, maxMoves, name };
}

export function makeStonesFile({ level, moves }: Playthrough<StonesLevel, StonesMove>): StonesFile {
  const played = moves.length > 0 && { moves: moves.join("") };
  return { game: "stones", version: FILE_VERSION, ...levelFields(level), ...played };
}
