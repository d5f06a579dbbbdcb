import * as v from "valibot";
import { ok, type Result, type Warned } from "../../core/problem.ts";
import type { Playthrough } from "../../core/rules.ts";
import { FILE_VERSION, gameFields, parseFields, parseMoves, text, wholeNumber } from "../../core/schema.ts";
import { GREATEST_COMBINATION, LEAST_COMBINATION, type StonesLevel } from "./level.ts";
import { STONES_MOVES, type StonesMove } from "./rules.ts";

export interface StonesFile {
  readonly game: "stones";
  readonly version: 1;
  readonly combination: number;
  readonly maxMoves: number;
  readonly name?: string;
  readonly moves?: string;
}

export interface SavedStones extends Playthrough<StonesLevel, StonesMove> {
  readonly game: "stones";
}

const schema = gameFields("stones", {
  combination: wholeNumber(LEAST_COMBINATION, GREATEST_COMBINATION),
  maxMoves: wholeNumber(0),
  name: v.optional(text, "Player"),
  moves: v.optional(text, ""),
});

export function parseStonesFile(data: unknown): Result<Warned<SavedStones>> {
  const file = parseFields(schema, data);
  if (!file.ok) return file;
  const moves = parseMoves(file.value.moves, STONES_MOVES);
  if (!moves.ok) return moves;
  const { combination, maxMoves, name } = file.value;
  return ok({ game: "stones", level: { combination, maxMoves, name }, moves: moves.value, warnings: [] });
}

export function makeStonesFile({ level, moves }: Playthrough<StonesLevel, StonesMove>): StonesFile {
  const { combination, maxMoves, name } = level;
  const played = moves.length > 0 && { moves: moves.join("") };
  return { game: "stones", version: FILE_VERSION, combination, maxMoves, name, ...played };
}
