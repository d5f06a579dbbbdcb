import { groupBy } from "../../core/groups.ts";
import type { Assessment } from "../marking/final-mark.ts";
import type { Totals } from "../marking/formula.ts";
import type { Enrolled } from "./roster.ts";
import type { Student } from "./student.ts";

/** One student's outcome, after the roster and the deadline. It is small, so a whole class fits in memory. */
export interface ClassRow extends Student {
  /** The roster's row that this work fits, or that has no work. */
  readonly enrolled?: Enrolled;
  /** There is a roster, and this work fits none of its rows. */
  readonly isOffRoster?: boolean;
  /** The team that shares this work. */
  readonly team?: string;
  /** An earlier row of the team has the same work, so it is not compared with other work again. */
  readonly isRepeat?: boolean;
  readonly status: Assessment["status"] | "missing";
  /** Why it is flagged. */
  readonly reason?: string;
  /** Correctness, and the design mark and bonus that counted. Work that could not be judged has none. */
  readonly totals?: Totals;
  readonly daysLate?: number;
  /** The final mark. There is none while it is flagged or missing. */
  readonly mark?: number;
  /** Reads the whole result back: checks, remarks, review and sources, but no `runs`. Missing work has none. */
  assessment(): Assessment | undefined;
}

/** `assessment` reads it again whenever a report needs it. */
export function classRowOf(student: Student, assessment: () => Assessment, enrolled?: Enrolled): ClassRow {
  const { name, id, late = enrolled?.late } = student;
  const { status, reason, totals, daysLate, mark } = assessment();
  return { name, id, late, enrolled, status, reason, totals, daysLate, mark, assessment };
}

/** With a doubt, the student may have a share in some work, and is flagged until the teacher settles it. */
export function missingRowOf(enrolled: Enrolled, doubt?: string): ClassRow {
  const { name, id, settled } = enrolled;
  const reason = settled === undefined ? doubt : undefined;
  const mark = typeof settled === "number" ? settled : undefined;
  return {
    name,
    id,
    enrolled,
    status: reason ? "needs-a-look" : "missing",
    reason,
    mark,
    assessment: () => undefined,
  };
}

/** Names each row as the roster does, where the teacher will look it up. Namesakes get their id. */
export function namesAmong(rows: readonly ClassRow[]): (row: ClassRow) => string {
  const byName = groupBy(rows, ({ enrolled }) => enrolled?.name);
  return ({ name, enrolled, id }) =>
    enrolled && id && byName.get(enrolled.name)?.length !== 1
      ? `${enrolled.name} (${id})`
      : (enrolled?.name ?? name);
}
