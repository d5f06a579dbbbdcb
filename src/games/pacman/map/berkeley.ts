// Layouts of the UC Berkeley Pacman projects, in our symbols.
import { usualWidth, WALL } from "../../../core/map-rows.ts";
import type { Problem, Warned } from "../../../core/problem.ts";
import { counted, listed } from "../../../core/text.ts";
import { FLOOR, GHOST, PACMAN } from "../level.ts";
import { indentOf, type MapLines } from "./lines.ts";
import { type Alphabet, countOf } from "./symbols.ts";

export const BERKELEY_ALPHABET: Alphabet = {
  pacman: "P",
  foreign: /[^%P.oG1-4 \t]/,
  legend: "% for a wall, P for Pacman, . for a ghost to touch, and o, G, 1 to 4 or a space for floor",
};

const OUR_SYMBOLS: Readonly<Record<string, string>> = { "%": WALL, P: PACMAN, ".": GHOST };

export function isBerkeley(lines: readonly string[]): boolean {
  return countOf(lines, /%/g) > countOf(lines, /\*/g);
}

export function fromBerkeley({ lines, firstLine }: MapLines): Warned<MapLines> {
  const warnings = floorWarnings(lines);
  const translated = lines.map((line) => line.replace(/\S/g, (symbol) => OUR_SYMBOLS[symbol] ?? FLOOR));
  const ends = translated.map((line) => line.trimEnd());
  // Berkeley's own program takes the width from the first row.
  const top = ends.find((line) => line !== "") ?? "";
  const hasSurplus = (line: string, width: number) =>
    line.trim().length > width - indentOf(top) && /^\*{2,}$/.test(line.slice(width - 1));
  const fitsTop = ends.every(
    (line) => line === "" || line.length === top.length || hasSurplus(line, top.length),
  );
  const width = fitsTop ? top.length : usualWidth(ends);
  const cut = translated.map((line, index) => {
    if (!hasSurplus(ends[index], width)) return line;
    const message = `Dropped ${counted(ends[index].length - width, "extra wall cell")} at the end of the row.`;
    warnings.push({ code: "surplus-wall", message, line: firstLine + index, column: width + 1 });
    return line.slice(0, width);
  });
  return { lines: cut, firstLine, warnings };
}

function floorWarnings(lines: readonly string[]): Problem[] {
  const kinds = [
    { noun: "capsule", count: countOf(lines, /o/g) },
    { noun: "moving ghost", count: countOf(lines, /[G1-4]/g) },
  ];
  const found = kinds.filter(({ count }) => count > 0).map(({ count, noun }) => counted(count, noun));
  return found.length > 0 ? [{ code: "became-floor", message: `${listed(found)} became floor.` }] : [];
}
