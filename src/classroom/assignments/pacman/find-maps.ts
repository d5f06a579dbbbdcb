import stripAnsi from "strip-ansi";
import { WALL } from "../../../core/map-rows.ts";

/** A map found in a program's output, in the clean symbols where it used the usual ones. */
export interface ShownMap {
  readonly rows: readonly string[];
  /** The rows between the top and the bottom one, which may be missing. */
  readonly inside: readonly string[];
  /** The index of its first line in the output, and of the line after its last. */
  readonly from: number;
  readonly to: number;
  /** What is written to the left and right of the inside rows, by the index of the line. */
  readonly beside: ReadonlyMap<number, string>;
}

export interface Printout {
  /** Without blank lines, rules, colours and cursor codes. */
  readonly lines: readonly string[];
  readonly maps: readonly ShownMap[];
}

/** Characters from one cell to the next: `**`, `* *`, `*, *`, `* | *`, `*', '*`. */
const STRIDES = [1, 2, 3, 4, 5];
/** A blank line, or a rule between the rows of a grid. */
const FILLER = /^[\s+|=_\u2500-\u257f-]*$/;
/** Clearing the screen starts none: `system("clear")` overtakes buffered output, and so lands inside a row. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: a jump to a row starts a new line on screen
const NEW_LINE = /\x1b\[\d[\d;]*[Hf]|[\n\r\f]/;

/** Finds the maps by their walls, which no wording, banner or menu resembles. */
export function findMaps(output: string, map: readonly string[]): Printout {
  const lines = output
    .replaceAll("\t", " ")
    .replaceAll("\0", "")
    .split(NEW_LINE)
    .map((line) => (line.includes("\x1b") ? stripAnsi(line.slice(0, 4000)) : line))
    .filter((line) => !FILLER.test(line));
  const maps: ShownMap[] = [];
  for (let line = 0; line < lines.length; line++) {
    const found = lines[line].includes(WALL) ? readMapAt(lines, line, map) : undefined;
    if (!found) continue;
    maps.push(found);
    line = found.to - 1;
  }
  return { lines, maps };
}

/** `line` holds the first row inside the border. */
function readMapAt(lines: readonly string[], line: number, map: readonly string[]): ShownMap | undefined {
  const width = map[0].length;
  for (const stride of STRIDES) {
    const halfRow = (width * stride) / 2;
    if (lines[line].length < halfRow) break;
    const inside = readInside(lines, line, map, stride);
    if (!inside) continue;
    const border = (text = "") => {
      // A prompt may stand before the top row, and after the bottom one.
      const runs = text.match(new RegExp(`\\*(?:.{${stride - 1}}[*@])+`, "g")) ?? [];
      const longest = runs.reduce((best, run) => (run.length > best.length ? run : best), "");
      return longest.length > halfRow ? [cellsOf(longest, stride, width)] : [];
    };
    const [top, bottom] = [border(lines[line - 1]), border(lines[line + inside.length])];
    return {
      rows: [...top, ...inside, ...bottom],
      inside,
      from: line - top.length,
      to: line + inside.length + bottom.length,
      beside: new Map(inside.map((_, row) => [line + row, textBeside(lines[line + row], width, stride)])),
    };
  }
  return undefined;
}

function readInside(lines: readonly string[], line: number, map: readonly string[], stride: number) {
  const rows: string[] = [];
  // Leaves room for a program that wipes out the walls it walks through.
  let slack = map[0].length / 2;
  for (const right of map.slice(1, -1)) {
    const text = lines[line + rows.length] ?? "";
    const row = cellsOf(text.slice(text.search(/[*@]|$/)), stride, right.length);
    const isWall = (at: number) => row[at] === WALL;
    for (let at = 1; at < right.length - 1; at++) if (isWall(at) !== (right[at] === WALL)) slack--;
    if (slack < 0) return undefined;
    rows.push(row);
  }
  return rows;
}

/** A row's number or a frame is no text. */
function textBeside(line: string, width: number, stride: number): string {
  const start = line.search(/[*@]|$/);
  return [line.slice(0, start), line.slice(start + (width - 1) * stride + 1)]
    .filter((side) => /\p{L}{2}|[\p{L}@$].*\d|\d\D+\d/u.test(side))
    .map((side) => side.trim())
    .join("  ");
}

function cellsOf(text: string, stride: number, count: number): string {
  let cells = "";
  for (let cell = 0; cell < count; cell++) cells += text[cell * stride] ?? " ";
  return cells.replace(/[.·\u00a0]/g, " ");
}

/** The text before line `end` that is no part of a map. A top row may share its line with other text. */
export function textBefore({ lines, maps }: Printout, end: number, start = 0): string[] {
  return lines.slice(start, end).flatMap((text, index) => {
    const line = start + index;
    const map = maps.find(({ from, to }) => line > from && line < to - 1);
    return map ? map.beside.get(line) || [] : text;
  });
}
