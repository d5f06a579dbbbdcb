// Private questions, and requests to look at a mark again. Each has one answer.
import { randomUUID } from "node:crypto";
import { LIMITS } from "../../classroom/api/common.ts";
import type { Question } from "../../classroom/api/questions.ts";
import { type AtAssignment, notFound, type Sight } from "../access.ts";
import type { Database, Row } from "../database/tables.ts";
import { Refusal } from "../refusal.ts";
import { maskFor, nameFor } from "../reviewing/names.ts";
import type { Services } from "../services.ts";

/** Those without an answer come first, oldest first. The rest follow, newest first. */
export async function questionsIn(
  db: Database,
  { id: assignmentId }: Row<"assignment">,
  sight: Sight,
  { askers, kind }: { askers?: readonly string[]; kind?: Question["kind"] } = {},
): Promise<Question[]> {
  let query = db
    .selectFrom("question")
    .innerJoin("member as asker", "asker.id", "question.memberId")
    .leftJoin("member as answerer", "answerer.id", "question.answeredBy")
    .selectAll("question")
    .select(["asker.name", "asker.studentId", "asker.email", "answerer.name as answerer"])
    .where("assignmentId", "=", assignmentId);
  if (askers) query = query.where("memberId", "in", askers);
  if (kind) query = query.where("kind", "=", kind);
  const all = (await query.orderBy("askedAt").execute()).map((row): Question => {
    const { id, kind, askedAt, answer, answeredAt } = row;
    const asker = { ...row, id: row.memberId };
    return {
      ...{ id, kind, askedAt, askedBy: nameFor(sight, asker), text: maskFor(sight, [asker])(row.text) },
      submissionId: row.submissionId ?? undefined,
      answer:
        answer === null || answeredAt === null
          ? undefined
          : { text: answer, by: row.answerer ?? "", at: answeredAt },
    };
  });
  return [...all.filter(({ answer }) => !answer), ...all.filter(({ answer }) => answer).reverse()];
}

export async function ask(
  { db, live, now }: Services,
  { viewer, assignment }: AtAssignment,
  question: Pick<Question, "kind" | "text" | "submissionId">,
): Promise<string> {
  const [id, own] = [randomUUID(), { assignmentId: assignment.id, memberId: viewer.id }];
  await db.transaction().execute(async (trx) => {
    const open = await trx
      .selectFrom("question")
      .select("kind")
      .where((is) => is.and(own))
      .where("answer", "is", null)
      .execute();
    if (question.kind === "look-again" && open.some(({ kind }) => kind === "look-again"))
      throw new Refusal(
        "conflict",
        "You have already asked for this mark to be looked at again. Wait for the answer.",
      );
    if (question.kind === "question" && open.length >= LIMITS.openQuestions)
      throw new Refusal(
        "too-many",
        `You have ${open.length} questions without an answer. Wait for an answer before you ask more.`,
      );
    await trx
      .insertInto("question")
      .values({ id, ...own, ...question, askedAt: now() })
      .execute();
  });
  live.changed(assignment.id, ({ seesAll, memberId }) => seesAll || memberId === viewer.id);
  return id;
}

export async function answer(
  { db, live, now }: Services,
  { viewer, assignment }: AtAssignment,
  id: string,
  text: string,
) {
  const asked = await db
    .updateTable("question")
    .set({ answer: text, answeredBy: viewer.id, answeredAt: now() })
    .where((is) => is.and({ id, assignmentId: assignment.id }))
    .returning("memberId")
    .executeTakeFirstOrThrow(notFound);
  live.changed(assignment.id, ({ seesAll, memberId }) => seesAll || memberId === asked.memberId);
}
