// One student's row of a roster.
import type { DateTime } from "luxon";
import { quote } from "../../core/text.ts";
import { FULL_MARKS, type RubricMarks, USUAL_FORMULA } from "../marking/formula.ts";
import { parseNumber } from "./sheet.ts";
import { type DateOrder, type Period, parseTime } from "./time.ts";

const MOST_EXTENSION_DAYS = 365;

export type RosterKind = "own" | "canvas" | "moodle";

/** The headings that each column goes by, best first. */
export const COLUMNS = {
  name: ["name", "fullname", "studentname", "student", "rosteridentifier"],
  firstName: ["firstname", "givenname", "forename"],
  lastName: ["lastname", "surname", "familyname"],
  id: ["identifier", "id", "studentid"],
  submitted: ["submitted", "lastmodifiedsubmission"],
  extension: ["extension", "extensiondays"],
  design: ["design", "designmark"],
  bonus: ["bonus"],
  settled: ["settled"],
  team: ["team", "teamname"],
  comment: ["comment"],
  status: ["status"],
  login: ["githubusername"],
  repository: ["studentrepositoryname"],
};
type Column = keyof typeof COLUMNS;
export const OTHER_IDS = [
  "sisuserid",
  "sisloginid",
  "idnumber",
  "username",
  "login",
  "github",
  "githubusername",
];
/** What a teacher may add to a platform's file. */
const OWN_COLUMNS = ["submitted", "extension", "design", "bonus", "settled", "team", "comment"] as const;
export const EMAIL = ["email", "emailaddress"];
export const OWN_HEADINGS = OWN_COLUMNS.flatMap((column) => COLUMNS[column]);

/** What a platform's file or our gradebook has besides. */
const RESULT_HEADINGS = [
  "mark",
  "grade",
  "correctness",
  "anyorder",
  "dayslate",
  "reason",
  "note",
  "section",
  "group",
];
/** Whether a roster or a gradebook already has a use for a column with this heading. */
export const isTakenHeading = (heading: string) =>
  [...Object.values(COLUMNS).flat(), ...OTHER_IDS, ...EMAIL, ...RESULT_HEADINGS].includes(heading);

const NOTHING = /^([-–—]|n\/?a|none|null)?$/i;
export const isBlank = (cell: string) => NOTHING.test(cell);
/** Na and Null are real names. */
const NO_NAME = /^([-–—]|n\/a)?$/i;
const MOODLE_EXTENSION = /Extension granted until:? (.*?\d:\d\d(?:\s*[AP]M)?)/i;
/** What Moodle writes in place of a group's name. */
const MOODLE_NO_GROUP = /^(not a member|member of more than one)/i;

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
  /** The days begun after the deadline, as Moodle counts the time. */
  readonly platformDaysLate?: number;
  /** Moodle has the files, but the student never pressed Submit. */
  readonly isDraft?: boolean;
  /** In days. */
  readonly extension?: number;
  /** The deadline that Moodle has granted. */
  readonly extendedTo?: DateTime;
  /** This student's due date in Moodle, whose worksheet has the column once anyone has an override. */
  readonly ownDue?: DateTime;
  /** Moodle will not take a new grade. */
  readonly isLocked?: boolean;
  readonly team?: string;
  /** The group in Moodle or GitHub Classroom. It counts only for work that is named after it. */
  readonly group?: string;
  /** From GitHub Classroom's grades file. */
  readonly repository?: string;
  /** For the student to read. */
  readonly comment?: string;
  readonly design?: number;
  readonly bonus?: number;
  readonly rubric?: RubricMarks;
  /** The teacher has reviewed it: the marker's mark stands, or this one does. */
  readonly settled?: true | number;
}

/** Times are read only where there is a deadline to hold them against. */
export interface Deadline {
  readonly due?: DateTime;
  readonly dates?: DateOrder;
}

/** `under` gives the cells below these headings, without the space around them. */
export function readStudent(
  under: (headings: readonly string[]) => string[],
  kind: RosterKind,
  { due, dates }: Deadline,
  refuse: (message: string) => undefined,
): Omit<Enrolled, "row"> {
  const filled = (headings: readonly string[]) => under(headings).filter((text) => !NOTHING.test(text));
  const cell = (column: Column) => filled(COLUMNS[column]).at(0);
  const nameIn = (column: Column) => under(COLUMNS[column]).find((text) => !NO_NAME.test(text));
  const inMoodle = (heading: string) => (kind === "moodle" ? filled([heading]).at(0) : undefined);
  function figure(column: Column, most: number, otherwise = "") {
    const text = cell(column);
    if (text === undefined) return undefined;
    const value = parseNumber(column === "extension" ? text.replace(/\s*d(ays?)?$/i, "") : text);
    if (value !== undefined && value <= most) return value;
    return refuse(`${column} is ${quote(text)}, and must be ${otherwise}a number from 0 to ${most}.`);
  }
  function time(text?: string) {
    if (text === undefined || !due) return undefined;
    const period = parseTime(text, { dates, zone: due.zone });
    return period.ok ? period.value : refuse(period.problem.message);
  }
  const id = kind === "moodle" ? cell("id")?.replace(/^\D+/, "") : cell("id");
  const inParts = [nameIn("firstName"), nameIn("lastName")].filter(Boolean).join(" ");
  const withSurname = nameIn("firstName") ? undefined : nameIn("lastName");
  const name = nameIn("name") && [nameIn("name"), withSurname].filter(Boolean).join(" ");
  const addresses = filled(EMAIL).map((address) => address.split("@")[0]);
  const settled = cell("settled") ?? "no";
  const status = inMoodle("status") ?? "";
  const group = inMoodle("group") ?? filled(["groupname"]).at(0);
  return {
    name: name || inParts || (cell("id") ?? cell("login") ?? ""),
    id,
    otherIds: [...filled(OTHER_IDS), ...addresses],
    submitted: time(cell("submitted")),
    late: /^submitted/i.test(status) ? /\blate\b/i.test(status) : undefined,
    platformDaysLate: daysBegun(status),
    isDraft: /^draft/i.test(status),
    extension: figure("extension", MOST_EXTENSION_DAYS),
    extendedTo: time(MOODLE_EXTENSION.exec(cell("status") ?? "")?.[1])?.end,
    ownDue: time(inMoodle("duedate"))?.end,
    isLocked: /^no$/i.test(inMoodle("gradecanbechanged") ?? ""),
    team: cell("team"),
    group: MOODLE_NO_GROUP.test(group ?? "") ? undefined : group,
    repository: cell("repository"),
    // A gradebook can be the next roster, and has an apostrophe before what a spreadsheet would calculate.
    comment: cell("comment")?.replace(/^'(?=\s*[=+\-@])/, ""),
    design: figure("design", USUAL_FORMULA.mostForDesign),
    bonus: figure("bonus", USUAL_FORMULA.mostBonus),
    settled: /^(no?|false)$/i.test(settled)
      ? undefined
      : /^(y|yes|ok|x|true)$/i.test(settled) || figure("settled", FULL_MARKS, "yes or "),
  };
}

/** Moodle's status ends like "2 days 1 hour late", with the smaller units cut off. */
function daysBegun(status: string): number | undefined {
  const amount = /((?:\d+ [a-z]+ )+)late\b/i.exec(status)?.[1];
  if (amount === undefined) return undefined;
  const count = (unit: RegExp) => Number(unit.exec(amount)?.[1] ?? 0);
  return count(/(\d+) year/i) * 365 + count(/(\d+) day/i) + 1;
}
