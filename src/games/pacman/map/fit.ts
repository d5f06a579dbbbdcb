// Turns lines into equally wide rows, undoing what editors do to white space.
import { unevenWidth, usualWidth, WALL } from "../../../core/map-rows.ts";
import { fail, ok, type Problem, type Result, type Warned } from "../../../core/problem.ts";
import { indentOf, isBlank, type MapLines } from "./lines.ts";
import { describeKeptSpace, isWalledAllRound, type Rows, withoutMargins } from "./margins.ts";

/** In the order tried. Stops of 1 make a tab one floor cell. */
const TAB_STOPS = [1, 4, 8];

/** With more of the rows against it, a top row only happens to look spaced. */
const MOST_UNSPACED_SHARE = 1 / 4;

export function fitRows({ lines, firstLine }: MapLines): Result<Warned<{ rows: Rows }>> {
  const above = lines.findIndex((line) => !isBlank(line));
  const end = lines.findLastIndex((line) => !isBlank(line)) + 1;
  const drawn = lines.slice(above, end);
  const fitted = readings(drawn).find(({ rows }) => isEven(rows));
  if (!fitted) return unevenRow(expandTabs(drawn, 1), firstLine + above);
  const cells = withoutCellSpacing(fitted.rows, firstLine + above);
  if (!cells.ok) return cells;
  const floor = (count: number) => Array<string>(count).fill(" ".repeat(cells.value[0].length));
  const rows = withoutMargins([...floor(above), ...cells.value, ...floor(lines.length - end)]);
  const doubt =
    describeShiftedRows(drawn, fitted.rows) ??
    describeDroppedSpace(lines, rows) ??
    describeKeptSpace(rows) ??
    describeKeptLine(lines, rows);
  const warnings = tabWarnings({ lines, firstLine }, fitted.stops);
  if (doubt) warnings.push({ code: "margin", message: doubt, line: firstLine });
  return ok({ rows, warnings });
}

const isEven = (rows: Rows) => rows.every((row) => row.length === rows[0].length);
const hasTabs = (lines: Rows) => lines.some((line) => line.includes("\t"));
const isBetweenWalls = (lines: Rows) =>
  lines.every((line) => line.trimStart().startsWith(WALL) && line.trimEnd().endsWith(WALL));

/** Copied cells have a tab between them, and nothing at all for an empty one. */
function isFromSpreadsheet(lines: Rows): boolean {
  if (!/^\t*\*(\t\*){2,}\t*$/.test(lines[0])) return false;
  const cells = lines.map((line) => line.split("\t"));
  return cells.every((row) => row.length === cells[0].length && row.every((cell) => cell.length <= 1));
}

/** The ways to read the white space, likeliest first. */
function readings(lines: Rows): { rows: Rows; stops?: number }[] {
  if (isFromSpreadsheet(lines))
    return [{ rows: lines.map((line) => line.split("\t").reduce((row, cell) => row + (cell || " "), "")) }];
  if (!hasTabs(lines) && isEven(lines)) return [{ rows: lines, stops: 1 }];
  const allStops = hasTabs(lines) ? TAB_STOPS : [1];
  const inPlace = allStops.map((stops) => ({ rows: evenedOut(expandTabs(lines, stops)), stops }));
  if (!isBetweenWalls(lines)) return inPlace;
  const trimmed = lines.map((line) => line.trim());
  return [
    // Between two walls, all that lies outside is margin. Tabs line up with or without the indent.
    ...allStops.flatMap((stops) => [
      { rows: expandTabs(lines, stops).map((line) => line.trim()), stops },
      { rows: expandTabs(trimmed, stops), stops },
    ]),
    ...inPlace,
  ];
}

function expandTabs(lines: Rows, stops: number): Rows {
  return lines.map((line) =>
    line.split("\t").reduce((row, part) => row + " ".repeat(stops - (row.length % stops)) + part),
  );
}

/** Drops the trailing spaces that only make rows unequal. */
function evenedOut(lines: Rows, width = Math.min(...lines.map((line) => line.length))): Rows {
  return lines.map((line) => line.trimEnd().padEnd(Math.min(width, line.length)));
}

