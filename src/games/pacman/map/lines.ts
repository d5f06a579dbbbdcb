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
  // In a file of nothing but prose, the first line is the one to complain of.
  let first = Math.max(
    top,
    all.findIndex((line) => !isBlank(line) && !isTitle(line)),
  );
  let last = all.findLastIndex((line) => !isBlank(line));
  const warnings =
    first > top
      ? [
          titleWarning(
            all[top],
            top,
            all.findLastIndex((line, index) => index < first && !isBlank(line)),
          ),
        ]
      : [];
  while (isFloorRow(all[first - 1], all[first])) first--;
  while (isFloorRow(all[last + 1], all[last])) last++;
  return { lines: all.slice(first, last + 1), firstLine: first + 1, warnings };
}

/** Words and numbers make a title. A wall with one wrong symbol in it does not, and is refused later. */
function isTitle(line: string): boolean {
  const foreign = line.replace(/[*@$#%.\s]/g, "").length;
  const symbols = line.replace(/[^*@$#%.]/g, "").length;
  return foreign > symbols || (!/[@$]/.test(line) && /\s\p{L}{3}|\p{L}{3}\s/u.test(line.trim()));
}

function titleWarning(title: string, first: number, last: number): Problem {
  const more = last > first ? ` and what follows it up to line ${last + 1}` : "";
  return { code: "title", message: `Skipped the title ${quote(title.trim())}${more}.`, line: first + 1 };
}

/** A map with no wall round it may begin or end with a row of floor, which is not a blank line. */
function isFloorRow(line: string | undefined, beside: string | undefined): boolean {
  if (!line || line.length !== beside?.length || line.replaceAll(" ", "") !== "") return false;
  const symbols = beside.trim();
  return !symbols.startsWith(WALL) && !symbols.startsWith("%");
}
