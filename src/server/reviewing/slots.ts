// A review as small values, each under its own key. Two reviewers clash only over the same key, and a change is the
// list of its keys with their values before and after, which is all that undoing it needs.
import type { CommentText, ReviewChanges } from "../../classroom/api/reviews.ts";
import { groupBy } from "../../core/groups.ts";
import { isRecord } from "../../core/json.ts";
import { bit, type Database, type Row } from "../database/tables.ts";
import { Refusal } from "../refusal.ts";
import type { Acceptance, StoredReview } from "./acceptance.ts";

export interface StoredReusable {
  readonly text: string;
  readonly marks: number;
  readonly towards: string;
  readonly isArchived: boolean;
}

/** Null is an empty slot. */
export type Value = string | number | boolean | CommentText | StoredReusable | Acceptance | null;
export type Slots = ReadonlyMap<string, Value>;

export interface Edit {
  readonly key: string;
  readonly before: Value;
  readonly after: Value;
}

type Kind = "field" | "rubric" | "findings" | "comment" | "reusable";

export const keyOf = (kind: Kind, name: string) => `${kind}:${name}`;

export function splitKey(key: string) {
  const colon = key.indexOf(":");
  return { kind: key.slice(0, colon) as Kind, name: key.slice(colon + 1) };
}

/** The slots of one attempt, or an assignment's reusable comments. Use it inside a transaction. */
export interface Store {
  read(): Promise<Slots>;
  write(edits: readonly Edit[], before: Slots): Promise<void>;
}

export const withoutNulls = <Fields extends object>(fields: Fields) =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== null)) as {
    [Name in keyof Fields]?: NonNullable<Fields[Name]>;
  };

/** Null for `rubric` or `findings` empties all their slots that `now` has. */
export function slotsOfFields(
  fields: Omit<ReviewChanges, "settled"> & { settled?: StoredReview["settled"] | null },
  now: Slots = new Map(),
): Map<string, Value> {
  const { rubric, findings, ...plain } = fields;
  const group = (kind: Kind, values: Readonly<Record<string, Value>> | null = {}): [string, Value][] =>
    values === null
      ? [...now.keys()].filter((key) => splitKey(key).kind === kind).map((key) => [key, null])
      : Object.entries(values).map(([name, value]) => [keyOf(kind, name), value]);
  return new Map([...group("field", plain), ...group("rubric", rubric), ...group("findings", findings)]);
}

function fieldsIn(slots: Slots): StoredReview {
  const filled = [...slots].flatMap(([key, value]) => (value === null ? [] : { ...splitKey(key), value }));
  const byKind = groupBy(filled, ({ kind }) => kind);
  const group = (kind: Kind) =>
    byKind.has(kind)
      ? Object.fromEntries(byKind.get(kind)?.map(({ name, value }) => [name, value]) ?? [])
      : null;
  return withoutNulls({
    ...group("field"),
    rubric: group("rubric"),
    findings: group("findings"),
  }) as StoredReview;
}

export const isAcceptance = (value: Value): value is Acceptance =>
  isRecord(value) && ("flags" in value || "revision" in value);
export const isComment = (value: Value): value is CommentText => isRecord(value) && !isAcceptance(value);

export function attemptStore(
  trx: Database,
  submission: Pick<Row<"submission">, "id" | "assignmentId">,
): Store {
  const { id: submissionId, assignmentId } = submission;
  return {
    async read() {
      const review = await trx
        .selectFrom("review")
        .select("fields")
        .where("submissionId", "=", submissionId)
        .executeTakeFirst();
      const comments = await trx
        .selectFrom("comment")
        .select(["id", "file", "line", "lastLine", "reusableId", "text", "marks", "towards"])
        .where("submissionId", "=", submissionId)
        .execute();
      const slots = slotsOfFields(JSON.parse(review?.fields ?? "{}"));
      for (const { id, ...comment } of comments) slots.set(keyOf("comment", id), withoutNulls(comment));
      return slots;
    },

    async write(edits, before) {
      const fields = fieldsIn(new Map([...before, ...edits.map(({ key, after }) => [key, after] as const)]));
      await trx.deleteFrom("review").where("submissionId", "=", submissionId).execute();
      if (Object.keys(fields).length > 0)
        await trx
          .insertInto("review")
          .values({ submissionId, fields: JSON.stringify(fields) })
          .execute();

      const comments = edits
        .map(({ key, after }) => ({ ...splitKey(key), after }))
        .filter(({ kind }) => kind === "comment");
      const rows = comments.flatMap(({ name: id, after }) =>
        isComment(after) ? { ...after, id, submissionId, assignmentId } : [],
      );
      await refuseUnknownReusable(trx, assignmentId, rows);
      await trx
        .deleteFrom("comment")
        .where("submissionId", "=", submissionId)
        .where(
          "id",
          "in",
          comments.map(({ name }) => name),
        )
        .execute();
      if (rows.length > 0) await trx.insertInto("comment").values(rows).execute();
    },
  };
}

async function refuseUnknownReusable(trx: Database, assignmentId: string, comments: readonly CommentText[]) {
  const ids = [...new Set(comments.flatMap(({ reusableId }) => reusableId ?? []))];
  if (ids.length === 0) return;
  const known = await trx
    .selectFrom("reusableComment")
    .select("id")
    .where("assignmentId", "=", assignmentId)
    .where("id", "in", ids)
    .execute();
  if (known.length < ids.length)
    throw new Refusal("bad-request", "This assignment has no such reusable comment.", "reusableId");
}

export function reusableStore(trx: Database, assignmentId: string): Store {
  async function remove(id: string): Promise<void> {
    const use = trx
      .selectFrom("comment")
      .select("id")
      .where((is) => is.and({ assignmentId, reusableId: id }));
    if (await use.limit(1).executeTakeFirst())
      throw new Refusal(
        "conflict",
        "This reusable comment is in use, so it cannot be removed. Archive it instead.",
      );
    await trx
      .deleteFrom("reusableComment")
      .where((is) => is.and({ assignmentId, id }))
      .execute();
  }

  return {
    async read() {
      const rows = await trx
        .selectFrom("reusableComment")
        .selectAll()
        .where("assignmentId", "=", assignmentId)
        .execute();
      return new Map(
        rows.map(({ id, text, marks, towards, isArchived }) => [
          keyOf("reusable", id),
          { text, marks, towards, isArchived: isArchived === 1 },
        ]),
      );
    },

    async write(edits) {
      for (const { key, after } of edits) {
        const { name: id } = splitKey(key);
        if (after === null) {
          await remove(id);
          continue;
        }
        const { isArchived, ...comment } = after as StoredReusable;
        const row = { ...comment, isArchived: bit(isArchived) };
        await trx
          .insertInto("reusableComment")
          .values({ assignmentId, id, ...row })
          .onConflict((conflict) => conflict.columns(["assignmentId", "id"]).doUpdateSet(row))
          .execute();
      }
    },
  };
}
