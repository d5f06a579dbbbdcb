// The whole class at one assignment, as a table and as a gradebook.
import { setImmediate as letOthersRun } from "node:timers/promises";
import type { ClassRow } from "../../classroom/roster/class-row.ts";
import { fillGradebook, planGradebook } from "../../classroom/roster/gradebook.ts";
import { readRoster } from "../../classroom/roster/roster.ts";
import { unwrap } from "../../core/problem.ts";
import { STAFF_SIGHT } from "../access.ts";
import { inBatches } from "../database/open.ts";
import type { Database, Row } from "../database/tables.ts";
import { Refusal } from "../refusal.ts";
import { countingAttempts, type Graded } from "./attempts.ts";

/** Other requests get a turn after this many students, so that a large class holds up no receipt. */
const STUDENTS_AT_ONCE = 100;

const studentsAt = (db: Database, { id, classId }: Row<"assignment">) =>
  db
    .selectFrom("member")
    .leftJoin("extension", (join) =>
      join.onRef("extension.memberId", "=", "member.id").on("extension.assignmentId", "=", id),
    )
    .select(({ selectFrom }) => [
      ...([
        "member.id",
        "name",
        "studentId",
        "team",
        "userId",
        "rosterRow",
        "extension.due as extension",
      ] as const),
      selectFrom("author")
        .select(({ fn }) => fn.countAll<number>().as("count"))
        .whereRef("author.memberId", "=", "member.id")
        .where("author.assignmentId", "=", id)
        .as("attempts"),
    ])
    .where((is) => is.and({ classId, role: "student", isActive: 1 }))
    .orderBy("rosterRow")
    .execute();

async function withCounting<Student extends { id: string }>(
  db: Database,
  assignment: Row<"assignment">,
  students: Student[],
) {
  const rows: (Student & { counting?: Graded })[] = [];
  for (const batch of inBatches(students, STUDENTS_AT_ONCE)) {
    const counting = await countingAttempts(
      db,
      assignment,
      batch.map(({ id }) => id),
      STAFF_SIGHT,
    );
    rows.push(...batch.map((student) => ({ ...student, counting: counting.get(student.id) })));
    await letOthersRun();
  }
  return rows;
}

/** In the roster's order. */
export const classRows = async (db: Database, assignment: Row<"assignment">) =>
  withCounting(db, assignment, await studentsAt(db, assignment));

const UNMARKED = { status: "needs-a-look", reason: "It has not been marked yet." } as const;

export async function gradebookOf(
  db: Database,
  assignment: Row<"assignment">,
  title: string,
  column?: string,
) {
  const noRoster = () => new Refusal("conflict", "This class has no roster yet. Upload one first.");
  // Read together, since a new roster moves the rows.
  const [{ bytes }, students] = await db
    .transaction()
    .execute(
      async (trx) =>
        [
          await trx
            .selectFrom("roster")
            .select("bytes")
            .where("classId", "=", assignment.classId)
            .executeTakeFirstOrThrow(noRoster),
          await studentsAt(trx, assignment),
        ] as const,
    );
  const roster = unwrap(readRoster(new Uint8Array(bytes)));
  const plan = planGradebook(roster, title, column);
  if (!plan.ok)
    throw new Refusal("bad-request", plan.problem.message.replace("with --column ", ""), "column");

  const byRow = new Map(
    (await withCounting(db, assignment, students)).map((row) => [row.rosterRow, row.counting]),
  );
  const rows = roster.students.map((enrolled) => {
    const attempt = byRow.get(enrolled.row);
    const { status, reason } = attempt
      ? (attempt.assessment ?? UNMARKED)
      : { status: "missing" as const, reason: undefined };
    const { totals, mark } = attempt?.assessment ?? {};
    const figures = { status, reason, totals, mark, daysLate: attempt?.daysLate };
    const row: ClassRow = {
      name: enrolled.name,
      enrolled,
      ...figures,
      assessment: () => attempt?.assessment,
    };
    return [enrolled, row] as const;
  });
  return fillGradebook(unwrap(plan), new Map(rows)).bytes;
}
