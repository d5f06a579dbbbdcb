import { mapTooLarge } from "../../../core/map-rows.ts";
import { type Failure, ok, type Result, type Warned } from "../../../core/problem.ts";
import { counted, formatNumber } from "../../../core/text.ts";
import type { SavedPacman } from "../file.ts";
import { MAP_FORMAT, parsePacmanLevel } from "../level.ts";
import { regulationWarnings } from "../regulation.ts";
import { BERKELEY_ALPHABET, fromBerkeley, isBerkeley } from "./berkeley.ts";
import { fitRows } from "./fit.ts";
import { findMapLines, type MapLines } from "./lines.ts";
import { findWrongSymbol, OUR_ALPHABET } from "./symbols.ts";

/** Reads a text map or a Berkeley layout, as people really save them. */
export function readMap(text: string): Result<Warned<SavedPacman>> {
  const found = findMapLines(text);
  const berkeley = isBerkeley(found.lines.slice(0, MAP_FORMAT.maxSide));
  const failure = findOversize(found) ?? findWrongSymbol(found, berkeley ? BERKELEY_ALPHABET : OUR_ALPHABET);
  if (failure) return failure;
  const translated = berkeley ? fromBerkeley(found) : { ...found, warnings: [] };
  const fitted = fitRows(translated);
  if (!fitted.ok) return fitted;
  const level = parsePacmanLevel(fitted.value.rows);
  if (!level.ok) return level;
  const warnings = [found, translated, fitted.value].flatMap((stage) => stage.warnings);
  return ok({
    game: "pacman",
    level: level.value,
    moves: [],
    warnings: [...warnings, ...regulationWarnings(level.value)],
  });
}

/** Refuses what no reading of the white space could bring within the limit, before any is tried. */
function findOversize({ lines, firstLine }: MapLines): Failure | undefined {
  const { maxSide } = MAP_FORMAT;
  if (lines.length > maxSide) return mapTooLarge(counted(lines.length, "row"), maxSide);
  // Room for a space between all cells, and as much again for margins.
  const index = lines.findIndex((line) => line.length > 4 * maxSide || line.trim().length > 2 * maxSide);
  if (index < 0) return undefined;
  const found = `a line of ${formatNumber(lines[index].length)} characters`;
  return mapTooLarge(found, maxSide, { line: firstLine + index });
}
