import { STAFF_SIGHT } from "../access.ts";
import { comparedPair, comparisonOf, startComparing } from "../class-work/comparing.ts";
import type { Handlers } from "../http/handlers.ts";
import { attemptsOf, attemptView, countingAmong, isReviewed } from "../work/attempts.ts";
import { classRows } from "../work/class-table.ts";
import { insightsOf } from "../work/insights.ts";
import { hasNoResult } from "../work/to-mark.ts";

export const MARKS = {
  async table({ assignment }, { db, dispatcher }) {
    const rows = (await classRows(db, assignment)).map(
      ({ id, name, studentId, team, userId, extension, attempts, counting }) => ({
        ...{ memberId: id, name, studentId, team, extension },
        hasJoined: userId !== null,
        attempts: attempts ?? 0,
        counting: counting && {
          ...attemptView(counting, dispatcher),
          isReviewed: isReviewed(counting),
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

  insights: ({ assignment }, { db }) => insightsOf(db, assignment),

  comparison: ({ assignment }, services) => comparisonOf(services, assignment),

  async compare({ assignment }, services) {
    startComparing(services, assignment);
  },

  comparedPair: ({ assignment, query }, { db }) => comparedPair(db, assignment, query),
} satisfies Partial<Handlers>;
