import type { DateTime } from "luxon";
import { counted } from "../../core/text.ts";
import type { Lateness } from "../marking/final-mark.ts";
import type { Enrolled } from "./roster.ts";
import type { Student } from "./student.ts";
import { daysAfter } from "./time.ts";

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
