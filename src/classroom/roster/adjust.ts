// What the roster and the deadline make of one student's result.
import type { DateTime } from "luxon";
import { counted } from "../../core/text.ts";
import { totalsOf } from "../marking/assignment.ts";
import { type Assessment, type Student, statusOf } from "../marking/marking.ts";
import { Remarks } from "../marking/remarks.ts";
import type { ClassRow } from "./class-row.ts";
import type { Enrolled } from "./roster.ts";
import { daysAfter } from "./time.ts";

export interface Lateness {
  readonly days?: number;
  /** Why a person must decide. */
  readonly doubt?: string;
  readonly note?: string;
}

const NO_TIME = "No time of handing in is known, so nothing is taken off for lateness.";

/** The times on files are never used: they may be those of the download, or the student's own choice. */
export function latenessOf(student: Student, enrolled?: Enrolled, due?: DateTime): Lateness {
  if (!due) return {};
  const { submitted, extension, extendedTo } = enrolled ?? {};
  const advice = 'Put the time in the roster\'s column "submitted".';
  if (!submitted) {
    if (student.late) return { doubt: `The download says that it is late, but not by how much. ${advice}` };
    return student.late === false ? { days: 0 } : { note: NO_TIME };
  }
  // Days of the calendar, so that the deadline keeps its time of day when the clocks change.
  const deadline = extension === undefined ? (extendedTo ?? due) : due.plus({ days: extension });
  const [days, atMost] = [submitted.start, submitted.end].map((time) => daysAfter(deadline, time));
  // The fewer days count if the teacher accepts the mark as it is.
  if (days !== atMost)
    return { days, doubt: `It is ${days} or ${atMost} days late, by the time of day. ${advice}` };
  const [at, by] = [submitted.start, deadline].map((time) =>
    time.setZone(due.zone).toFormat("yyyy-MM-dd HH:mm"),
  );
  return {
    days,
    note: days > 0 ? `Handed in ${at} and due ${by}: ${counted(days, "day")} late.` : undefined,
  };
}

/** The assessment with this student's own figures. A look that the teacher has settled is gone. */
export function adjusted(found: Assessment, enrolled: Enrolled | undefined, late: Lateness): Assessment {
  const { design = found.options.design, bonus = found.options.bonus, settled } = enrolled ?? {};
  const options = { ...found.options, design, bonus, daysLate: late.days ?? found.options.daysLate };
  const remarks = Remarks.from(found.remarks);
  if (late.note) remarks.note(late.note);
  if (late.doubt) remarks.flag(late.doubt);
  const isGiven = typeof settled === "number";
  if (isGiven || (settled && found.totals)) {
    for (const { reason } of remarks.flags.splice(0))
      remarks.note(`The teacher has looked at this: ${reason}`);
    if (isGiven) remarks.note(`The teacher has set the mark to ${settled}.`);
    remarks.isSettled = true;
  } else if (settled) remarks.flag('There is no mark to accept: put a number in the column "settled".');
  if (!found.totals) return { ...found, options, remarks };
  const totals = totalsOf(found.tasks, options.assignment.policy, options, found.review);
  return { ...found, options, remarks, totals: isGiven ? { ...totals, mark: settled, isGiven } : totals };
}

export function classRowOf(
  { name, id, late }: Student,
  assessment: Assessment,
  enrolled?: Enrolled,
): Omit<ClassRow, "assessment"> {
  const { status, reason } = { reason: undefined, ...statusOf(assessment) };
  const { totals, options } = assessment;
  const given = typeof enrolled?.settled === "number" ? enrolled.settled : totals?.mark;
  const mark = status === "marked" ? given : undefined;
  return {
    name,
    id,
    late: late ?? enrolled?.late,
    enrolled,
    rosterName: enrolled?.name,
    status,
    reason,
    totals,
    daysLate: options.daysLate,
    mark,
  };
}

export const missingRowOf = ({ name, id, settled }: Enrolled): ClassRow => ({
  name,
  id,
  rosterName: name,
  status: "missing",
  mark: typeof settled === "number" ? settled : undefined,
  assessment: () => undefined,
});
