// The table of a class: our own columns, Canvas's gradebook or Moodle's grading worksheet.
import type { DateTime } from "luxon";
import { type Failure, fail, ok, type Result } from "../../core/problem.ts";
import { quote } from "../../core/text.ts";
import { FULL_MARKS, USUAL_FORMULA } from "../marking/formula.ts";
import { headingOf, parseNumber, readSheet, type Sheet } from "./sheet.ts";
import { type DateOrder, type Period, parseTime } from "./time.ts";

const MOST_STUDENTS = 10_000;
const MOST_EXTENSION_DAYS = 365;
const MOST_FAULTS_SHOWN = 10;

/** The headings that each column goes by, best first. */
const COLUMNS = {
  name: ["name", "fullname", "studentname", "student"],
  firstName: ["firstname", "givenname", "forename"],
  lastName: ["lastname", "surname", "familyname"],
  id: ["identifier", "id", "studentid"],
  submitted: ["submitted", "lastmodifiedsubmission"],
  extension: ["extension", "extensiondays"],
  design: ["design", "designmark"],
  bonus: ["bonus"],
  settled: ["settled"],
  status: ["status"],
};
type Column = keyof typeof COLUMNS;
const OTHER_IDS = ["sisuserid", "sisloginid", "idnumber", "username", "login", "github", "githubusername"];
/** What a teacher may add to a platform's file. */
const OWN_COLUMNS = ["submitted", "extension", "design", "bonus", "settled"] as const;
export const OWN_HEADINGS = OWN_COLUMNS.flatMap((column) => COLUMNS[column]);

/** A heading by which a teacher may well mean one of ours. */
const NEARLY_OURS = /design|bonus|extension|settle|submitted|submission(date|time)|^(days)?late(ness|days)?$/;

const NOTHING = /^([-–—]|n\/?a|none|null)?$/i;
const SUMMARY = /^(totals?|average|mean|median)\s*(:.*)?$/i;
const MOODLE_EXTENSION = /Extension granted until:? (.*?\d:\d\d(?:\s*[AP]M)?)/i;

export interface Enrolled {
  /** Its index among the sheet's rows. */
  readonly row: number;
  readonly name: string;
  readonly id?: string;
  /** A login or a student number, by which a folder may be named. */
  readonly otherIds: readonly string[];
  readonly submitted?: Period;
  /** Moodle's own verdict. */
  readonly late?: boolean;
  /** Moodle has the files, but the student never pressed Submit. */
  readonly isDraft?: boolean;
  /** In days. */
  readonly extension?: number;
  /** The deadline that Moodle has granted. */
  readonly extendedTo?: DateTime;
  readonly design?: number;
  readonly bonus?: number;
  /** The teacher has reviewed it: the marker's mark stands, or this one does. */
  readonly settled?: true | number;
}

export interface Roster {
  readonly kind: "own" | "canvas" | "moodle";
  readonly sheet: Sheet;
  readonly students: readonly Enrolled[];
  /** The rows below the head that hold something, but neither a student nor a platform's own note. */
  readonly strays: ReadonlySet<number>;
}

/** Times are read only where there is a deadline to hold them against. */
export interface Deadline {
  readonly due?: DateTime;
  readonly dates?: DateOrder;
}

export const IN_ENGLISH = "Export a platform's file with its language set to English.";

/** Canvas's row that says what each assignment is out of. */
export const isPointsRow = (cells: readonly string[]) =>
  cells.some((cell) => /^\s*points\spossible/i.test(cell));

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

/** The headings of filled columns that look as if they changed marks, and do not. */
export function unreadHeadings({ sheet, students }: Roster): string[] {
  const head = sheet.rows[sheet.head];
  const points = sheet.rows.find(isPointsRow);
  // An earlier gradebook has a column days_late of the marker's own.
  const known = head.includes("correctness") ? [...OWN_HEADINGS, "dayslate"] : OWN_HEADINGS;
  return head.filter((heading, at) => {
    const isCanvasOwn = Boolean(points?.[at]?.trim());
    const isFilled = students.some(({ row }) => sheet.rows[row][at]?.trim());
    const word = headingOf(heading);
    return NEARLY_OURS.test(word) && !known.includes(word) && isFilled && !isCanvasOwn;
  });
}

