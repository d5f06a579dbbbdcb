// An assignment's times: reading them from a request, and what they mean for one student.
import { DateTime, IANAZone } from "luxon";
import { daysAfter, parseTime } from "../../classroom/roster/time.ts";
import { quote } from "../../core/text.ts";
import type { Database, Row } from "../database/tables.ts";
import { teamOf } from "../people/members.ts";
import { Refusal } from "../refusal.ts";

type Times = Pick<Row<"assignment">, "due" | "closes" | "releasedAt" | "modelAnswerAt">;

export interface Deadline {
  readonly due: string;
  readonly closes: string | null;
  readonly isExtended: boolean;
  /** The release waits while an extension is running. */
  readonly isReleased: boolean;
  /** Never before their own deadline. */
  readonly modelAnswerAt?: string;
  readonly isModelAnswerOut: boolean;
  readonly isClosed: boolean;
}

export const laterOf = (one: string, other: string) => (Date.parse(one) > Date.parse(other) ? one : other);

/** An extension moves the last day by as much as the deadline. One that the deadline has overtaken does nothing. */
export function deadlineWith(times: Times, extension: string | null, now: string): Deadline {
  const due = extension !== null && extension > times.due ? extension : times.due;
  const gained = Date.parse(due) - Date.parse(times.due);
  const closes = times.closes && new Date(Date.parse(times.closes) + gained).toISOString();
  const isExtended = gained > 0;
  const isReleased = times.releasedAt !== null && !(isExtended && now <= due);
  const modelAnswerAt = times.modelAnswerAt === null ? undefined : laterOf(times.modelAnswerAt, due);
  const isModelAnswerOut = modelAnswerAt !== undefined && now > modelAnswerAt;
  const isClosed = (closes !== null && now > closes) || (isReleased && now > due) || isModelAnswerOut;
  return { due, closes, isExtended, isReleased, modelAnswerAt, isModelAnswerOut, isClosed };
}

/** A team has the longest extension of its members. */
export async function standingOf(
  db: Database,
  member: Row<"member">,
  assignment: Row<"assignment">,
  now: string,
) {
  const team = await teamOf(db, member, assignment);
  const { extension } = await db
    .selectFrom("extension")
    .select(({ fn }) => fn.max<string | null>("due").as("extension"))
    .where("assignmentId", "=", assignment.id)
    .where(
      "memberId",
      "in",
      team.map(({ id }) => id),
    )
    .executeTakeFirstOrThrow();
  return { team, deadline: deadlineWith(assignment, extension, now) };
}

export function daysLate(due: string, time: string): number {
  const at = (text: string) => DateTime.fromMillis(Date.parse(text), { zone: "utc" });
  return time <= due ? 0 : daysAfter(at(due), at(time));
}

export function readZone(name: string): string {
  if (IANAZone.isValidZone(name)) return name;
  throw new Refusal("bad-request", `${quote(name)} is not a time zone such as Europe/Berlin.`, "timeZone");
}

/** A day without a time opens at its start, and is due at its end. */
export function readTime(text: string, zone: string, field: "opens" | "due" | "closes" | "at"): string {
  const period = parseTime(text, { zone: IANAZone.create(zone) });
  if (!period.ok)
    throw new Refusal("bad-request", period.problem.message.replace(/, or give --dates.*/, "."), field);
  return period.value[field === "opens" ? "start" : "end"].toJSDate().toISOString();
}

export const inZone = (time: string, zone: string) =>
  `${DateTime.fromISO(time, { zone }).toFormat("yyyy-MM-dd HH:mm")} (${zone})`;
