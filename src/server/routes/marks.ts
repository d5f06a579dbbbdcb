import { STAFF_SIGHT } from "../access.ts";
import { type Handlers, sendDownload } from "../http/handlers.ts";
import { attemptsOf, attemptView, countingAmong } from "../work/attempts.ts";
import { classRows, gradebookOf } from "../work/class-table.ts";
import { changeReview } from "../work/reviews.ts";
import { enqueueUnmarked, hasNoResult } from "../work/to-mark.ts";

export const MARKS = {
  async table({ assignment }, { db, dispatcher }) {
    const rows = (await classRows(db, assignment)).map(
      ({ id, name, studentId, team, userId, extension, attempts, counting }) => ({
        ...{ memberId: id, name, studentId, team, extension },
        hasJoined: userId !== null,
        attempts: attempts ?? 0,
        counting: counting && {
          ...attemptView(counting, dispatcher),
          isReviewed: Object.keys(counting.review ?? {}).length > 0,
        },
      }),
    );
    const { unmarked } = await db
      .selectFrom("submission")
      .select(({ fn }) => fn.countAll<number>().as("unmarked"))
      .where("assignmentId", "=", assignment.id)
      .where(hasNoResult)
      .executeTakeFirstOrThrow();
    return { rows, unmarked };
  },

  async attemptsOf({ assignment, member }, { db, dispatcher }) {
    const attempts = await attemptsOf(db, assignment, member.id, STAFF_SIGHT);
    return {
      attempts: attempts.map((attempt) => attemptView(attempt, dispatcher)),
      counting: countingAmong(attempts, assignment)?.id,
    };
  },

  async review(call, services) {
    const review = await changeReview(services, call, call.body);
    const { id, releasedAt } = call.assignment;
    services.live.changed(id, ({ seesAll }) => seesAll || releasedAt !== null);
    return review;
  },

  async markAgain({ submission: { id }, assignment: { id: assignmentId, revision } }, services) {
    await services.db.transaction().execute(async (trx) => {
      await trx.updateTable("submission").set({ revision }).where("id", "=", id).execute();
      await trx
        .deleteFrom("result")
        .where((is) => is.and({ submissionId: id, revision }))
        .execute();
    });
    await enqueueUnmarked(services, assignmentId);
    return { queued: 1 };
  },

  async markOutdated({ assignment: { id, revision } }, services) {
    const { numUpdatedRows } = await services.db
      .updateTable("submission")
      .set({ revision })
      .where("assignmentId", "=", id)
      .where("revision", "<", revision)
      .executeTakeFirstOrThrow();
    await enqueueUnmarked(services, id);
    return { queued: Number(numUpdatedRows) };
  },

  async release({ assignment: { id, releasedAt } }, { db, live, now }) {
    await db
      .updateTable("assignment")
      .set({ releasedAt: releasedAt ?? now() })
      .where("id", "=", id)
      .execute();
    live.changed(id);
    return {};
  },

  async withdrawRelease({ assignment: { id } }, { db, live }) {
    await db.updateTable("assignment").set({ releasedAt: null }).where("id", "=", id).execute();
    live.changed(id);
    return {};
  },

  async gradebook({ assignment, query, reply }, { db, revisions }) {
    const { title } = await revisions.current(assignment);
    return sendDownload(
      reply,
      `${title} marks.csv`,
      "text/csv",
      await gradebookOf(db, assignment, title, query.column),
    );
  },
} satisfies Partial<Handlers>;
