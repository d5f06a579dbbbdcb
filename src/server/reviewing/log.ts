// The record of who changed which mark, and when.
import type { Change } from "../../classroom/api/reviews.ts";
import type { QueryOf } from "../../classroom/api/routes.ts";
import { groupBy } from "../../core/groups.ts";
import { quote } from "../../core/text.ts";
import { type AtAssignment, type Grant, reviewersSight } from "../access.ts";
import { rowById } from "../database/rows.ts";
import type { Database, Row } from "../database/tables.ts";
import type { Services } from "../services.ts";
import { classRows, worksAmong } from "../work/class-table.ts";
import { authorsOfEach, maskFor, nameFor } from "./names.ts";
import {
  type Edit,
  isAcceptance,
  isComment,
  keyOf,
  reusableStore,
  type Slots,
  splitKey,
  type Value,
} from "./slots.ts";

const CHANGES_ON_A_PAGE = 100;

/** `submission` is there if the change is about one attempt. */
export type Actor = AtAssignment & Partial<Pick<Grant, "submission">>;

interface Entry {
  readonly note?: string;
  readonly edits?: readonly Edit[];
  readonly markBefore?: number;
  readonly markAfter?: number;
}

/** A note holds no student's name, but this, so that the name can be left out while names are hidden. */
export const studentInNote = ({ id }: Pick<Row<"member">, "id">) => `{student ${id}}`;
const STUDENT_IN_NOTE = /\{student ([\w-]+)\}/g;

/** Call it in the transaction that makes the change. Gives the change's id. */
export async function logChange(
  trx: Database,
  actor: Omit<Actor, "submission"> & { submission?: { id: string } },
  at: string,
  { edits = [], ...entry }: Entry,
) {
  const about = {
    assignmentId: actor.assignment.id,
    submissionId: actor.submission?.id,
    memberId: actor.viewer.id,
  };
  const { insertId } = await trx
    .insertInto("change")
    .values({ ...about, ...entry, at, edits: JSON.stringify(edits) })
    .executeTakeFirstOrThrow();
  return Number(insertId);
}

/** Makes a change that is no edit of a review, records it in the same transaction, and tells the open pages. */
export async function withNote<Outcome>(
  { db, live, now }: Services,
  actor: Actor,
  note: string,
  change: (trx: Database) => Promise<Outcome>,
): Promise<Outcome> {
  const outcome = await db.transaction().execute(async (trx) => {
    const outcome = await change(trx);
    await logChange(trx, actor, now(), { note });
    return outcome;
  });
  live.changed(actor.assignment.id);
  return outcome;
}

const countingIn = async (trx: Database, assignmentId: string) =>
  classRows(trx, await rowById(trx, "assignment", assignmentId));

/** Makes a change that may reach many students, and adds an entry for each attempt whose mark or flag it changes. */
export async function loggingMarks<Outcome>(
  trx: Database,
  { viewer, assignment }: Actor,
  at: string,
  note: string,
  change: () => Promise<Outcome>,
): Promise<Outcome> {
  const before = new Map((await countingIn(trx, assignment.id)).map(({ id, counting }) => [id, counting]));
  const outcome = await change();
  const changed = (await countingIn(trx, assignment.id)).filter(({ id, counting }) => {
    const [old, fresh] = [before.get(id)?.assessment, counting?.assessment];
    return old?.mark !== fresh?.mark || old?.reason !== fresh?.reason;
  });
  for (const { attempt, authors } of worksAmong(changed)) {
    const marks = {
      markBefore: before.get(authors[0].id)?.assessment?.mark,
      markAfter: attempt.assessment?.mark,
    };
    await logChange(trx, { viewer, assignment, submission: attempt }, at, { note, ...marks });
  }
  return outcome;
}

/** `withNote` for a change that can alter marks. */
export const withMarksLogged = <Outcome>(
  services: Services,
  actor: Actor,
  note: string,
  change: (trx: Database) => Promise<Outcome>,
) =>
  withNote(services, actor, note, (trx) => loggingMarks(trx, actor, services.now(), note, () => change(trx)));

export async function versionOf(db: Database, assignmentId: string): Promise<number> {
  const { newest } = await db
    .selectFrom("change")
    .select(({ fn }) => fn.max<number | null>("id").as("newest"))
    .where("assignmentId", "=", assignmentId)
    .executeTakeFirstOrThrow();
  return newest ?? 0;
}

