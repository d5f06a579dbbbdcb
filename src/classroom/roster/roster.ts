// The table of a class: our own columns, Canvas's gradebook or Moodle's grading worksheet.
import { type Failure, fail, ok, type Result } from "../../core/problem.ts";
import { formatNumber, quote } from "../../core/text.ts";
import {
  COLUMNS,
  type Deadline,
  EMAIL,
  type Enrolled,
  OTHER_IDS,
  OWN_HEADINGS,
  type RosterKind,
  readStudent,
} from "./enrolled.ts";
import { headingOf, readSheet, type Sheet } from "./sheet.ts";

export type { Deadline, Enrolled };

const MOST_STUDENTS = 10_000;
/** The gradebook fills short rows up to the width of the headings, so a small file can make a huge table. */
const MOST_CELLS = 2_000_000;
const MOST_FAULTS_SHOWN = 10;

/** A heading by which a teacher may well mean one of ours. */
const NEARLY_OURS =
  /design|bonus|extension|settle|submitted|submission(date|time)|^(days)?late(ness|days)?$|^(due(date)?|deadline|comments|teams|team(id|no|number))$/;

const TEST_STUDENT = /^(student, test|test student)$/i;
const SUMMARY = /^(totals?|average|mean|median)\s*(:.*)?$/i;

export interface Roster {
  readonly kind: RosterKind;
  readonly sheet: Sheet;
  readonly students: readonly Enrolled[];
  /** The rows below the head that hold something, but neither a student nor a platform's own note. */
  readonly strays: ReadonlySet<number>;
  /** Of the columns that hold a rubric's marks, as `headingOf` gives them. */
  readonly rubricHeadings?: readonly string[];
}

export const IN_ENGLISH = "Export a platform's file with its language set to English.";

/** Canvas's row that says what each assignment is out of. */
export const isPointsRow = (cells: readonly string[]) =>
  cells.some((cell) => /^\s*points\spossible\W*$/i.test(cell));

export const rowFault = (row: number, message: string) => `Row ${row + 1}: ${message}`;

export function refuseRows(faults: readonly string[]): Failure {
  // Advice that a run of rows shares comes once, after the last of them.
  const adviceOf = (fault = "") => /(?<=\.) [^.]+\.$/.exec(fault)?.[0] ?? "";
  const shown = faults
    .slice(0, MOST_FAULTS_SHOWN)
    .map((fault, at, all) =>
      adviceOf(fault) === adviceOf(all[at + 1]) ? fault.replace(adviceOf(fault), "") : fault,
    );
  if (faults.length > shown.length) shown.push(`There are ${faults.length - shown.length} more.`);
  return fail("bad-roster", shown.join(" "));
}

/** The headings of the columns that a teacher adds for the marker to read. */
export const addedHeadings = ({ rubricHeadings = [] }: Roster) => [...OWN_HEADINGS, ...rubricHeadings];

/** The headings of filled columns that look as if they changed marks, and do not. */
export function unreadHeadings(roster: Roster): string[] {
  const { kind, sheet, students } = roster;
  const head = sheet.rows[sheet.head];
  const points = sheet.rows.find(isPointsRow);
  // An earlier gradebook has a column days_late of the marker's own.
  const known = [
    ...addedHeadings(roster),
    head.includes("correctness") && "dayslate",
    kind === "moodle" && "duedate",
  ];
  return head.filter((heading, at) => {
    const isCanvasOwn = Boolean(points?.[at]?.trim());
    const isFilled = students.some(({ row }) => sheet.rows[row][at]?.trim());
    const word = headingOf(heading);
    return NEARLY_OURS.test(word) && !known.includes(word) && isFilled && !isCanvasOwn;
  });
}

/** A student's cell in any column, or nothing where it is empty. The heading's letter case and punctuation do not count. */
export function cellOf({ sheet }: Roster, { row }: Enrolled, heading: string): string | undefined {
  const column = sheet.rows[sheet.head].findIndex((one) => headingOf(one) === headingOf(heading));
  return sheet.rows[row][column]?.trim() || undefined;
}

