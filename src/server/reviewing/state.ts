// An attempt's comments and marks, as the pages show them.
import { sql } from "kysely";
import type { Comment, ReusableComment } from "../../classroom/api/reviews.ts";
import type { Assessment } from "../../classroom/marking/final-mark.ts";
import { markParts, suggestionsOf } from "../../classroom/marking/mark-parts.ts";
import type { MarkerResult } from "../../classroom/marking/result.ts";
import { totalLines } from "../../classroom/reports/text.ts";
import type { Database } from "../database/tables.ts";
import type { Graded } from "../work/attempts.ts";
import type { Mask } from "./names.ts";
import { withoutNulls } from "./slots.ts";

export async function commentsOf(db: Database, submissionId: string): Promise<Comment[]> {
  const rows = await db
    .selectFrom("comment")
    .leftJoin("reusableComment as reusable", (join) =>
      join
        .onRef("reusable.assignmentId", "=", "comment.assignmentId")
        .onRef("reusable.id", "=", "reusableId"),
    )
    .select([
      ...(["comment.id", "file", "line", "lastLine", "reusableId"] as const),
      sql<string>`coalesce(reusable.text, comment.text)`.as("text"),
      sql<number>`coalesce(reusable.marks, comment.marks)`.as("marks"),
      sql<string>`coalesce(reusable.towards, comment.towards)`.as("towards"),
    ])
    .where("submissionId", "=", submissionId)
    .orderBy("file")
    .orderBy("line")
    .orderBy("comment.id")
    .execute();
  return rows.map(({ id, text, marks, towards, ...rest }) => ({
    id,
    text,
    marks,
    towards,
    ...withoutNulls(rest),
  }));
}

/** In the order in which they were made, so that a key which picks one keeps its meaning. */
export async function reusableIn(db: Database, assignmentId: string): Promise<ReusableComment[]> {
  const rows = await db
    .selectFrom("reusableComment as reusable")
    .select(({ selectFrom }) => [
      ...(["id", "text", "marks", "towards", "isArchived"] as const),
      selectFrom("comment")
        .select(({ fn }) => fn.count<number>("submissionId").distinct().as("uses"))
        .where("comment.assignmentId", "=", assignmentId)
        .whereRef("reusableId", "=", "reusable.id")
        .as("uses"),
    ])
    .where("assignmentId", "=", assignmentId)
    .orderBy(sql`reusable.rowid`)
    .execute();
  return rows.map((row) => ({ ...row, isArchived: row.isArchived === 1, uses: row.uses ?? 0 }));
}

function arithmeticOf(assessment?: Assessment): string[] {
  const settled = assessment?.teacher.settled;
  const given = typeof settled === "number" ? [`The teacher has set the mark to ${settled}.`] : [];
  return [...(assessment?.totals ? totalLines(assessment) : []), ...given];
}

export async function marksView(
  db: Database,
  { attempt, whole, mask }: { attempt: Graded; whole?: MarkerResult; mask: Mask },
) {
  const { review = {}, assessment } = attempt;
  const comments = await commentsOf(db, attempt.id);
  return {
    comments: comments.map((comment) => ({ ...comment, file: comment.file && mask(comment.file) })),
    suggestions: whole ? suggestionsOf(whole, review) : [],
    parts: whole ? markParts(whole, review, attempt.comments) : [],
    // The summary has no checks, and the advice about the tasks' order reads them.
    arithmetic: arithmeticOf(
      assessment?.totals && whole?.tasks ? { ...assessment, tasks: whole.tasks } : assessment,
    ),
  };
}
