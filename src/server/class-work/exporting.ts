// What leaves the server for a whole class: the feedback pages and the export.

import { jsonReport } from "../../classroom/reports/json.ts";
import { studentPage } from "../../classroom/reports/pages/student.tsx";
import { groupBy } from "../../core/groups.ts";
import { distinctNames, fileName, stemOf } from "../../host/class/output-folder.ts";
import { STAFF_SIGHT } from "../access.ts";
import { faqEntriesIn } from "../asking/faq.ts";
import { questionsIn } from "../asking/questions.ts";
import { rowById } from "../database/rows.ts";
import type { Database, Row } from "../database/tables.ts";
import { type LazyFile, zipOf } from "../http/zip.ts";
import { Refusal } from "../refusal.ts";
import { readLog } from "../reviewing/log.ts";
import { commentsOf, reusableIn } from "../reviewing/state.ts";
import type { Services } from "../services.ts";
import { assessmentOf, attemptOf } from "../work/attempts.ts";
import { classRowOf, classRows, gradebookOf, type StudentRow } from "../work/class-table.ts";
import { wholeResult } from "../work/results.ts";
import { filesOf } from "../work/to-mark.ts";

const json = (data: unknown) => `${JSON.stringify(data, null, 2)}\n`;

async function pageOf(
  db: Database,
  assignment: Row<"assignment">,
  title: string,
  { name, counting }: StudentRow,
) {
  const whole = counting && (await wholeResult(db, counting));
  if (!counting || !whole) return studentPage(title, classRowOf(name), undefined);
  // The doubt may name another student.
  const attempt = { ...counting, doubt: counting.doubt && "Your teacher will check this submission." };
  const review = {
    comment: counting.review?.comment,
    comments: await commentsOf(db, counting.id),
    findings: counting.review?.findings,
  };
  return studentPage(title, classRowOf(name, counting), assessmentOf(whole, assignment, attempt), review);
}

/** The terminal's pages, with the comments. Work that is still in the queue gets none. */
export async function feedbackPagesOf(
  db: Database,
  assignment: Row<"assignment">,
  title: string,
): Promise<LazyFile[]> {
  const nameFor = distinctNames();
  const students = (await classRows(db, assignment)).filter(
    ({ counting }) => !counting || counting.assessment,
  );
  return students.map((student) => ({
    path: nameFor(stemOf(student.name, student.studentId), ".html"),
    content: () => pageOf(db, assignment, title, student),
  }));
}

async function attemptFile(db: Database, assignment: Row<"assignment">, submission: Row<"submission">) {
  const attempt = await attemptOf(db, assignment, submission, STAFF_SIGHT);
  const whole = await wholeResult(db, submission);
  const authors = await db
    .selectFrom("author")
    .select("memberId")
    .where("position", "=", submission.position)
    .execute();
  return json({
    ...submission,
    settings: JSON.parse(submission.settings ?? "{}"),
    authors: authors.map(({ memberId }) => memberId),
    daysLate: attempt.daysLate,
    review: attempt.review,
    comments: await commentsOf(db, submission.id),
    report: whole && jsonReport(assessmentOf(whole, assignment, attempt)),
  });
}

async function termsFile(db: Database, assignment: Row<"assignment">) {
  const { id } = assignment;
  return json({
    ...assignment,
    revisions: await db.selectFrom("revision").selectAll().where("assignmentId", "=", id).execute(),
    extensions: await db
      .selectFrom("extension")
      .select(["memberId", "due"])
      .where("assignmentId", "=", id)
      .execute(),
    reusableComments: await reusableIn(db, id),
    questions: await questionsIn(db, assignment, STAFF_SIGHT),
    faq: await faqEntriesIn(db, id),
    changes: await readLog(db, { ...assignment, hideNames: 0 }),
  });
}

/** Every attempt is in it, also those of students who have left. Passwords and invitations are not. */
export async function exportOf({ db, revisions }: Services, classId: string) {
  const own = await rowById(db, "class", classId);
  const members = await db
    .selectFrom("member")
    .select(["id", "role", "name", "studentId", "email", "team", "isActive"])
    .where("classId", "=", classId)
    .execute();
  const roster = await db
    .selectFrom("roster")
    .select("bytes")
    .where("classId", "=", classId)
    .executeTakeFirst();
  const files: LazyFile[] = [{ path: "class.json", content: async () => json({ ...own, members }) }];
  if (roster) files.push({ path: "roster.csv", content: async () => new Uint8Array(roster.bytes) });

  const [folderFor, stemFor] = [distinctNames("class.json", "roster.csv"), distinctNames()];
  const stems = new Map(members.map((member) => [member.id, stemFor(stemOf(member.name, member.studentId))]));
  for (const assignment of await db
    .selectFrom("assignment")
    .selectAll()
    .where("classId", "=", classId)
    .orderBy("due")
    .execute()) {
    const { title, definition } = await revisions.current(assignment);
    const folder = folderFor(fileName(title));
    files.push({ path: `${folder}/assignment.json`, content: () => termsFile(db, assignment) });
    // A platform's gradebook may have no column for this assignment. Each attempt's file has its mark all the same.
    const marks = await gradebookOf(db, assignment, definition).catch((error) => {
      if (!(error instanceof Refusal)) throw error;
    });
    if (marks) files.push({ path: `${folder}/marks.csv`, content: async () => marks });
    for (const page of await feedbackPagesOf(db, assignment, title))
      files.push({ ...page, path: `${folder}/feedback/${page.path}` });

    const submissions = await db
      .selectFrom("submission")
      .selectAll()
      .where("assignmentId", "=", assignment.id)
      .orderBy("position")
      .execute();
    for (const [memberId, attempts] of groupBy(submissions, ({ memberId }) => memberId)) {
      for (const [index, submission] of attempts.entries()) {
        const path = `${folder}/attempts/${stems.get(memberId)}/${index + 1}`;
        files.push(
          { path: `${path}.zip`, content: async () => zipOf(await filesOf(db, submission.id)) },
          { path: `${path}.json`, content: () => attemptFile(db, assignment, submission) },
        );
      }
    }
  }
  return { name: own.name, files };
}
