// The one way in which a review or a reusable comment changes: checked against the others' changes, stored and logged
// in one transaction.
import { isDeepStrictEqual } from "node:util";
import { quote } from "../../core/text.ts";
import { STAFF_SIGHT } from "../access.ts";
import type { Database } from "../database/tables.ts";
import { Refusal } from "../refusal.ts";
import type { Services } from "../services.ts";
import { attemptOf } from "../work/attempts.ts";
import { type Actor, logChange, loggingMarks, titleOf } from "./log.ts";
import { attemptStore, type Edit, isComment, reusableStore, type Slots } from "./slots.ts";

interface Save {
  /** The new values of some slots, given all as they are now. It may throw a `Refusal`. */
  wanted(now: Slots): Slots;
  /** The id of the newest change that the caller knows of. */
  readonly seen?: string;
  readonly note?: string;
}

/** Without `actor.submission`, it is about the reusable comments. Gives the change's id, if anything changed. */
export async function save(
  { db, live, now }: Services,
  actor: Actor,
  given: Save,
): Promise<number | undefined> {
  const change = await db.transaction().execute((trx) => saveIn(trx, actor, now(), given));
  const { id, releasedAt } = actor.assignment;
  if (change !== undefined) live.changed(id, ({ seesAll }) => seesAll || releasedAt !== null);
  return change;
}

export async function saveIn(trx: Database, actor: Actor, at: string, { wanted, seen, note }: Save) {
  const { assignment, submission } = actor;
  const store = submission ? attemptStore(trx, submission) : reusableStore(trx, assignment.id);
  const slots = await store.read();
  const edits = [...wanted(slots)]
    .map(([key, after]): Edit => ({ key, before: slots.get(key) ?? null, after }))
    .filter(({ before, after }) => !isSame(before, after));
  if (edits.length === 0) return undefined;
  if (seen !== undefined) await refuseClash(trx, actor, Number(seen), edits);

  const mark = async () =>
    submission && (await attemptOf(trx, assignment, submission, STAFF_SIGHT)).assessment?.mark;
  const markBefore = await mark();
  const write = () => store.write(edits, slots);
  if (!submission && edits.some(changesMarks))
    await loggingMarks(trx, actor, at, "Changed the marks of a reusable comment", write);
  else await write();
  return logChange(trx, actor, at, { note, edits, markBefore, markAfter: await mark() });
}

/** Of a reusable comment. Nobody has one that is new or can be removed. */
const changesMarks = ({ before, after }: Edit) =>
  isComment(before) && isComment(after) && (before.marks !== after.marks || before.towards !== after.towards);

/** As they would be stored, so a field that is undefined is one that is left out. */
const isSame = (...values: [unknown, unknown]) => {
  const [one, other] = JSON.parse(JSON.stringify(values));
  return isDeepStrictEqual(one, other);
};

async function refuseClash(
  trx: Database,
  { viewer, assignment, submission }: Actor,
  seen: number,
  edits: readonly Edit[],
) {
  const others = await trx
    .selectFrom("change")
    .innerJoin("member", "member.id", "change.memberId")
    .select(["name", "edits"])
    .where("submissionId", "is", submission?.id ?? null)
    .where("assignmentId", "=", assignment.id)
    .where("change.id", ">", seen)
    .where("memberId", "!=", viewer.id)
    .execute();
  const keys = new Set(edits.map(({ key }) => key));
  for (const other of others) {
    const theirs: Edit[] = JSON.parse(other.edits);
    const clash = theirs.find(({ key }) => keys.has(key));
    if (clash) {
      const message = `${other.name} has just changed ${quote(titleOf(clash.key))}, so your change was not saved. Read their change, then make yours again if you still want it.`;
      throw new Refusal("conflict", message);
    }
  }
}

/** Undoing is a change like any other, so the log keeps both, and it can be undone in its turn. */
export async function undo(services: Services, { viewer, assignment }: Actor, changeId: string) {
  const { db } = services;
  const row = await db
    .selectFrom("change")
    .select(["submissionId", "edits"])
    .where((is) => is.and({ id: Number(changeId) || 0, assignmentId: assignment.id }))
    .executeTakeFirstOrThrow(() => new Refusal("not-found", "This assignment has no such change."));
  const edits: Edit[] = JSON.parse(row.edits);
  if (edits.length === 0)
    throw new Refusal("bad-request", "Only a change to a review or a comment can be undone here.");
  const submission = await db
    .selectFrom("submission")
    .selectAll()
    .where("id", "=", row.submissionId ?? "")
    .executeTakeFirst();

  function wanted(now: Slots): Slots {
    const moved = edits.find(({ key, after }) => !isSame(now.get(key) ?? null, after));
    if (moved)
      throw new Refusal(
        "conflict",
        `${quote(titleOf(moved.key))} has been changed again since then, so this cannot be undone.`,
      );
    return new Map(edits.map(({ key, before }) => [key, before]));
  }
  const change = await save(services, { viewer, assignment, submission }, { wanted, note: "Undid a change" });
  return { change, submissionId: submission?.id };
}
