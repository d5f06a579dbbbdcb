// All that reviewing one attempt needs, in one reply.
import type { NextReview, ReviewEntry, ReviewScreen } from "../../classroom/api/review-screen.ts";
import type { ReviewState } from "../../classroom/api/reviews.ts";
import type { WrittenReport } from "../../classroom/marking/result.ts";
import { waitingAfter } from "../../classroom/marking/review-order.ts";
import { decodeBytes } from "../../core/decode.ts";
import type { AtAssignment, AtAttempt } from "../access.ts";
import { questionsIn } from "../asking/questions.ts";
import { rowById } from "../database/rows.ts";
import type { Services } from "../services.ts";
import { attemptsOf, attemptView, countingAmong, hasReview } from "../work/attempts.ts";
import { type OpenAttempt, openAttempt, sourcesOf, submissionView } from "../work/views.ts";
import { versionOf } from "./log.ts";
import { reviewOrder } from "./order.ts";
import { marksView, reusableIn } from "./state.ts";

/** The version is read first. Read later, it could cover a change that the reply does not show. */
async function openForReview(services: Services, grant: AtAttempt) {
  const version = await versionOf(services.db, grant.assignment.id);
  return { version, ...(await openAttempt(services, grant)) };
}

async function stateOf(
  { db, dispatcher }: Services,
  open: OpenAttempt & { version: number },
): Promise<ReviewState> {
  const { version, attempt, mask } = open;
  const { status, reason, mark } = attemptView(attempt, dispatcher, mask);
  return { version, review: attempt.review ?? {}, status, reason, mark, ...(await marksView(db, open)) };
}

export const reviewState = async (services: Services, grant: AtAttempt) =>
  stateOf(services, await openForReview(services, grant));

const textOf = ({ file = "", base64 }: WrittenReport = {}) =>
  base64 !== undefined && /\.(md|txt)$/i.test(file) ? decodeBytes(Buffer.from(base64, "base64")) : undefined;

function progressIn(order: readonly ReviewEntry[], id?: string): ReviewScreen["progress"] {
  const at = order.findIndex(({ submissionId }) => submissionId === id);
  return {
    total: order.length,
    reviewed: order.filter(({ isReviewed }) => isReviewed).length,
    flagged: order.filter(({ status }) => status === "needs-a-look").length,
    previous: order[at - 1]?.submissionId,
    following: order[at + 1]?.submissionId,
  };
}

export async function reviewScreen(
  services: Services,
  grant: AtAttempt,
  order: readonly ReviewEntry[],
): Promise<ReviewScreen> {
  const { db, dispatcher, presence, revisions } = services;
  const { viewer, assignment, submission } = grant;
  const open = await openForReview(services, grant);
  const { attempt, authors, sight, mask, whole } = open;
  const attempts = await attemptsOf(db, assignment, submission.memberId, sight);
  const counting = countingAmong(attempts, assignment)?.id;
  const other = hasReview(attempt) ? undefined : attempts.findLast(hasReview);
  const reportText = textOf(whole?.report);
  return {
    title: (await revisions.current(assignment)).title,
    classId: assignment.classId,
    namesAreHidden: !sight.names,
    submission: await submissionView(services, open),
    sources: sourcesOf(whole),
    reportText: reportText && mask(reportText),
    state: await stateOf(services, open),
    reusable: await reusableIn(db, assignment.id),
    attempts: attempts.map((one) => ({ ...attemptView(one, dispatcher, mask), hasReview: hasReview(one) })),
    counting,
    otherReview: other && { submissionId: other.id, receivedAt: other.receivedAt },
    settings: JSON.parse(submission.settings ?? "{}"),
    requests: await questionsIn(db, assignment, sight, {
      askers: authors.map(({ id }) => id),
      kind: "look-again",
    }),
    reviewer: presence.othersThan(viewer).get(submission.id),
    progress: progressIn(order, counting),
  };
}

export async function nextReview(
  services: Services,
  { viewer, assignment }: AtAssignment,
  after?: string,
): Promise<NextReview> {
  const { db, presence } = services;
  const order = await reviewOrder(services, { viewer, assignment });
  // Nothing is awaited from here to `enter`, so two reviewers who ask at once get different attempts.
  const taken = presence.othersThan(viewer);
  const waiting = waitingAfter(order, after);
  const next = waiting.find(({ submissionId }) => !taken.has(submissionId));
  const withOthers = waiting.filter(({ submissionId }) => taken.has(submissionId)).length;
  if (!next) {
    presence.leave(viewer);
    return { withOthers };
  }
  presence.enter(viewer, next.submissionId);
  const submission = await rowById(db, "submission", next.submissionId);
  return { screen: await reviewScreen(services, { viewer, assignment, submission }, order), withOthers };
}
