import type { DateTime } from "luxon";
import { counted } from "../../core/text.ts";
import type { Lateness } from "../marking/final-mark.ts";
import type { Enrolled } from "./roster.ts";
import type { Student } from "./student.ts";
import { daysAfter } from "./time.ts";

const NO_TIME = "The submission time is not known, so nothing is taken off for lateness.";

/** The times on files are never used: they may be those of the download, or the student's own choice. */
export function latenessOf(student: Student, enrolled?: Enrolled, due?: DateTime): Lateness {
  if (!due) return {};
  const { submitted, extension, extendedTo, ownDue } = enrolled ?? {};
  const calledLate = student.late ?? enrolled?.late;
  const advice = 'Put the time in the roster\'s column "submitted".';
  if (!submitted) {
    if (calledLate) return { doubt: `The platform says that it is late, but not by how much. ${advice}` };
    return calledLate === false ? { days: 0 } : { note: NO_TIME };
  }
  // Days of the calendar, so that the deadline keeps its time of day when the clocks change.
  const moved = due.plus({ days: extension ?? 0 });
  const later = ownDue && ownDue > moved ? ownDue : moved;
  const deadline = extension === undefined ? (extendedTo ?? later) : later;
  const [days, atMost] = [submitted.start, submitted.end].map((time) => daysAfter(deadline, time));
  // The fewer days count if the teacher accepts the mark as it is.
  if (days !== atMost)
    return { days, doubt: `It is ${days} or ${atMost} days late, depending on the time of day. ${advice}` };
  const [at, by] = [submitted.start, deadline].map((time) =>
    time.setZone(due.zone).toFormat(time.second ? "yyyy-MM-dd HH:mm:ss" : "yyyy-MM-dd HH:mm"),
  );
  const ours = `Handed in ${at} and due ${by}: ${inWords(days)}.`;
  // Canvas says only whether work is late, so any number of days agrees with that.
  const theirs = calledLate ? (enrolled?.platformDaysLate ?? Math.max(days, 1)) : 0;
  // The platform does not know of an extension in the roster.
  if (calledLate === undefined || days === theirs || (extension && days < theirs))
    return { days, note: days > 0 ? ours : undefined };
  const verdict = calledLate && !enrolled?.platformDaysLate ? "late" : inWords(theirs);
  return {
    days: Math.min(days, theirs),
    doubt: `${ours} But the platform says that it is ${verdict}. Check the deadline and its time zone.`,
  };
}

const inWords = (days: number) => (days > 0 ? `${counted(days, "day")} late` : "on time");
