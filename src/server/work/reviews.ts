import type { Review, ReviewChanges } from "../../classroom/api/reviews.ts";
import type { Assignment } from "../../classroom/marking/assignment.ts";
import type { Grant } from "../access.ts";
import { Refusal } from "../refusal.ts";
import type { Services } from "../services.ts";

function refuseOutOfRange({ design, bonus }: ReviewChanges, { formula }: Assignment): void {
  const figures = [
    ["design", design, formula.mostForDesign],
    ["bonus", bonus, formula.mostBonus],
  ] as const;
  for (const [field, marks, most] of figures) {
    if ((marks ?? 0) > most)
      throw new Refusal("bad-request", `"${field}" must be a number from 0 to ${most}, not ${marks}.`, field);
  }
}

const withoutNulls = (fields: object) =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== null));

/** Only the fields that are given change, so two people can review different parts at once. */
export async function changeReview(
  { db, revisions, now }: Services,
  { viewer, submission }: Pick<Grant, "viewer" | "submission">,
  changes: ReviewChanges,
): Promise<Review> {
  const { id: submissionId, assignmentId, revision } = submission;
  refuseOutOfRange(changes, (await revisions.get(assignmentId, revision)).definition);
  return db.transaction().execute(async (trx) => {
    const stored = await trx
      .selectFrom("review")
      .select("fields")
      .where("submissionId", "=", submissionId)
      .executeTakeFirst();
    const old: Review = stored ? JSON.parse(stored.fields) : {};
    const rubric = changes.rubric && { rubric: withoutNulls({ ...old.rubric, ...changes.rubric }) };
    const review: Review = withoutNulls({ ...old, ...changes, ...rubric });
    const row = { submissionId, fields: JSON.stringify(review), changedBy: viewer.id, changedAt: now() };
    await trx.insertInto("review").orReplace().values(row).execute();
    return review;
  });
}
