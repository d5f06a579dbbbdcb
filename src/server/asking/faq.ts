// The answers that the whole class can read.
import { randomUUID } from "node:crypto";
import type { Faq } from "../../classroom/api/questions.ts";
import type { BodyOf } from "../../classroom/api/routes.ts";
import type { AtAssignment } from "../access.ts";
import type { Database, Row } from "../database/tables.ts";
import { Refusal } from "../refusal.ts";
import type { Services } from "../services.ts";
import { inZone } from "../work/deadline.ts";

const DAY_MILLISECONDS = 86_400_000;

const noSuchEntry = () =>
  new Refusal("not-found", "This entry is not in the FAQ. Someone may have removed it.");

/** A frozen FAQ promises students that no new rule appears just before the deadline. */
function freezeOf({ due, faqFreezeDays }: Row<"assignment">, now: string) {
  if (faqFreezeDays === null) return { freezesAt: null, isFrozen: false };
  const freezesAt = new Date(Date.parse(due) - faqFreezeDays * DAY_MILLISECONDS).toISOString();
  return { freezesAt, isFrozen: freezesAt <= now && now <= due };
}

export const faqEntriesIn = (db: Database, assignmentId: string) =>
  db
    .selectFrom("faqEntry")
    .select(["id", "question", "answer", "changedAt"])
    .where("assignmentId", "=", assignmentId)
    .orderBy("changedAt", "desc")
    .execute();

export async function faqFor({ db, now }: Services, { viewer, assignment }: AtAssignment): Promise<Faq> {
  const read = await db
    .selectFrom("faqRead")
    .select("upTo")
    .where((is) => is.and({ assignmentId: assignment.id, memberId: viewer.id }))
    .executeTakeFirst();
  const entries = await faqEntriesIn(db, assignment.id);
  return {
    entries: entries.map((entry) => ({ ...entry, isNew: entry.changedAt > (read?.upTo ?? "") })),
    ...freezeOf(assignment, now()),
  };
}

export async function markFaqRead({ db, now }: Services, { viewer, assignment }: AtAssignment, time: string) {
  // A time in the future would hide entries that are still to come.
  const upTo = new Date(Math.min(Date.parse(time) || 0, Date.parse(now()))).toISOString();
  await db
    .insertInto("faqRead")
    .values({ assignmentId: assignment.id, memberId: viewer.id, upTo })
    .onConflict((conflict) =>
      conflict.columns(["assignmentId", "memberId"]).doUpdateSet({ upTo }).where("upTo", "<", upTo),
    )
    .execute();
}

/** With both `remove` and `add`, the entry is replaced and keeps its id. Gives that id. */
export async function changeFaq(
  { db, live, now }: Services,
  assignment: Row<"assignment">,
  { remove, add }: { remove?: string; add?: BodyOf<"publish"> },
): Promise<string> {
  if (freezeOf(assignment, now()).isFrozen) {
    const until = inZone(assignment.due, assignment.timeZone);
    throw new Refusal(
      "conflict",
      `The FAQ is frozen until the deadline, ${until}. A teacher can change this under Questions.`,
    );
  }
  const entry = { id: remove ?? randomUUID(), assignmentId: assignment.id };
  await db.transaction().execute(async (trx) => {
    if (remove !== undefined)
      await trx
        .deleteFrom("faqEntry")
        .where((is) => is.and(entry))
        .returning("id")
        .executeTakeFirstOrThrow(noSuchEntry);
    if (add)
      await trx
        .insertInto("faqEntry")
        .values({ ...entry, ...add, changedAt: now() })
        .execute();
  });
  live.changed(assignment.id);
  return entry.id;
}
