// Attempts with their marks, and which of them counts. Marks are worked out when they are read, so a change of the
// deadline, an extension or a review leaves nothing stale.
import { sql } from "kysely";
import type { Review } from "../../classroom/api/reviews.ts";
import type { Attempt } from "../../classroom/api/submissions.ts";
import { type Assessment, finalMark } from "../../classroom/marking/final-mark.ts";
import { FULL_MARKS } from "../../classroom/marking/formula.ts";
import { type CommentMarks, teacherReviewOf } from "../../classroom/marking/mark-parts.ts";
import type { MarkerResult } from "../../classroom/marking/result.ts";
import { groupBy } from "../../core/groups.ts";
import { type Sight, STAFF_SIGHT } from "../access.ts";
import type { Database, Row } from "../database/tables.ts";
import type { Dispatcher } from "../marking/dispatcher.ts";
import { covers, type StoredReview } from "../reviewing/acceptance.ts";
import { unmasked } from "../reviewing/names.ts";
import { daysLate } from "./deadline.ts";
import { withLatePenalty } from "./revisions.ts";

const MOST_KEPT = 6000;
const DOUBT_WITHOUT_NAMES =
  "The platform's download does not show clearly whose work this is, or when it was handed in. The teacher's class table has the details.";

/** An attempt as one viewer may see it. */
export interface Graded {
  readonly id: string;
  readonly receivedAt: string;
  readonly revision: number;
  readonly daysLate: number;
  /** What a platform's download leaves for a person to decide. */
  readonly doubt?: string;
  readonly review?: Review;
  readonly comments: readonly CommentMarks[];
  /** From the summary, so it has no checks. There is none until the attempt is marked. */
  readonly assessment?: Assessment;
  /** What it is worth when the best attempt is chosen. */
  readonly worth?: number;
  /** The reasons of all its flags, whether or not they are settled. For staff only. */
  flags(): string[];
}

export const hasReview = ({ review, comments }: Graded) => review !== undefined || comments.length > 0;
export const isReviewed = ({ review, assessment }: Graded) =>
  review?.done === true && assessment?.mark !== undefined;

/** As JSON. A reusable comment is looked up on every reading, so a change of its marks reaches everyone at once. */
const COMMENT_MARKS = sql<string>`(
  select json_group_array(json_object(
    'reusableId', reusableId,
    'towards', coalesce(reusable.towards, comment.towards),
    'marks', coalesce(reusable.marks, comment.marks)
  ))
  from comment
  left join reusableComment as reusable on reusable.assignmentId = comment.assignmentId and reusable.id = reusableId
  where comment.submissionId = submission.id
)`;

