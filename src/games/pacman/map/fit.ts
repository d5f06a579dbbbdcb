// Turns lines into equally wide rows, undoing what editors do to white space.
import { unevenWidth, usualWidth, WALL } from "../../../core/map-rows.ts";
import { fail, ok, type Problem, type Result, type Warned } from "../../../core/problem.ts";
import { indentOf, type MapLines } from "./lines.ts";

/** In the order tried. Stops of 1 make a tab one floor cell. */
const TAB_STOPS = [1, 4, 8];

/** With more of the rows against it, a top row only happens to look spaced. */
const MOST_UNSPACED_SHARE = 1 / 4;

type Rows = readonly string[];

export function fitRows({ lines, firstLine }: MapLines): Result<Warned<{ rows: Rows }>> {
  const fitted = readings(lines).find(({ rows }) => rows.every((row) => row.length === rows[0].length));
  if (!fitted) return unevenRow(withoutMargins(expandTabs(lines, 1)), firstLine);
  const rows = withoutCellSpacing(fitted.rows, firstLine);
  if (!rows.ok) return rows;
  return ok({ rows: rows.value, warnings: tabWarnings({ lines, firstLine }, fitted.stops) });
}

/** The ways to read the white space, likeliest first. */
function readings(lines: Rows): { rows: Rows; stops: number }[] {
  const allStops = lines.some((line) => line.includes("\t")) ? TAB_STOPS : [1];
  const trimmed = lines.map((line) => line.trim());
  if (!trimmed.every((row) => row.startsWith(WALL) && row.endsWith(WALL))) {
    return allStops.map((stops) => ({ rows: withoutMargins(expandTabs(lines, stops)), stops }));
  }
  return [
    // Between two walls, all that lies outside is margin. Tabs line up with or without the indent.
    ...allStops.flatMap((stops) => [
      { rows: expandTabs(lines, stops).map((line) => line.trim()), stops },
      { rows: expandTabs(trimmed, stops), stops },
    ]),
    ...allStops.map((stops) => ({ rows: withoutMargins(expandTabs(lines, stops)), stops })),
  ];
}

function expandTabs(lines: Rows, stops: number): Rows {
  return lines.map((line) =>
    line.split("\t").reduce((row, part) => row + " ".repeat(stops - (row.length % stops)) + part),
  );
}

/** Spaces are margin only outside a wall. Along an open side they are floor. */
function withoutMargins(lines: Rows): Rows {
  const isWallAt = (column: number) =>
    2 * lines.filter((line) => line[column] === WALL).length > lines.length;
  const indent = Math.min(...lines.filter((line) => line !== "").map(indentOf));
  const width = usualWidth(lines.map((line) => line.trimEnd()));
  const start = isWallAt(indent) ? indent : 0;
  if (!isWallAt(width - 1)) return lines.map((line) => line.slice(start));
  return lines.map((line) => line.slice(start, Math.max(width, line.trimEnd().length)));
}

function unevenRow(rows: Rows, firstLine: number) {
  const usual = usualWidth(rows);
  const index = rows.findIndex((row) => row.length !== usual);
  const place = { line: firstLine + index };
  if (rows[index].trim() === "") return fail("uneven-row", "This line is blank, but inside the map.", place);
  const inCells = (width: number) => (hasSpacedTop(rows) && width % 2 === 1 ? (width + 1) / 2 : undefined);
  const [cells, usualCells] = [inCells(rows[index].length), inCells(usual)];
  const widths =
    cells && usualCells ? unevenWidth(cells, usualCells) : unevenWidth(rows[index].length, usual);
  return fail("uneven-row", `This row ${widths}`, place);
}

function hasSpacedTop(rows: Rows): boolean {
  return /^\*( \*)+$/.test(rows[0]);
}

function withoutCellSpacing(rows: Rows, firstLine: number): Result<Rows> {
  if (!hasSpacedTop(rows)) return ok(rows);
  const isSpaced = (row: string) => /^.( .)*$/.test(row);
  const odd = rows.filter((row) => !isSpaced(row));
  if (odd.length === 0) return ok(rows.map((row) => row.replace(/(.) /g, "$1")));
  if (odd.length > MOST_UNSPACED_SHARE * rows.length) return ok(rows);
  return fail(
    "uneven-spacing",
    "The map has one space between all cells, but this row does not keep to that.",
    {
      line: firstLine + rows.indexOf(odd[0]),
    },
  );
}

function tabWarnings({ lines, firstLine }: MapLines, stops: number): Problem[] {
  const index = lines.findIndex((line) => line.trim().includes("\t"));
  if (index < 0) return [];
  const column = lines[index].indexOf("\t", lines[index].search(/\S/)) + 1;
  const reading = stops === 1 ? "one floor cell each" : `floor up to tab stops of ${stops}`;
  return [
    { code: "tabs", message: `The map has tabs, read as ${reading}.`, line: firstLine + index, column },
  ];
}