const FIELD_TITLES: ReadonlyMap<string, string> = new Map([
  ["design", "Design"],
  ["bonus", "Bonus"],
  ["comment", "Overall comment"],
  ["suggested", "Start from the suggested marks"],
  ["settled", "Accept or replace the mark"],
  ["anyOrder", "Count tasks in any order"],
  ["done", "Reviewed"],
]);

export function titleOf(key: string): string {
  const { kind, name } = splitKey(key);
  if (kind === "field") return FIELD_TITLES.get(name) ?? name;
  return {
    rubric: name,
    findings: `Finding ${quote(name)}`,
    comment: "Comment",
    reusable: "Reusable comment",
  }[kind];
}

function inWords(value: Value, reusable: Slots): string {
  if (value === null) return "none";
  if (isAcceptance(value)) return "yes";
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (!isComment(value)) return typeof value === "string" ? quote(value, 80) : `${value}`;
  const { text = "", marks, reusableId } = value;
  if (reusableId === undefined) {
    const archived = "isArchived" in value && value.isArchived ? ", archived" : "";
    return `${quote(text, 80)}${marks ? ` (${marks > 0 ? "+" : "−"}${Math.abs(marks)})` : ""}${archived}`;
  }
  // Its marks may have changed since, and that change has an entry of its own.
  const shared = reusable.get(keyOf("reusable", reusableId)) ?? null;
  return isComment(shared) ? quote(shared.text ?? "", 80) : "a reusable comment";
}

/** Newest first. Without `most`, it is the whole log. */
export async function readLog(
  db: Database,
  assignment: Row<"assignment">,
  query: QueryOf<"changes"> = {},
  most = -1,
): Promise<Change[]> {
  const rows = await db
    .selectFrom("change")
    .innerJoin("member", "member.id", "change.memberId")
    .selectAll("change")
    .select("member.name as by")
    .where("assignmentId", "=", assignment.id)
    .$if(query.submissionId !== undefined, (some) => some.where("submissionId", "=", `${query.submissionId}`))
    .$if(query.before !== undefined, (some) => some.where("change.id", "<", Number(query.before)))
    .orderBy("change.id", "desc")
    .limit(most)
    .execute();
  const ids = [...new Set(rows.flatMap(({ submissionId }) => submissionId ?? []))];
  const authors = groupBy(await authorsOfEach(db, ids), ({ submissionId }): string | null => submissionId);
  const reusable = await reusableStore(db, assignment.id).read();
  const sight = reviewersSight(assignment);
  const inNotes = rows.flatMap(({ note }) => [...(note ?? "").matchAll(STUDENT_IN_NOTE)].map(([, id]) => id));
  const students = db
    .selectFrom("member")
    .select(["id", "name"])
    .where("id", "in", [...new Set(inNotes)]);
  const names = new Map(sight.names ? (await students.execute()).map(({ id, name }) => [id, name]) : []);
  const named = (note: string) => note.replace(STUDENT_IN_NOTE, (_, id) => names.get(id) ?? "a student");
  return rows.map(({ id, at, by, submissionId, note, markBefore, markAfter, ...row }) => {
    const edits: Edit[] = JSON.parse(row.edits);
    const lines = edits.map(
      ({ key, before, after }) =>
        `${titleOf(key)}: ${inWords(before, reusable)} → ${inWords(after, reusable)}`,
    );
    const what = (note === null ? lines : [named(note), ...lines]).map(
      maskFor(sight, authors.get(submissionId) ?? []),
    );
    return {
      ...{ id, at, by, what, canUndo: edits.length > 0 },
      submissionId: submissionId ?? undefined,
      authors: authors.get(submissionId)?.map((author) => nameFor(sight, author)) ?? [],
      markBefore: markBefore ?? undefined,
      markAfter: markAfter ?? undefined,
    };
  });
}

export async function pageOfLog(db: Database, assignment: Row<"assignment">, query: QueryOf<"changes">) {
  const changes = await readLog(db, assignment, query, CHANGES_ON_A_PAGE + 1);
  return { changes: changes.slice(0, CHANGES_ON_A_PAGE), hasMore: changes.length > CHANGES_ON_A_PAGE };
}
