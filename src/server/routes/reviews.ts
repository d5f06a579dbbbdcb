import { authorizeAttempt } from "../access.ts";
import type { Handlers } from "../http/handlers.ts";
import { carryOver } from "../reviewing/carry-over.ts";
import { changeReview, deleteComment, type Reviewer, saveComment, saveReusable } from "../reviewing/edits.ts";
import { pageOfLog, versionOf } from "../reviewing/log.ts";
import { markOneAgain } from "../reviewing/mark-again.ts";
import { reviewOrder } from "../reviewing/order.ts";
import { undo } from "../reviewing/save.ts";
import { nextReview, reviewScreen, reviewState } from "../reviewing/screen.ts";
import { reusableIn } from "../reviewing/state.ts";
import type { Services } from "../services.ts";

const saved = async (services: Services, call: Reviewer, change?: number) => ({
  ...(await reviewState(services, call)),
  change,
});

export const REVIEWS = {
  reviewList: async (call, services) => ({
    entries: await reviewOrder(services, call),
    namesAreHidden: call.assignment.hideNames === 1,
  }),

  nextReview: (call, services) => nextReview(services, call, call.query.after),

  reviewScreen: async (call, services) => reviewScreen(services, call, await reviewOrder(services, call)),

  async reviewing({ viewer, assignment, submission }, { db, presence }) {
    presence.enter(viewer, submission.id);
    return {
      reviewer: presence.othersThan(viewer).get(submission.id),
      version: await versionOf(db, assignment.id),
    };
  },

  review: async (call, services) => saved(services, call, await changeReview(services, call, call.body)),

  saveComment: async (call, services) =>
    saved(services, call, await saveComment(services, call, call.params.commentId, call.body)),

  deleteComment: async (call, services) =>
    saved(services, call, await deleteComment(services, call, call.params.commentId)),

  async saveReusable(call, services) {
    const change = await saveReusable(services, call, call.params.commentId, call.body);
    const version = await versionOf(services.db, call.assignment.id);
    return { change, version, reusable: await reusableIn(services.db, call.assignment.id) };
  },

  async carryOver(call, services) {
    const from = await authorizeAttempt(services.db, call, call.body.from, services.now());
    return saved(services, call, await carryOver(services, call, from));
  },

  changes: ({ assignment, query }, { db }) => pageOfLog(db, assignment, query),

  undo: (call, services) => undo(services, call, call.params.changeId),

  async markAgain(call, services) {
    await markOneAgain(services, call, call.body);
    return { queued: 1 };
  },
} satisfies Partial<Handlers>;
