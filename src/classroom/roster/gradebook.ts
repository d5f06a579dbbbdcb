// The roster again, with the marks filled in.
import { fail, ok, type Result } from "../../core/problem.ts";
import { listed, printable, quote } from "../../core/text.ts";
import { FULL_MARKS } from "../marking/formula.ts";
import type { ClassRow } from "./class-row.ts";
import { COLUMNS, EMAIL } from "./enrolled.ts";
import { addedHeadings, type Enrolled, isPointsRow, type Roster, refuseRows, rowFault } from "./roster.ts";
import { asText, headingOf, numberCell, parseNumber, type Sheet, writeSheet } from "./sheet.ts";

/** Canvas heads an assignment's column with its title and its number. */
const CANVAS_NUMBER = /\s*[(（]\d+[)）]\s*$/;
/** Blackboard heads one with its title, its points and its number: "Lab 1 [Total Pts: 10 Score] |123". */
const BLACKBOARD_POINTS = /\s*\[Total Pts: ([\d.]+) Score\]\s*\|\d+\s*$/;
/** The "Assignment 1: " or "A1 " before a title. */
const NUMBERING = /^\s*(?:a|hw|homework|lab|task|assignment|project|exercise|week)?\s*#?\d+\b/i;
/** The columns of a platform's file that students can write in. No platform imports them. */
const STUDENTS_HEADINGS = [
  ...COLUMNS.name,
  ...COLUMNS.firstName,
  ...COLUMNS.lastName,
  ...EMAIL,
  "onlinetext",
  "group",
  "team",
];

/** Where the marks go. It is settled before anything is marked. */
export interface Gradebook {
  readonly roster: Roster;
  /** Past the last column, it is a new one. */
  readonly column: number;
  readonly heading: string;
  /** What full marks are worth in each student's row. */
  readonly outOf: ReadonlyMap<Enrolled, number>;
}

/** Blackboard's Grade Center is read like a teacher's own list, and differs only in where the marks go. */
function kindOf({ kind, sheet }: Roster) {
  const isBlackboard = kind === "own" && sheet.rows[sheet.head].some((one) => BLACKBOARD_POINTS.test(one));
  return isBlackboard ? "blackboard" : kind;
}

export function planGradebook(roster: Roster, title: string, wanted?: string): Result<Gradebook> {
  const { sheet, students } = roster;
  const kind = kindOf(roster);
  const head = sheet.rows[sheet.head];
  const chosen =
    kind === "canvas" || kind === "blackboard"
      ? assignmentColumn(roster, kind === "canvas" ? CANVAS_NUMBER : BLACKBOARD_POINTS, title, wanted)
      : ok(head.map(headingOf).indexOf(headingOf(wanted ?? (kind === "moodle" ? "grade" : "mark"))));
  if (!chosen.ok) return chosen;
  const isNew = chosen.value < 0;
  if (isNew && kind === "moodle")
    return fail("bad-roster", `There is no column ${quote(wanted ?? "Grade")}.`);
  const column = isNew ? head.length : chosen.value;
  const heading = isNew ? (wanted ?? (kind === "canvas" ? title : "mark")) : head[column];
  if (!isNew && ["name", "id", ...addedHeadings(roster)].includes(headingOf(heading)))
    return fail(
      "bad-roster",
      `The marker reads the column ${quote(heading)}, so the marks cannot go there. Choose another column.`,
    );

  const points = sheet.rows.findIndex(isPointsRow);
  const maximum = head.map(headingOf).indexOf("maximumgrade");
  if (kind === "moodle" && maximum < 0 && head.map(headingOf).includes("scale"))
    return fail(
      "bad-roster",
      'This Moodle assignment is graded with a scale, and the marks are numbers. In its settings, set the grade\'s type to "Point" and download the worksheet again. Or leave out the gradebook, and choose each grade from the marks yourself.',
    );
  const outOf = new Map<Enrolled, number>();
  for (const student of students) {
    const [row, at] = kind === "moodle" ? [student.row, maximum] : [points, column];
    const written = kind === "blackboard" ? BLACKBOARD_POINTS.exec(heading)?.[1] : sheet.rows[row]?.[at];
    const most = kind === "own" || isNew ? FULL_MARKS : parseNumber(written ?? "");
    const name = kind === "moodle" ? "Maximum grade" : "Points Possible";
    if (!most)
      return refuseRows([
        rowFault(Math.max(row, sheet.head), `${quote(heading, 200)} needs a number above 0 as its ${name}.`),
      ]);
    outOf.set(student, most);
  }
  return ok({ roster, column, heading, outOf });
}

/** A wrong column would overwrite another assignment's grades, so one is chosen only if it is called by the title. */
function assignmentColumn({ sheet }: Roster, ending: RegExp, title: string, wanted?: string): Result<number> {
  const all = sheet.rows[sheet.head].map((heading, column) => ({ heading, column }));
  const assignments = all.filter(({ heading }) => ending.test(heading));
  const isCalled = (name: string) => (one: { heading: string }) =>
    [one.heading, one.heading.replace(ending, "")].map(headingOf).includes(headingOf(name));
  if (assignments.length === 0) return ok(all.findIndex(isCalled(wanted ?? title)));
  const titled = assignments.filter(({ heading }) =>
    [heading, heading.replace(NUMBERING, "")].some((one) => isCalled(title)({ heading: one })),
  );
  const fitting = wanted ? assignments.filter(isCalled(wanted)) : titled;
  if (fitting.length === 1) return ok(fitting[0].column);
  const names = assignments.map(({ heading }) => quote(heading, 200));
  return fail("bad-roster", `Say with --column which assignment gets the marks: ${listed(names, "or")}.`);
}

