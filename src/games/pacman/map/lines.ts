// Finds the map among a file's lines.
import type { Problem, Warned } from "../../../core/problem.ts";
import { quote, splitLines } from "../../../core/text.ts";

export interface MapLines {
  readonly lines: readonly string[];
  /** The number of the first of them in the file, counted from 1. */
  readonly firstLine: number;
}

const NO_BREAK_SPACE = /[\u00a0\u2007\u202f]/g;
/** Shift+Enter in a word processor. */
const SOFT_LINE_END = /[\v\u2028\u2029](?![\r\n])/g;
/** DOS editors end a file with Ctrl-Z. */
const END_OF_FILE_MARK = "\u001a";

const ROW = /^[*@$#%. ]+$/;
const WHOLE_WALL = /^[*%]+$|^\*( \*)+$/;
const WORD = /\s\p{L}{3}|\p{L}{3}\s/u;

export const isBlank = (line: string) => line.trim() === "";

export function linesOf(text: string): string[] {
  const body = text.trimEnd().endsWith(END_OF_FILE_MARK) ? text.trimEnd().slice(0, -1) : text;
  return splitLines(body.replace(NO_BREAK_SPACE, " ").replace(SOFT_LINE_END, "\n"));
}

export function findMapLines(all: readonly string[]): Warned<MapLines> {
  const top = all.findIndex((line) => !isBlank(line));
  const bottom = all.findLastIndex((line) => !isBlank(line));
  let first = all.findIndex((line, index) => !isBlank(line) && !isTitle(line, all[index + 1] ?? ""));
  if (first < 0) {
    // With no row in our symbols, the lines to complain of are those that are as wide as each other.
    const block = all.findIndex((line, index) => !isBlank(line) && line.length === all[index + 1]?.length);
    first = Math.max(top, block);
    return { lines: all.slice(first, bottom + 1), firstLine: first + 1, warnings: [] };
  }
  let last = all.findLastIndex(
    (line, index) => index === first || (!isBlank(line) && !isNote(line, all[index - 1])),
  );
  const below = all.findIndex((line, index) => index > last && !isBlank(line));
  const warnings = [
    ...(first > top ? [skipWarning("title", all.slice(top, first), top + 1)] : []),
    ...(below >= 0 ? [skipWarning("note", all.slice(below), below + 1)] : []),
  ];
  const width = all.slice(first, last + 1).reduce((least, line) => Math.min(least, line.length), Infinity);
  const [topRow, bottomRow] = [all[first], all[last]];
  while (isFloorRow(all[first - 1], topRow, width)) first--;
  while (isFloorRow(all[last + 1], bottomRow, width)) last++;
  return { lines: all.slice(first, last + 1), firstLine: first + 1, warnings };
}

/** Words and numbers make a title. A top wall with wrong symbols in it does not, and is refused later. */
function isTitle(line: string, next: string): boolean {
  const [text, below] = [line.trim(), next.trim()];
  if (isRowWithSlip(line, next)) return false;
  const standsForTopWall = text.length === below.length && !/\s/.test(text) && /^[*%].*[^*%]/.test(below);
  if (standsForTopWall) return false;
  const symbols = text.replace(/[^*@$#%.]/g, "").length;
  const foreign = text.replace(/\s/g, "").length - symbols;
  return foreign >= symbols || (!/[@$]/.test(text) && WORD.test(text));
}

/**
 * A row that has a remark at its side, or a ghost among wrong symbols. Skipping it would change the map, unless the
 * row next to it is a whole wall.
 */
function isRowWithSlip(line: string, next: string): boolean {
  if (!ROW.test(next) || isBlank(next) || WHOLE_WALL.test(next.trim())) return false;
  if (line.length === next.length && line.includes("$") && !WORD.test(line)) return true;
  const row = line.slice(0, line.search(/[^*@$#%. ]/));
  const isBanner = line.trimEnd().endsWith(line.trimStart()[0]);
  const spansMap = row.trimEnd().length <= next.length && row.length >= next.length;
  return spansMap && /[*@$%]/.test(row) && !isBanner;
}

/** Like a title, but a line that is as wide as the row above and has pieces in it is a row with a slip. */
function isNote(line: string, above: string): boolean {
  const isRow = line.length === above.length && /[*@$%]/.test(line) && ROW.test(above);
  return !isRow && isTitle(line, above);
}

function skipWarning(code: "title" | "note", skipped: readonly string[], line: number): Problem {
  const further = skipped.findLastIndex((text) => !isBlank(text));
  const more = further > 0 ? ` and what follows it up to line ${line + further}` : "";
  return { code, message: `Skipped the ${code} ${quote(skipped[0].trim())}${more}.`, line };
}

/** A map with no wall round it may begin or end with a row of floor, which is not a blank line. */
function isFloorRow(line: string | undefined, beside: string, width: number): boolean {
  return line !== undefined && /^ +$/.test(line) && line.length >= Math.max(width, beside.trimEnd().length);
}

export function indentOf(line: string): number {
  return line.length - line.trimStart().length;
}