/** One row for each author of each attempt. With `revision`, the results are those against that revision. */
function attemptRows(db: Database, assignmentId: string, sight: Sight, revision?: number) {
  return db
    .selectFrom("author")
    .innerJoin("submission", "submission.position", "author.position")
    .leftJoin("result", (join) =>
      join
        .onRef("result.submissionId", "=", "submission.id")
        .on("result.revision", "=", revision ?? sql.ref<number>("submission.revision")),
    )
    .leftJoin("review", "review.submissionId", "submission.id")
    .leftJoin("imported", "imported.submissionId", "submission.id")
    .select(({ selectFrom, fn, ref }) => [
      "author.memberId",
      "submission.id",
      "submission.receivedAt",
      sql<number>`coalesce(result.revision, submission.revision)`.as("revision"),
      "review.fields as review",
      "imported.mostDaysLate",
      "imported.doubt",
      COMMENT_MARKS.as("comments"),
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
  { daysLate: days, doubt, review, comments }: Pick<Graded, "daysLate" | "doubt" | "review" | "comments">,
) {
  const options = { ...result.options, assignment: withLatePenalty(result.options.assignment, assignment) };
  const teacher = review || comments.length > 0 ? teacherReviewOf(result, review ?? {}, comments) : {};
  return finalMark({ ...result, options }, teacher, { days, doubt });
}

function graded(row: AttemptRow, assignment: Row<"assignment">, sight: Sight): Graded {
  const { id, receivedAt, revision, extension, mostDaysLate } = row;
  const days = daysLate(extension && extension > assignment.due ? extension : assignment.due, receivedAt);
  const summary: MarkerResult | undefined = row.summary === null ? undefined : JSON.parse(row.summary);
  const stored: StoredReview | undefined = sight.review && row.review ? JSON.parse(row.review) : undefined;
  const { settled, ...unsettled } = stored ?? {};
  const comments: CommentMarks[] = sight.review ? JSON.parse(row.comments) : [];
  function flags(): string[] {
    const asFound = { daysLate: 0, doubt: row.doubt ?? undefined, review: unsettled, comments };
    return summary
      ? assessmentOf(summary, assignment, asFound).remarks.flags.map(({ reason }) => reason)
      : [];
  }
  const holds = typeof settled === "object" ? covers(settled, revision, flags()) || undefined : settled;
  const review: Review | undefined =
    stored && (holds === undefined ? unsettled : { ...unsettled, settled: holds });
  const facts: Graded = {
    ...{ id, receivedAt, revision, review, comments, flags },
    daysLate: Math.min(days, mostDaysLate ?? days),
    // It can name another student.
    doubt: row.doubt === null ? undefined : sight.secrets && sight.names ? row.doubt : DOUBT_WITHOUT_NAMES,
  };
  if (!summary) return facts;
  const assessment = assessmentOf(summary, assignment, facts);
  // A design mark only takes marks off, so counting it would make an attempt that nobody has read the best.
  const unread = { ...facts, review: { settled: review?.settled, anyOrder: review?.anyOrder }, comments: [] };
  const plain = hasReview(facts) ? assessmentOf(summary, assignment, unread) : assessment;
  return { ...facts, assessment, worth: plain.mark ?? plain.totals?.markSoFar };
}

/**
 * Saves working out a whole class's marks for each step of reviewing. The rows are still read every time, and a mark is
 * used again only if all that it was made from is the same, so nothing has to tell this of a change.
 */
export class KeptMarks {
  private readonly kept = new Map<string, { from: readonly unknown[]; attempt: Graded }>();

  readonly grade: typeof graded = (row, assignment, sight) => {
    const { memberId, ...facts } = row;
    const from = [...Object.values(facts), ...Object.values(assignment), ...Object.values(sight)];
    const known = this.kept.get(row.id);
    if (known?.from.every((value, at) => value === from[at])) return known.attempt;
    if (this.kept.size >= MOST_KEPT) this.kept.clear();
    const attempt = graded(row, assignment, sight);
    this.kept.set(row.id, { from, attempt });
    return attempt;
  };
}

/** How to read a class. With `revision`, it is the class as it would be if that revision's results counted. */
export interface Reading {
  readonly sight?: Sight;
  readonly revision?: number;
  readonly grade?: typeof graded;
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

/** The attempts of each of these members, oldest first. */
export async function attemptsOfEach(
  db: Database,
  assignment: Row<"assignment">,
  memberIds: readonly string[],
  sight: Sight,
) {
  const query = attemptRows(db, assignment.id, sight).where("author.memberId", "in", memberIds);
  return gradedByMember(
    await query.orderBy("author.memberId").orderBy("author.position").execute(),
    assignment,
    sight,
  );
}

function gradedByMember(
  rows: readonly AttemptRow[],
  assignment: Row<"assignment">,
  sight: Sight,
  grade = graded,
) {
  const byMember = [...groupBy(rows, ({ memberId }) => memberId)];
  return new Map(
    byMember.map(([memberId, own]) => [memberId, own.map((row) => grade(row, assignment, sight))]),
  );
}

export async function attemptOf(
  db: Database,
  assignment: Row<"assignment">,
  { position }: Pick<Row<"submission">, "position">,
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
  { sight = STAFF_SIGHT, revision, grade }: Reading,
) {
  const rows = await attemptRows(db, assignment.id, sight, revision)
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
  const byMember = [...gradedByMember(rows, assignment, sight, grade)];
  return new Map(byMember.map(([memberId, own]) => [memberId, countingAmong(own, assignment)]));
}

/** The name of an attempt's marking in the queue. */
export const markingKey = ({ id, revision }: { id: string; revision: number }) => `${id} ${revision}`;

export function attemptView(attempt: Graded, dispatcher: Dispatcher, mask = unmasked): Attempt {
  const { id, receivedAt, revision, daysLate, assessment } = attempt;
  const facts = { id, receivedAt, revision, daysLate };
  if (!assessment) return { ...facts, ...dispatcher.progressOf(markingKey(attempt)) };
  const { status, reason, mark, totals } = assessment;
  return { ...facts, status, reason: reason && mask(reason), mark, correctness: totals?.correctness };
}