/** Lines that were a map as they stood may have meant their spaces, unless a whole wall shuts the map in. */
function describeDroppedSpace(lines: Rows, rows: Rows): string | undefined {
  const isAsWritten = rows.length === lines.length && rows[0].length === lines[0].length;
  if (isAsWritten || hasTabs(lines) || !isEven(lines) || isWalledAllRound(rows)) return undefined;
  const size = `${rows.length} × ${rows[0].length}`;
  return `Spaces outside a wall or between all cells are left out, so the map is ${size}. If those spaces are floor, write a dot for each one.`;
}

/** One row out of line is a slip, but several may be a shape. */
function describeShiftedRows(lines: Rows, rows: Rows): string | undefined {
  if (hasTabs(lines) || rows.some((row) => indentOf(row) > 0)) return undefined;
  const indents = lines.map((line) => line.slice(0, indentOf(line)));
  const usual = usualWidth(indents);
  if (indents.filter(({ length }) => length !== usual).length < 2) return undefined;
  return "The rows have different indents, so they were lined up by their left wall. To keep the shape, replace the indents with *.";
}

/** A line of spaces that is not just as wide as the map may have been meant as a blank one. */
function describeKeptLine(lines: Rows, rows: Rows): string | undefined {
  const isInDoubt = (end: number) => rows.at(end)?.trim() === "" && lines.at(end) !== rows.at(end);
  if (hasTabs(lines) || ![0, -1].some(isInDoubt)) return undefined;
  return "A line of spaces above or below the map is read as floor. Remove the line if you do not want that.";
}

function unevenRow(lines: Rows, firstLine: number) {
  const indent = Math.min(...lines.filter((line) => !isBlank(line)).map(indentOf));
  const margin = lines.every((line) => isBlank(line) || line[indent] === WALL) ? indent : 0;
  const ends = lines.map((line) => line.trimEnd());
  // The right side's wall, or else the lines as they stand, say how wide the map was meant to be.
  const isWalled = 2 * ends.filter((line) => line.endsWith(WALL)).length > lines.length;
  const rows = evenedOut(lines, usualWidth(isWalled ? ends : lines)).map((line) => line.slice(margin));
  const usual = usualWidth(rows);
  const index = rows.findIndex((row) => row.length !== usual);
  const place = { line: firstLine + index };
  if (rows[index].trim() === "")
    return fail("uneven-row", "This line inside the map is blank. Remove it.", place);
  const inCells = (width: number) => (hasSpacedTop(rows) && width % 2 === 1 ? (width + 1) / 2 : undefined);
  const [cells, usualCells] = [inCells(rows[index].length), inCells(usual)];
  const widths =
    cells && usualCells ? unevenWidth(cells, usualCells) : unevenWidth(rows[index].length, usual);
  return fail("uneven-row", `This row ${widths}`, place);
}

function hasSpacedTop(rows: Rows): boolean {
  return /^\*( \*)+$/.test(rows[0].trim());
}

function withoutCellSpacing(rows: Rows, firstLine: number): Result<Rows> {
  if (!hasSpacedTop(rows)) return ok(rows);
  const fromFirstCell = (row: string) => (indentOf(rows[0]) % 2 === 1 ? row.replace(/^ /, "") : row);
  const width = fromFirstCell(rows[0]).length;
  const isSpaced = (row: string) => row.length === width && /^(. )*.?$/.test(row);
  const odd = rows.filter((row) => !isSpaced(fromFirstCell(row)));
  if (odd.length === 0) return ok(rows.map((row) => fromFirstCell(row).replace(/(.) /g, "$1")));
  const isFramed = isBetweenWalls(rows) || (rows[0].trim().length > 3 && rows.at(-1) === rows[0]);
  if (odd.length > MOST_UNSPACED_SHARE * rows.length || !isFramed) return ok(rows);
  return fail(
    "uneven-spacing",
    "The map has one space between all cells, but this row does not. Space it like the other rows.",
    {
      line: firstLine + rows.indexOf(odd[0]),
    },
  );
}

function tabWarnings({ lines, firstLine }: MapLines, stops?: number): Problem[] {
  const index = lines.findIndex((line) => line.trim().includes("\t"));
  if (index < 0) return [];
  const column = lines[index].indexOf("\t", lines[index].search(/\S/)) + 1;
  const asFloor = stops === 1 ? "one floor cell each" : `floor up to tab stops of ${stops}`;
  const reading = stops ? asFloor : "the borders between a spreadsheet's cells";
  return [
    { code: "tabs", message: `The map has tabs, read as ${reading}.`, line: firstLine + index, column },
  ];
}