export interface Filled {
  readonly bytes: Uint8Array;
  /** Whose earlier grade is changed, and whose stays for want of a new one. */
  readonly replaced: readonly string[];
  readonly left: readonly string[];
  /** Who has a mark that is not written, because Moodle does not let their grade be changed. */
  readonly locked: readonly string[];
}

/**
 * What the platform can import, however a spreadsheet saved its file. Canvas reads only UTF-8, with commas or
 * semicolons. Moodle expects UTF-8 with commas, and in English it takes 14,5 for 14.
 */
function forUpload({ kind, sheet }: Roster): Sheet {
  if (kind === "own") return sheet;
  const hasByteOrderMark = sheet.encoding === "utf-8" && sheet.hasByteOrderMark;
  if (kind === "moodle")
    return { ...sheet, encoding: "utf-8", hasByteOrderMark, delimiter: ",", decimalMark: "." };
  return { ...sheet, encoding: "utf-8", hasByteOrderMark, delimiter: sheet.delimiter === ";" ? ";" : "," };
}

export function fillGradebook(plan: Gradebook, results: ReadonlyMap<Enrolled, ClassRow>): Filled {
  const { roster, column, heading, outOf } = plan;
  const kind = kindOf(roster);
  const sheet = forUpload(roster);
  const rows = sheet.rows.map((cells) => [...cells]);
  const head = rows[sheet.head];
  const number = (value?: number) => (value === undefined ? "" : numberCell(value, sheet));
  const points = kind === "canvas" ? rows.find(isPointsRow) : undefined;
  if (points && column === head.length) points[column] = number(FULL_MARKS);
  head[column] = heading;

  const [replaced, left, locked]: string[][] = [[], [], []];
  for (const [student, { mark }] of results) {
    const cells = rows[student.row];
    const earlier = cells[column]?.trim() ?? "";
    const grade = number(mark && (mark * (outOf.get(student) ?? FULL_MARKS)) / FULL_MARKS);
    // To upload a blank would erase a platform's grade. EX is Canvas's "excused".
    const stays = kind !== "own" && (grade === "" || student.isLocked || /^ex$/i.test(earlier));
    const differs = parseNumber(earlier) !== (parseNumber(grade) ?? Number.NaN);
    if (student.isLocked && grade !== "" && differs) locked.push(student.name);
    else if (earlier !== "" && differs) (stays ? left : replaced).push(student.name);
    if (!stays) cells[column] = grade;
    else if (kind === "moodle") cells[column] = earlier.replace(/^(\d+),(?=\d+$)/, "$1.");
  }

  if (kind === "own") {
    const details: [string, (result: ClassRow) => string][] = [
      ["correctness", ({ totals }) => number(totals?.correctness)],
      ["days_late", ({ daysLate }) => number(daysLate)],
      ["status", ({ status }) => status],
      ["reason", ({ reason = "" }) => printable(reason)],
    ];
    // In an earlier gradebook these columns are the marker's. Elsewhere one of the same name is the teacher's.
    const isGradebook = details.every(([name]) => head.includes(name));
    for (const [name, cellOf] of details) {
      const apart = `${name} (marker)`;
      const isTeachers = !isGradebook && head.map(headingOf).includes(headingOf(name));
      const own = head.includes(apart) || isTeachers ? apart : name;
      const at = head.includes(own) ? head.indexOf(own) : head.push(own) - 1;
      for (const [{ row }, result] of results) rows[row][at] = cellOf(result);
    }
  }

  // A platform wants its headings first, and two of them would make an assignment of each column that a teacher added.
  const headings = head.map(headingOf);
  const addsColumns = kind === "canvas" || kind === "blackboard";
  // Other assignments' grades may have changed since the export, and an upload would put the old ones back.
  const isOtherAssignment = (at: number) =>
    at !== column && (kind === "canvas" ? CANVAS_NUMBER : BLACKBOARD_POINTS).test(head[at]);
  const isKept = headings.map(
    (heading, at) => !addsColumns || !(addedHeadings(roster).includes(heading) || isOtherAssignment(at)),
  );
  const written = rows.flatMap((cells, row) => {
    if (row < sheet.head || roster.strays.has(row) || !cells.some(Boolean))
      return kind === "own" ? [cells.map(asText)] : [];
    return [headings.flatMap((heading, at) => (isKept[at] ? safeCell(cells[at] ?? "", heading, kind) : []))];
  });
  return { bytes: writeSheet({ ...sheet, rows: written }), replaced, left, locked };
}

/** A platform would import the apostrophe that stops a formula, so there only students' own text gets one. */
function safeCell(cell: string, heading: string, kind: ReturnType<typeof kindOf>): string {
  if (kind !== "own") return STUDENTS_HEADINGS.includes(heading) ? asText(cell) : cell;
  return heading === "comment" && /^[\p{L}\p{N}]/u.test(cell) ? cell : asText(cell);
}
