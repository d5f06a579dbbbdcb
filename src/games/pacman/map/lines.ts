// Finds the map among a file's lines.
import { WALL } from "../../../core/map-rows.ts";
import type { Problem, Warned } from "../../../core/problem.ts";
import { quote, splitLines } from "../../../core/text.ts";

export interface MapLines {
  readonly lines: readonly string[];
  /** The number of the first of them in the file, counted from 1. */
  readonly firstLine: number;
}

const NO_BREAK_SPACE = /[\u00a0\u2007\u202f]/g;
/** DOS editors end a file with Ctrl-Z. */
const END_OF_FILE_MARK = "\u001a";

const isBlank = (line: string) => line.trim() === "";

export function findMapLines(text: string): Warned<MapLines> {
  const body = text.trimEnd().endsWith(END_OF_FILE_MARK) ? text.trimEnd().slice(0, -1) : text;
  const all = splitLines(body.replace(NO_BREAK_SPACE, " "));
  const top = all.findIndex((line) => !isBlank(line));
  const firstRow = all.findIndex((line, index) => !isBlank(line) && !isTitle(line, all[index + 1] ?? ""));
  // In a file of nothing but prose, the first line is the one to complain of.
  let first = Math.max(top, firstRow);
  let last = all.findLastIndex((line) => !isBlank(line));
  const warnings = first > top ? [titleWarning(all.slice(top, first), top + 1)] : [];
  while (isFloorRow(all[first - 1], all[first])) first--;
  while (isFloorRow(all[last + 1], all[last])) last++;
  return { lines: all.slice(first, last + 1), firstLine: first + 1, warnings };
}

/** Words and numbers make a title. A top wall with wrong symbols in it does not, and is refused later. */
function isTitle(line: string, next: string): boolean {
  const [text, below] = [line.trim(), next.trim()];
  const standsForTopWall = text.length === below.length && !/\s/.test(text) && /^[*%].*[^*%]/.test(below);
  if (standsForTopWall) return false;
  const symbols = text.replace(/[^*@$#%.]/g, "").length;
  const foreign = text.replace(/\s/g, "").length - symbols;
  const hasWord = !/[@$]/.test(text) && /\s\p{L}{3}|\p{L}{3}\s/u.test(text);
  return foreign >= symbols || hasWord;
}

function titleWarning(skipped: readonly string[], line: number): Problem {
  const further = skipped.findLastIndex((text) => !isBlank(text));
  const more = further > 0 ? ` and what follows it up to line ${line + further}` : "";
  return { code: "title", message: `Skipped the title ${quote(skipped[0].trim())}${more}.`, line };
}

/** A map with no wall round it may begin or end with a row of floor, which is not a blank line. */
function isFloorRow(line: string | undefined, beside: string | undefined): boolean {
  if (!line || line.length !== beside?.length || line.replaceAll(" ", "") !== "") return false;
  const symbols = beside.trim();
  return !symbols.startsWith(WALL) && !symbols.startsWith("%");
}

export function indentOf(line: string): number {
  return line.length - line.trimStart().length;
}
