// A Stones puzzle in the editor. It has no grid, so it is typed rather than drawn.
import * as v from "valibot";
import { fail, type Result } from "../../core/problem.ts";
import { wholeNumber } from "../../core/schema.ts";
import { parseWholeNumber } from "../../core/text.ts";
import { parseStonesFile, type SavedStones } from "../../games/stones/file.ts";
import { parseMaxMoves } from "../../games/stones/level.ts";
import { parseFormula } from "../../games/stones/puzzle/formula.ts";
import { type Puzzle, STONE_COUNT, STONE_VALUE } from "../../games/stones/puzzle/level.ts";

export const puzzleDraftSchema = v.object({
  game: v.literal("stones"),
  stones: v.pipe(
    v.array(wholeNumber(STONE_VALUE.least, STONE_VALUE.most)),
    v.minLength(STONE_COUNT.least),
    v.maxLength(STONE_COUNT.most),
  ),
  formula: v.string(),
  combination: v.string(),
  maxMoves: v.string(),
  player: v.string(),
});

/** Its fields are as they were typed, so it need not be playable yet. */
export type PuzzleDraft = v.InferOutput<typeof puzzleDraftSchema>;

export const UNTITLED_PUZZLE = "Untitled puzzle";

export function puzzleDraftOf({ stones, formula, combination, maxMoves, name }: Puzzle): PuzzleDraft {
  return {
    game: "stones",
    stones: [...stones],
    formula,
    combination: String(combination),
    maxMoves: String(maxMoves),
    player: name,
  };
}

export const blankPuzzle = (): PuzzleDraft =>
  puzzleDraftOf({ stones: [3, 5, 2, 7], formula: "A*B+C", combination: 17, maxMoves: 50, name: "Explorer" });

/** The level, or what is wrong with the first field that has a fault. */
export function puzzleOf(draft: PuzzleDraft): Result<SavedStones> {
  const { game, stones, formula, player: name } = draft;
  const parsed = parseFormula(formula, stones.length);
  if (!parsed.ok) return parsed;
  const combination = parseWholeNumber(draft.combination.replace("−", "-"));
  if (combination === undefined)
    return fail("bad-number", "The combination must be a whole number, such as 23 or -4.", {
      field: "combination",
    });
  const maxMoves = parseMaxMoves(draft.maxMoves);
  if (maxMoves === undefined)
    return fail("bad-number", "The allowed moves must be a whole number of 0 or more.", {
      field: "maxMoves",
    });
  return parseStonesFile({ game, version: 1, stones, formula, combination, maxMoves, name });
}
