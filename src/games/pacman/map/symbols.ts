// Checks the symbols on the lines as they were saved, so that a column is the one that an editor shows.
import { unknownSymbol } from "../../../core/map-rows.ts";
import { type Failure, fail, type Place } from "../../../core/problem.ts";
import { quote } from "../../../core/text.ts";
import { DEGHOST, MAP_FORMAT, PACMAN } from "../level.ts";
import { indentOf, isBlank, type MapLines } from "./lines.ts";

export interface Alphabet {
  readonly pacman: string;
  readonly foreign: RegExp;
  readonly legend: string;
}

export const OUR_ALPHABET: Alphabet = { pacman: PACMAN, foreign: /[^*@$#. \t]/, legend: MAP_FORMAT.legend };

export function countOf(lines: readonly string[], symbols: RegExp): number {
  return lines.reduce((count, line) => count + line.length - line.replace(symbols, "").length, 0);
}

export function findWrongSymbol({ lines, firstLine }: MapLines, alphabet: Alphabet): Failure | undefined {
  if (hasHashWalls(lines)) {
    const place = { line: firstLine, column: indentOf(lines[0]) + 1 };
    return fail("hash-walls", "The walls are drawn with #, which means a de-ghost. Use * for walls.", place);
  }
  const { pacman, foreign, legend } = alphabet;
  // Our pieces between Berkeley's walls: it is the walls that are wrong.
  if (!lines.some((line) => line.includes(pacman)) && lines.some((line) => line.includes(PACMAN))) {
    const index = lines.findIndex((line) => line.includes("%"));
    return foreignWalls("%", { line: firstLine + index, column: lines[index].indexOf("%") + 1 });
  }
  const wallRow = lines.findIndex((line) => /^\s*@{3,}\s*$/.test(line));
  if (wallRow >= 0)
    return foreignWalls(PACMAN, { line: firstLine + wallRow, column: indentOf(lines[wallRow]) + 1 });
  let first: Place | undefined;
  for (const [index, symbols] of lines.entries()) {
    const line = firstLine + index;
    const wrong = symbols.search(foreign);
    if (wrong >= 0) {
      return fail("unknown-symbol", unknownSymbol(symbols.slice(wrong), legend), { line, column: wrong + 1 });
    }
    for (let at = symbols.indexOf(pacman); at >= 0; at = symbols.indexOf(pacman, at + 1)) {
      const place = { line, column: at + 1 };
      if (first) {
        const other = `line ${first.line}, column ${first.column}`;
        return fail(
          "several-pacmen",
          `This is a second ${pacman}. The first is at ${other}. A map has exactly one Pacman, so remove the others.`,
          place,
        );
      }
      first = place;
    }
  }
  return first
    ? undefined
    : fail("no-pacman", `The map has no ${pacman} for Pacman. Add one where he starts.`);
}

/** A few de-ghosts on the edge of an open map are not a wall: that takes a whole row of them and most of the sides. */
function hasHashWalls(lines: readonly string[]): boolean {
  const rows = lines.map((line) => line.trim());
  const walled = rows.filter((row) => row.startsWith(DEGHOST) && row.endsWith(DEGHOST));
  const hasWholeRow = rows.some((row) => /^(#{3,}|#( #){2,})$/.test(row));
  return rows.length >= 3 && hasWholeRow && 2 * walled.length > rows.length;
}

/** Rows between walls of another symbol would pass for titles and notes, so all of the file's lines are looked at. */
export function findForeignWalls(all: readonly string[], map: MapLines): Failure | undefined {
  if (map.lines.some((line) => /[*%] ?[*%] ?[*%]/.test(line))) return undefined;
  const index = all.findIndex((line, at) => isForeignTopWall(line.trim(), all[at + 1]?.trim() ?? ""));
  if (index < 0) return undefined;
  const [symbol] = all[index].trim();
  return foreignWalls(symbol, { line: index + 1, column: indentOf(all[index]) + 1 });
}

function foreignWalls(symbol: string, place: Place): Failure {
  const message = `The walls are drawn with ${quote(symbol)}. A map uses ${MAP_FORMAT.legend}.`;
  return fail("unknown-symbol", message, place);
}

function isForeignTopWall(line: string, below: string): boolean {
  if (line.length < 3 || line.length !== below.length || /^[*%#@$.]/.test(line)) return false;
  const [symbol] = line;
  return isBlank(line.replaceAll(symbol, "")) && below.startsWith(symbol) && below.endsWith(symbol);
}
