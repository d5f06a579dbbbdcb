import { mapTooLarge } from "../../../core/map-rows.ts";
import { type Failure, fail, ok, type Result, type Warned } from "../../../core/problem.ts";
import { counted, formatNumber } from "../../../core/text.ts";
import type { SavedPacman } from "../file.ts";
import { MAP_FORMAT, parsePacmanLevel } from "../level.ts";
import { regulationWarnings } from "../regulation.ts";
import { BERKELEY_ALPHABET, fromBerkeley, isBerkeley } from "./berkeley.ts";
import { fitRows } from "./fit.ts";
import { findMapLines, isBlank, linesOf, type MapLines } from "./lines.ts";
import { findOtherFormat } from "./other-formats.ts";
import { findForeignWalls, findWrongSymbol, OUR_ALPHABET } from "./symbols.ts";

/** Reads a text map or a Berkeley layout, as people really save them. */
export function readMap(text: string): Result<Warned<SavedPacman>> {
  const map = readRows(text);
  // A Moving AI map with one wall cell reads as Pacman under a title, but it never has a ghost.
  if (map.ok && map.value.level.ghosts.length > 0) return map;
  return findOtherFormat(text) ?? map;
}

function readRows(text: string): Result<Warned<SavedPacman>> {
  const all = linesOf(text);
  const found = findMapLines(all);
  const berkeley = isBerkeley(found.lines.slice(0, MAP_FORMAT.maxSide));
  const failure =
    findOversize(found) ??
    findForeignWalls(all, found) ??
    findWrongSymbol(found, berkeley ? BERKELEY_ALPHABET : OUR_ALPHABET);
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
  // Blank lines round a map of the greatest height may yet be margin.
  if (lines.length > 2 * maxSide || lines.filter((line) => !isBlank(line)).length > maxSide)
    return mapTooLarge(counted(lines.length, "row"), maxSide);
  // Room for a space between all cells, and as much again for margins.
  const [widest, longest] = [2 * maxSide, 4 * maxSide];
  const index = lines.findIndex((line) => line.length > longest || line.trim().length > widest);
  if (index < 0) return undefined;
  const [length, place] = [formatNumber(lines[index].length), { line: firstLine + index }];
  if (lines[index].trim().length > widest)
    return mapTooLarge(`a line of ${length} characters`, maxSide, place);
  const message = `This line has ${length} characters including its spaces, and the limit is ${formatNumber(longest)}. Remove the spaces around the map.`;
  return fail("line-too-long", message, place);
}
