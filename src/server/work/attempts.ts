// Attempts with their marks, and which of them counts. Marks are worked out when they are read, so a change of the
// deadline, an extension or a review leaves nothing stale.
import type { Review } from "../../classroom/api/reviews.ts";
import type { Attempt } from "../../classroom/api/submissions.ts";
import { type Assessment, finalMark } from "../../classroom/marking/final-mark.ts";
import { FULL_MARKS } from "../../classroom/marking/formula.ts";
import type { MarkerResult } from "../../classroom/marking/result.ts";
import { groupBy } from "../../core/groups.ts";
import type { Sight } from "../access.ts";
import type { Database, Row } from "../database/tables.ts";
import type { Dispatcher } from "../marking/dispatcher.ts";
import { daysLate } from "./deadline.ts";
import { withLatePenalty } from "./revisions.ts";

/** An attempt as one viewer may see it. */
export interface Graded {
  readonly id: string;
  readonly receivedAt: string;
  readonly revision: number;
  readonly daysLate: number;
  readonly review?: Review;
  /** From the summary, so it has no checks. There is none until the attempt is marked. */
  readonly assessment?: Assessment;
  /** What it is worth when the best attempt is chosen. */
  readonly worth?: number;
}

/** One row for each author of each attempt. */
function attemptRows(db: Database, assignmentId: string, sight: Sight) {
  return db
    .selectFrom("author")
    .innerJoin("submission", "submission.position", "author.position")
    .leftJoin("result", (join) =>
      join
        .onRef("result.submissionId", "=", "submission.id")
        .onRef("result.revision", "=", "submission.revision"),
    )
    .leftJoin("review", "review.submissionId", "submission.id")
    .select(({ selectFrom, fn, ref }) => [
      "author.memberId",
      "submission.id",
      "submission.receivedAt",
      "submission.revision",
      "review.fields as review",
      (sight.hiddenVerdicts ? ref("summary") : fn.coalesce("openSummary", "summary")).as("summary"),
      selectFrom("author as mate")
        .innerJoin("extension", "extension.memberId", "mate.memberId")
        .select(({ fn }) => fn.max("extension.due").as("due"))
        .whereRef("mate.position", "=", "submission.position")
        .where("extension.assignmentId", "=", assignmentId)
        .as("extension"),
    ])
    .where("author.assignmentId", "=", assignmentId);
}

type AttemptRow = Awaited<ReturnType<ReturnType<typeof attemptRows>["executeTakeFirstOrThrow"]>>;

export function assessmentOf(
  result: MarkerResult,
  assignment: Row<"assignment">,
  days: number,
  review: Review = {},
) {
  const options = { ...result.options, assignment: withLatePenalty(result.options.assignment, assignment) };
  return finalMark({ ...result, options }, review, { days });
}

function graded(row: AttemptRow, assignment: Row<"assignment">, sight: Sight): Graded {
  const { id, receivedAt, revision, extension } = row;
  const days = daysLate(extension && extension > assignment.due ? extension : assignment.due, receivedAt);
  const review: Review | undefined = sight.review && row.review ? JSON.parse(row.review) : undefined;
  const facts = { id, receivedAt, revision, daysLate: days, review };
  if (row.summary === null) return facts;
  const summary: MarkerResult = JSON.parse(row.summary);
  const assessment = assessmentOf(summary, assignment, days, review);
  // A design mark only takes marks off, so counting it would make an attempt that nobody has read the best.
  const plain = review ? assessmentOf(summary, assignment, days, { settled: review.settled }) : assessment;
  return { ...facts, assessment, worth: plain.mark ?? plain.totals?.mark ?? plain.totals?.correctness };
}

/** Oldest first. */
export async function attemptsOf(
  db: Database,
  assignment: Row<"assignment">,
  memberId: string,
  sight: Sight,
) {
  const query = attemptRows(db, assignment.id, sight).where("author.memberId", "=", memberId);
  return (await query.orderBy("author.position").execute()).map((row) => graded(row, assignment, sight));
}

export async function attemptOf(
  db: Database,
  assignment: Row<"assignment">,
  { position }: Row<"submission">,
  sight: Sight,
) {
  const query = attemptRows(db, assignment.id, sight).where("author.position", "=", position);
  return graded(await query.limit(1).executeTakeFirstOrThrow(), assignment, sight);
}

/**
 * Among equals the later one counts. An attempt that is still in the queue, or a last one that could not be judged,
 * may yet be the best, so it stands in for the student until that is known.
 */
export function countingAmong(
  attempts: readonly Graded[],
  { counts }: Row<"assignment">,
): Graded | undefined {
  const latest = attempts.at(-1);
  if (counts === "latest" || !latest) return latest;
  const rank = (one: Graded) => one.worth ?? (!one.assessment || one === latest ? FULL_MARKS - 0.001 : -1);
  return attempts.reduce((best, one) => (rank(one) >= rank(best) ? one : best));
}

/** The attempt that counts for each of these members. Where that is the latest, no other is read. */
export async function countingAttempts(
  db: Database,
  assignment: Row<"assignment">,
  memberIds: readonly string[],
  sight: Sight,
) {
  const rows = await attemptRows(db, assignment.id, sight)
    .where("author.memberId", "in", memberIds)
    .$if(assignment.counts === "latest", (query) =>
      query.where("author.position", "=", ({ selectFrom }) =>
        selectFrom("author as own")
          .select(({ fn }) => fn.max("own.position").as("last"))
          .whereRef("own.memberId", "=", "author.memberId")
          .where("own.assignmentId", "=", assignment.id),
      ),
    )
    .orderBy("author.memberId")
    .orderBy("author.position")
    .execute();
  const byMember = [...groupBy(rows, ({ memberId }) => memberId)];
  return new Map(
    byMember.map(([memberId, own]) => [
      memberId,
      countingAmong(
        own.map((row) => graded(row, assignment, sight)),
        assignment,
      ),
    ]),
  );
}

/** The name of an attempt's marking in the queue. */
export const markingKey = ({ id, revision }: { id: string; revision: number }) => `${id} ${revision}`;

export function attemptView(attempt: Graded, dispatcher: Dispatcher): Attempt {
  const { id, receivedAt, revision, daysLate, assessment } = attempt;
  const facts = { id, receivedAt, revision, daysLate };
  if (!assessment) return { ...facts, ...dispatcher.progressOf(markingKey(attempt)) };
  const { status, reason, mark, totals } = assessment;
  return { ...facts, status, reason, mark, correctness: totals?.correctness };
}
