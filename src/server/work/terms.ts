// Sets an assignment, and changes it.
import { randomUUID } from "node:crypto";
import { SystemZone } from "luxon";
import type { AssignmentChanges } from "../../classroom/api/assignments.ts";
import type { BodyOf } from "../../classroom/api/routes.ts";
import { DEFAULT_TIMEOUT_SECONDS } from "../../classroom/marking/assignment.ts";
import { rowById } from "../database/rows.ts";
import { bit, type Row } from "../database/tables.ts";
import { Refusal } from "../refusal.ts";
import { type Actor, logChange, loggingMarks } from "../reviewing/log.ts";
import type { Services } from "../services.ts";
import { readTime, readZone } from "./deadline.ts";
import { assignmentFrom } from "./revisions.ts";

/** A change of one of these can change marks, so it goes into the log. */
const TERMS_OF_MARKS = [
  ["due", "Deadline"],
  ["latePenalty", "Percentage off for each day late"],
  ["counts", "Attempt that counts"],
  ["revision", "Revision"],
] as const;

function changed(old: Row<"assignment">, given: AssignmentChanges): Row<"assignment"> {
  const timeZone = given.timeZone === undefined ? old.timeZone : readZone(given.timeZone);
  function optionalTime(field: "opens" | "closes") {
    const text = given[field];
    return text === undefined ? old[field] : text === null ? null : readTime(text, timeZone, field);
  }
  const [opens, closes] = [optionalTime("opens"), optionalTime("closes")];
  const due = given.due === undefined ? old.due : readTime(given.due, timeZone, "due");
  if (opens && opens > due)
    throw new Refusal("bad-request", "The assignment must open before its deadline.", "opens");
  if (closes && closes < due)
    throw new Refusal("bad-request", "The last day for late work cannot be before the deadline.", "closes");
  const { latePenalty = old.latePenalty, counts = old.counts, faqFreezeDays = old.faqFreezeDays } = given;
  const hideNames = bit(given.hideNames ?? old.hideNames === 1);
  const holdBackHidden = bit(given.holdBackHidden ?? old.holdBackHidden === 1);
  const inTeams = bit(given.inTeams ?? old.inTeams === 1);
  return {
    ...old,
    timeZone,
    opens,
    due,
    closes,
    latePenalty,
    counts,
    holdBackHidden,
    inTeams,
    hideNames,
    faqFreezeDays,
  };
}

export async function createAssignment(
  { db, now }: Services,
  classId: string,
  given: BodyOf<"createAssignment">,
) {
  const { source, timeout = DEFAULT_TIMEOUT_SECONDS } = given;
  const definition = await assignmentFrom(source);
  const { title } = definition;
  const id = randomUUID();
  const usual: Row<"assignment"> = {
    ...{ id, classId, revision: 1, releasedAt: null, timeZone: SystemZone.instance.name },
    ...{
      opens: null,
      due: "",
      closes: null,
      latePenalty: null,
      counts: "latest",
      holdBackHidden: 0,
      inTeams: bit(definition.largestTeam !== 1),
      hideNames: 0,
      faqFreezeDays: null,
      modelAnswerAt: null,
      previewRevision: null,
    },
  };
  const assignment = changed(usual, given);
  await db.transaction().execute(async (trx) => {
    await trx.insertInto("assignment").values(assignment).execute();
    await trx
      .insertInto("revision")
      .values({ assignmentId: id, number: 1, title, timeout, source, createdAt: now() })
      .execute();
  });
  return id;
}

export async function changeAssignment(
  { db, now }: Services,
  actor: Actor,
  given: AssignmentChanges,
): Promise<void> {
  const { id } = actor.assignment;
  const parsed = given.source === undefined ? undefined : await assignmentFrom(given.source);
  await db.transaction().execute(async (trx) => {
    // Read again, so that two teachers' changes do not undo each other.
    const old = await rowById(trx, "assignment", id);
    const last = await trx
      .selectFrom("revision")
      .selectAll()
      .where((is) => is.and({ assignmentId: id, number: old.revision }))
      .executeTakeFirstOrThrow();
    const { source = last.source, timeout = last.timeout } = given;
    const isRevised = source !== last.source || timeout !== last.timeout;
    const number = last.number + Number(isRevised);
    if (isRevised) {
      const title = parsed?.title ?? last.title;
      await trx
        .insertInto("revision")
        .values({ assignmentId: id, number, title, timeout, source, createdAt: now() })
        .execute();
    }
    const terms = { ...changed(old, given), revision: number };
    const update = () => trx.updateTable("assignment").set(terms).where("id", "=", id).execute();
    const notes = TERMS_OF_MARKS.filter(([term]) => old[term] !== terms[term]).map(
      ([term, title]) => `${title}: ${old[term] ?? "the usual"} → ${terms[term] ?? "the usual"}`,
    );
    if (notes.length === 0) return void (await update());
    const note = notes.join("; ");
    await loggingMarks(trx, actor, now(), note, update);
    await logChange(trx, actor, now(), { note });
  });
}
