import * as v from "valibot";
import { DIRECTIONS, type Direction } from "../../core/grid.ts";
import { ok, type Result, type Warned } from "../../core/problem.ts";
import type { Playthrough } from "../../core/rules.ts";
import { FILE_VERSION, gameFields, parseFields, parseMoves, text, textList } from "../../core/schema.ts";
import { type PacmanLevel, parsePacmanLevel } from "./level.ts";
import { regulationWarnings } from "./regulation.ts";
import { drawMap } from "./text.ts";

export interface PacmanFile {
  readonly game: "pacman";
  readonly version: 1;
  readonly map: readonly string[];
  readonly moves?: string;
}

export interface SavedPacman extends Playthrough<PacmanLevel, Direction> {
  readonly game: "pacman";
}

const schema = gameFields("pacman", { map: textList, moves: v.optional(text, "") });

export function parsePacmanFile(data: unknown): Result<Warned<SavedPacman>> {
  const file = parseFields(schema, data);
  if (!file.ok) return file;
  const moves = parseMoves(file.value.moves, DIRECTIONS);
  if (!moves.ok) return moves;
  const level = parsePacmanLevel(file.value.map);
  if (!level.ok) return level;
  const warnings = regulationWarnings(level.value);
  return ok({ game: "pacman", level: level.value, moves: moves.value, warnings });
}

export function makePacmanFile({ level, moves }: Playthrough<PacmanLevel, Direction>): PacmanFile {
  const played = moves.length > 0 && { moves: moves.join("") };
  return { game: "pacman", version: FILE_VERSION, map: drawMap(level), ...played };
}