export function readRoster(bytes: Uint8Array, deadline: Deadline = {}): Result<Roster> {
  const naming = [...COLUMNS.name, ...COLUMNS.lastName, ...COLUMNS.id];
  const read = readSheet(bytes, (headings) => headings.some((one) => naming.includes(one)));
  if (!read.ok) return read;
  const sheet = read.value;
  if (!sheet) return fail("bad-roster", `A roster needs a column headed "name" or "id". ${IN_ENGLISH}`);
  const headings = sheet.rows[sheet.head].map(headingOf);
  const has = (...wanted: string[]) => wanted.every((one) => headings.includes(one));
  const isCanvas = has("id", "section") && (has("sisloginid") || sheet.rows.some(isPointsRow));
  const kind = has("identifier", "grade") ? "moodle" : isCanvas ? "canvas" : "own";
  const twice = ["name", "id", ...OWN_HEADINGS].find(
    (one) => headings.indexOf(one) !== headings.lastIndexOf(one),
  );
  if (twice) return refuseRows([rowFault(sheet.head, `Two columns are headed ${quote(twice)}.`)]);
  if (sheet.rows.filter((cells) => cells.some(Boolean)).length > MOST_STUDENTS + sheet.head + 1)
    return fail("file-too-large", "A roster may have at most 10,000 students.");

  const faults: string[] = [];
  const strays = new Set<number>();
  const students = sheet.rows.flatMap((untrimmed, row) => {
    const cells = untrimmed.map((cell) => cell.trim());
    const isNote =
      kind === "canvas" && (isPointsRow(cells) || naming.every((one) => !cells[headings.indexOf(one)]));
    if (row <= sheet.head || isNote || cells.every((cell) => cell === "")) return [];
    if (isStray(cells, headings, kind)) {
      strays.add(row);
      return [];
    }
    const refuse = (message: string) => void faults.push(rowFault(row, message));
    if (cells.slice(headings.length).some(Boolean)) {
      refuse(
        `It has more cells than there are headings. Put quotes round a cell that holds ${quote(sheet.delimiter)}.`,
      );
      return [];
    }
    const under = (names: readonly string[]) =>
      names.map((name) => cells[headings.indexOf(name)] ?? "").filter((cell) => !NOTHING.test(cell));
    const student = readStudent(under, kind, deadline, refuse);
    if (student.name === "") refuse("It has no name and no id.");
    return [{ row, ...student }];
  });
  if (faults.length > 0) return refuseRows(faults);
  return students.length > 0
    ? ok({ kind, sheet, students, strays })
    : fail("bad-roster", "The roster has no students.");
}

/** A rule or a Markdown fence, the headings again, a line of totals, or a remark below a platform's table. */
function isStray(cells: readonly string[], headings: readonly string[], kind: Roster["kind"]): boolean {
  const words = cells.map(headingOf);
  const filled = cells.filter(Boolean);
  const isRemark = kind !== "own" && filled.length === 1 && !/^(participant)?\d+$/.test(headingOf(filled[0]));
  const isHeadAgain = headings.every((heading, at) => heading === (words[at] ?? ""));
  const isSummary = SUMMARY.test(cells.find(Boolean) ?? "");
  return words.every((word) => word === "") || isHeadAgain || isSummary || isRemark;
}

function readStudent(
  under: (headings: readonly string[]) => string[],
  kind: Roster["kind"],
  { due, dates }: Deadline,
  refuse: (message: string) => undefined,
): Omit<Enrolled, "row"> {
  const cell = (column: Column) => under(COLUMNS[column]).at(0);
  function figure(column: Column, most: number, otherwise = "") {
    const text = cell(column);
    if (text === undefined) return undefined;
    const value = parseNumber(column === "extension" ? text.replace(/\s*d(ays?)?$/i, "") : text);
    if (value !== undefined && value <= most) return value;
    return refuse(`${column} is ${quote(text)}, and must be ${otherwise}a number from 0 to ${most}.`);
  }
  function time(text?: string) {
    if (text === undefined || !due) return undefined;
    // An offset holds for the deadline's own day only, and a named zone for all.
    const period = parseTime(text, { dates, zone: due.zone.isUniversal ? undefined : due.zone });
    return period.ok ? period.value : refuse(period.problem.message);
  }
  const id = kind === "moodle" ? cell("id")?.replace(/^\D+/, "") : cell("id");
  const inParts = [cell("firstName"), cell("lastName")].filter(Boolean).join(" ");
  const withSurname = cell("firstName") ? undefined : cell("lastName");
  const name = cell("name") && [cell("name"), withSurname].filter(Boolean).join(" ");
  const addresses = under(["email", "emailaddress"]).map((address) => address.split("@")[0]);
  const settled = cell("settled") ?? "no";
  const status = (kind === "moodle" && cell("status")) || "";
  return {
    name: name || inParts || (cell("id") ?? ""),
    id,
    otherIds: [...under(OTHER_IDS), ...addresses],
    submitted: time(cell("submitted")),
    late: /^submitted/i.test(status) ? /\blate\b/i.test(status) : undefined,
    isDraft: /^draft/i.test(status),
    extension: figure("extension", MOST_EXTENSION_DAYS),
    extendedTo: time(MOODLE_EXTENSION.exec(cell("status") ?? "")?.[1])?.end,
    design: figure("design", USUAL_FORMULA.mostForDesign),
    bonus: figure("bonus", USUAL_FORMULA.mostBonus),
    settled: /^(no?|false)$/i.test(settled)
      ? undefined
      : /^(y|yes|ok|x|true)$/i.test(settled) || figure("settled", FULL_MARKS, "yes or "),
  };
}
