// The order of reviewing, and which attempt comes next.
import type { ReviewEntry } from "../../classroom/api/review-screen.ts";
import { type AtAssignment, reviewersSight } from "../access.ts";
import type { Database } from "../database/tables.ts";
import type { Services } from "../services.ts";
import { attemptView, hasReview, isReviewed } from "../work/attempts.ts";
import { classRows, worksAmong } from "../work/class-table.ts";
import { maskFor, nameFor } from "./names.ts";

async function membersWithReviews(db: Database, assignmentId: string): Promise<Set<string>> {
  const reviewed = db
    .selectFrom("submission")
    .innerJoin("review", "review.submissionId", "submission.id")
    .select("review.submissionId")
    .where("assignmentId", "=", assignmentId)
    .union(db.selectFrom("comment").select("submissionId").where("assignmentId", "=", assignmentId));
  const rows = await db
    .selectFrom("submission")
    .innerJoin("author", "author.position", "submission.position")
    .select("author.memberId")
    .where("id", "in", reviewed)
    .execute();
  return new Set(rows.map(({ memberId }) => memberId));
}

/** For each student who has asked for a mark to be looked at again, whether a request is still open. */
async function requestsIn(db: Database, assignmentId: string): Promise<Map<string, boolean>> {
  const rows = await db
    .selectFrom("question")
    .select(({ fn }) => ["memberId", fn.countAll<number>().filterWhere("answer", "is", null).as("open")])
    .where((is) => is.and({ assignmentId, kind: "look-again" }))
    .groupBy("memberId")
    .execute();
  return new Map(rows.map(({ memberId, open }) => [memberId, open > 0]));
}

/** An entry keeps its place once its flag or its request is dealt with, so that going on from it skips nothing. */
export async function reviewOrder(
  { db, dispatcher, presence, keptMarks }: Services,
  { viewer, assignment }: AtAssignment,
): Promise<ReviewEntry[]> {
  const sight = reviewersSight(assignment);
  const works = worksAmong(await classRows(db, assignment, { sight, grade: keptMarks.grade }));
  const withReviews = await membersWithReviews(db, assignment.id);
  const requests = await requestsIn(db, assignment.id);
  const reviewers = presence.othersThan(viewer);
  const ranked = works.map(({ attempt, authors }) => {
    const { status, reason, correctness, mark } = attemptView(attempt, dispatcher);
    const entry = {
      ...{ submissionId: attempt.id, status, correctness, mark },
      reason: reason && maskFor(sight, authors)(reason),
      authors: authors.map((author) => nameFor(sight, author)),
      isReviewed: isReviewed(attempt),
      hasOtherReview: !hasReview(attempt) && authors.some(({ id }) => withReviews.has(id)),
      hasOpenRequest: authors.some(({ id }) => requests.get(id)),
      reviewer: reviewers.get(attempt.id),
    };
    const wasFlagged = status === "needs-a-look" || attempt.review?.settled !== undefined;
    return { entry, rank: wasFlagged ? 0 : authors.some(({ id }) => requests.has(id)) ? 1 : 2 };
  });
  // The roster's order would give hidden names away.
  const byAlias = (one: ReviewEntry, other: ReviewEntry) =>
    sight.names ? 0 : one.authors[0] < other.authors[0] ? -1 : 1;
  return ranked
    .sort((one, other) => one.rank - other.rank || byAlias(one.entry, other.entry))
    .map(({ entry }) => entry);
}
