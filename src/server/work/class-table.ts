// The whole class at one assignment, as a table and as a gradebook.
import { setImmediate as letOthersRun } from "node:timers/promises";
import type { Assignment } from "../../classroom/marking/assignment.ts";
import type { ClassRow } from "../../classroom/roster/class-row.ts";
import { fillGradebook, planGradebook } from "../../classroom/roster/gradebook.ts";
import { readRoster } from "../../classroom/roster/roster.ts";
import { headingOf } from "../../classroom/roster/sheet.ts";
import { groupsOf } from "../../core/groups.ts";
import { unwrap } from "../../core/problem.ts";
import { inBatches } from "../database/open.ts";
import type { Database, Row } from "../database/tables.ts";
import { Refusal } from "../refusal.ts";
import { countingAttempts, type Graded, type Reading } from "./attempts.ts";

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
        "email",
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
  reading: Reading = {},
) {
  const rows: (Student & { counting?: Graded })[] = [];
  for (const batch of inBatches(students, STUDENTS_AT_ONCE)) {
    const counting = await countingAttempts(
      db,
      assignment,
      batch.map(({ id }) => id),
      reading,
    );
    rows.push(...batch.map((student) => ({ ...student, counting: counting.get(student.id) })));
    await letOthersRun();
  }
  return rows;
}

/** In the roster's order. */
export const classRows = async (db: Database, assignment: Row<"assignment">, reading?: Reading) =>
  withCounting(db, assignment, await studentsAt(db, assignment), reading);

export type StudentRow = Awaited<ReturnType<typeof classRows>>[number];

/** Each attempt that counts, once, with the students for whom it does. */
export const worksAmong = (rows: readonly StudentRow[]) =>
  groupsOf(rows, ({ counting }) => counting?.id).flatMap((authors) =>
    authors[0].counting ? { attempt: authors[0].counting, authors } : [],
  );

/** The roster that came with this assignment's download, or else the class's, with the member on each row. */
export async function rosterFor(trx: Database, assignment: Row<"assignment">) {
  const students = await studentsAt(trx, assignment);
  const own = await trx
    .selectFrom("assignmentRoster")
    .select(["bytes", "members"])
    .where("assignmentId", "=", assignment.id)
    .executeTakeFirst();
  if (own)
    return {
      students,
      isOfClass: false,
      bytes: own.bytes,
      members: new Map<number | null, string>(JSON.parse(own.members)),
    };
  const { bytes } = await trx
    .selectFrom("roster")
    .select("bytes")
    .where("classId", "=", assignment.classId)
    .executeTakeFirstOrThrow(noRoster);
  return {
    students,
    isOfClass: true,
    bytes,
    members: new Map(students.map(({ rosterRow, id }) => [rosterRow, id])),
  };
}

const noRoster = () => new Refusal("conflict", "This class has no roster yet. Upload one first.");

const UNMARKED = { status: "needs-a-look", reason: "It has not been marked yet." } as const;

/** In the form that the terminal's reports take. */
export function classRowOf(name: string, attempt?: Graded): ClassRow {
  const { status, reason } = attempt
    ? (attempt.assessment ?? UNMARKED)
    : { status: "missing" as const, reason: undefined };
  const { totals, mark } = attempt?.assessment ?? {};
  return {
    name,
    status,
    reason,
    totals,
    mark,
    daysLate: attempt?.daysLate,
    assessment: () => attempt?.assessment,
  };
}

export async function gradebookOf(
  db: Database,
  assignment: Row<"assignment">,
  { title, formula }: Pick<Assignment, "title" | "formula">,
  column?: string,
) {
  // Read together, since a new roster moves the rows.
  const { bytes, students, members } = await db.transaction().execute((trx) => rosterFor(trx, assignment));
  const rubricHeadings = formula.rubric?.map(({ name }) => headingOf(name));
  const roster = { ...unwrap(readRoster(new Uint8Array(bytes))), rubricHeadings };
  const plan = planGradebook(roster, title, column);
  if (!plan.ok)
    throw new Refusal("bad-request", plan.problem.message.replace("with --column ", ""), "column");

  const counting = new Map(
    (await withCounting(db, assignment, students)).map((row) => [row.id, row.counting]),
  );
  const rows = roster.students.map((enrolled) => {
    const row = classRowOf(enrolled.name, counting.get(members.get(enrolled.row) ?? ""));
    return [enrolled, { ...row, enrolled }] as const;
  });
  return fillGradebook(unwrap(plan), new Map(rows)).bytes;
}