export function readRoster(bytes: Uint8Array, deadline: Deadline = {}): Result<Roster> {
  const naming = [...COLUMNS.name, ...COLUMNS.lastName, ...COLUMNS.id, ...COLUMNS.login];
  const read = readSheet(bytes, (headings) => headings.some((one) => naming.includes(one)));
  if (!read.ok) return read;
  const sheet = read.value;
  if (!sheet)
    return fail(
      "bad-roster",
      `A roster needs a column headed "name" or "id". In a list of your own, write the headings in English in the first row; "first name" and "last name" also work. ${IN_ENGLISH}`,
    );
  const headings = sheet.rows[sheet.head].map(headingOf);
  const has = (...wanted: string[]) => wanted.every((one) => headings.includes(one));
  const isCanvas = has("id", "section") && (has("sisloginid") || sheet.rows.some(isPointsRow));
  const kind = has("identifier", "grade") ? "moodle" : isCanvas ? "canvas" : "own";
  const twice = ["name", "id", ...OWN_HEADINGS].find(
    (one) => headings.indexOf(one) !== headings.lastIndexOf(one),
  );
  if (twice) return refuseRows([rowFault(sheet.head, `Two columns are headed ${quote(twice)}.`)]);
  const height = sheet.rows.filter((cells) => cells.some(Boolean)).length;
  if (height > MOST_STUDENTS + sheet.head + 1)
    return fail("file-too-large", "A roster may have at most 10,000 students.");
  if (height * headings.length > MOST_CELLS) {
    const [most, rows, columns] = [MOST_CELLS, height, headings.length].map(formatNumber);
    return fail(
      "file-too-large",
      `A roster may have at most ${most} cells, and this one has ${rows} rows of ${columns} columns. Delete the columns that you do not need.`,
    );
  }

  const faults: string[] = [];
  const strays = new Set<number>();
  const students = sheet.rows.flatMap((untrimmed, row) => {
    const cells = untrimmed.map((cell) => cell.trim());
    if (row <= sheet.head || cells.every((cell) => cell === "")) return [];
    const under = (names: readonly string[]) => names.map((name) => cells[headings.indexOf(name)] ?? "");
    if (kind === "canvas" && (isPointsRow(cells) || !under(naming).some(Boolean))) return [];
    if (isStray(cells, headings, kind) || isSummary(cells, under)) {
      strays.add(row);
      return [];
    }
    const refuse = (message: string) => void faults.push(rowFault(row, message));
    if (cells.slice(headings.length).some(Boolean)) {
      refuse(
        `It has more cells than there are headings. Put quotes around a cell that holds ${quote(sheet.delimiter)}.`,
      );
      return [];
    }
    const student = readStudent(under, kind, deadline, refuse);
    // Canvas adds this row for the teacher's "Student View". It stays in the gradebook, and is nobody.
    if (kind === "canvas" && TEST_STUDENT.test(student.name) && !under(["sisuserid"])[0]) return [];
    if (student.name === "") refuse("It has no name and no id.");
    return [{ row, ...student }];
  });
  if (faults.length > 0) return refuseRows(faults);
  return students.length > 0
    ? ok({ kind, sheet, students, strays })
    : fail("bad-roster", "The roster has no students.");
}

/** A rule or a Markdown fence, the headings again, or a remark below a platform's table. */
function isStray(cells: readonly string[], headings: readonly string[], kind: Roster["kind"]): boolean {
  const words = cells.map(headingOf);
  const filled = cells.filter(Boolean);
  const isRemark = kind !== "own" && filled.length === 1 && !/^(participant)?\d+$/.test(headingOf(filled[0]));
  const isHeadAgain = headings.every((heading, at) => heading === (words[at] ?? ""));
  return words.every((word) => word === "") || isHeadAgain || isRemark;
}

/** A line of totals. Mean is also a surname, so a row that has more of a person is a student's. */
function isSummary(cells: readonly string[], under: (headings: readonly string[]) => string[]): boolean {
  const label = cells.find(Boolean) ?? "";
  if (!SUMMARY.test(label)) return false;
  const has = (headings: readonly string[]) => under(headings).some((cell) => cell !== "" && cell !== label);
  const personal = [
    ...COLUMNS.id,
    ...COLUMNS.firstName,
    ...COLUMNS.lastName,
    ...COLUMNS.name,
    ...OTHER_IDS,
    ...EMAIL,
  ];
  return !(/^(mean|median)$/i.test(label) && has(personal));
}
