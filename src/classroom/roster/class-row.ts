import type { Totals } from "../marking/assignment.ts";
import type { Assessment, Status, Student } from "../marking/marking.ts";
import type { Enrolled } from "./roster.ts";

/** One student's outcome, after the roster and the deadline. It is small, so a whole class fits in memory. */
export interface ClassRow extends Student {
  /** How the roster spells the name. Without a roster, or off it, there is none. */
  readonly rosterName?: string;
  /** The roster's row that this work fits. */
  readonly enrolled?: Enrolled;
  /** There is a roster, and this work fits none of its rows. */
  readonly isOffRoster?: boolean;
  readonly status: Status["status"] | "missing";
  /** Why it needs a look. */
  readonly reason?: string;
  /** Correctness, and the design mark and bonus that counted. Work that could not be judged has none. */
  readonly totals?: Totals;
  readonly daysLate?: number;
  /** The final mark. There is none while it needs a look, or is missing. */
  readonly mark?: number;
  /** Reads the whole result back: checks, remarks, review and sources, but no `runs`. Missing work has none. */
  assessment(): Assessment | undefined;
}

/** Names each row as the roster does, where the teacher will look it up. Namesakes get their id. */
export function namesAmong(rows: readonly ClassRow[]): (row: ClassRow) => string {
  const counts = new Map<string | undefined, number>();
  for (const { rosterName } of rows) counts.set(rosterName, (counts.get(rosterName) ?? 0) + 1);
  return ({ name, rosterName, id }) =>
    rosterName && id && counts.get(rosterName) !== 1 ? `${rosterName} (${id})` : (rosterName ?? name);
}
