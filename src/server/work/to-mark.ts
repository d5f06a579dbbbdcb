// Between the database and the queue. The queue holds nothing of its own: it is the submissions that have no result.
import type { ExpressionBuilder } from "kysely";
import { version } from "../../../package.json";
import type { MarkingSettings } from "../../classroom/api/submissions.ts";
import { finalMark } from "../../classroom/marking/final-mark.ts";
import type { MarkerResult } from "../../classroom/marking/result.ts";
import { groupsOf } from "../../core/groups.ts";
import type { Database, Tables } from "../database/tables.ts";
import type { Lane } from "../marking/fair-queue.ts";
import { type Job, type UploadedFile, unmarked } from "../marking/job.ts";
import type { Services } from "../services.ts";
import { markingKey } from "./attempts.ts";
import type { Subject } from "./live.ts";
import { summaryOf, withoutHidden } from "./results.ts";

interface ToMark extends Subject {
  readonly revision: number;
  /** Its result does not count yet, so the students hear nothing of it. */
  readonly isPreview?: boolean;
}

export async function filesOf(db: Database, submissionId: string): Promise<UploadedFile[]> {
  const rows = await db
    .selectFrom("file")
    .select(["path", "bytes"])
    .where("submissionId", "=", submissionId)
    .execute();
  return rows.map(({ path, bytes }) => ({ path, bytes: Buffer.from(bytes) }));
}

export function enqueue(services: Services, submission: ToMark, lane: Lane): void {
  const { db, together, dispatcher, live, revisions, now } = services;
  const { id, assignmentId, revision, authors } = submission;
  const key = markingKey(submission);
  const stored = db
    .selectFrom("submission")
    .innerJoin("assignment", "assignment.id", "submission.assignmentId")
    .leftJoin("imported", "imported.submissionId", "submission.id")
    .select(["seed", "settings", "origin", "submission.revision", "previewRevision", "holdBackHidden"])
    .where("submission.id", "=", id);

  async function load(): Promise<Job | undefined> {
    const row = await stored.executeTakeFirst();
    if (!row || ![row.revision, row.previewRevision].includes(revision)) return void live.forget(key);
    const { source, timeout } = await revisions.get(assignmentId, revision);
    const own: MarkingSettings = JSON.parse(row.settings ?? "{}");
    return {
      ...{ version, source, seed: row.seed, files: await filesOf(db, id) },
      timeout: own.timeout ?? timeout,
      holdsBack: row.holdBackHidden === 1,
      looseSpace: own.looseSpace ?? undefined,
      settingsFile: own.file ?? undefined,
      origin: row.origin === null ? undefined : JSON.parse(row.origin),
    };
  }

  /** Saving twice is harmless: the first result stays. */
  async function save(outcome: MarkerResult | Error): Promise<void> {
    const row = await stored.executeTakeFirst();
    if (!row) return live.forget(key);
    const { definition } = await revisions.get(assignmentId, revision);
    const result = outcome instanceof Error ? unmarked(definition, row.seed, outcome) : outcome;
    const open = withoutHidden(result, definition);
    const forms = {
      summary: JSON.stringify(summaryOf(result)),
      openSummary: open === result ? null : JSON.stringify(summaryOf(open)),
      whole: JSON.stringify(result),
    };
    await together.write(async (trx) => {
      await trx
        .insertInto("result")
        .orIgnore()
        .values({ submissionId: id, revision, markedAt: now(), ...forms })
        .execute();
    });
    if (row.revision === revision)
      return live.attempt(
        submission,
        key,
        finalMark(result).status,
        finalMark(row.holdBackHidden ? open : result).status,
      );
    live.forget(key);
    live.changed(assignmentId, ({ seesAll }) => seesAll);
  }

  const owner = authors.toSorted().join();
  dispatcher.add({
    key,
    owner,
    lane,
    load,
    save,
    onProgress: (status) => submission.isPreview || live.attempt(submission, key, status),
  });
}

export const hasNoResult = ({ not, exists, selectFrom }: ExpressionBuilder<Tables, "submission">) =>
  not(
    exists(
      selectFrom("result")
        .select("result.revision")
        .whereRef("result.submissionId", "=", "submission.id")
        .whereRef("result.revision", "=", "submission.revision"),
    ),
  );

/** Queues what has no result, of one assignment or of all. What is in the queue already keeps its place. */
export async function enqueueUnmarked(services: Services, assignmentId?: string): Promise<void> {
  const rows = await services.db
    .selectFrom("submission")
    .where(hasNoResult)
    .$if(assignmentId !== undefined, (query) =>
      query.where("submission.assignmentId", "=", `${assignmentId}`),
    )
    .innerJoin("author", "author.position", "submission.position")
    .select(({ exists, selectFrom }) => [
      ...(["id", "submission.assignmentId", "revision", "author.memberId"] as const),
      exists(
        selectFrom("result").select("result.revision").whereRef("submissionId", "=", "submission.id"),
      ).as("wasMarked"),
    ])
    .orderBy("submission.position")
    .execute();
  for (const group of groupsOf(rows, ({ id }) => id)) {
    const [{ id, assignmentId, revision, wasMarked }] = group;
    const authors = group.map(({ memberId }) => memberId);
    enqueue(services, { id, assignmentId, revision, authors }, wasMarked ? "again" : "hand-in");
  }
}

/** Queues what the previews of marking again still lack, in one assignment or in all. Gives how many that is. */
export async function enqueuePreviews(services: Services, assignmentId?: string): Promise<number> {
  const rows = await services.db
    .selectFrom("assignment")
    .$if(assignmentId !== undefined, (query) => query.where("assignment.id", "=", `${assignmentId}`))
    .whereRef("previewRevision", "=", "assignment.revision")
    .innerJoin("submission", (join) =>
      join
        .onRef("submission.assignmentId", "=", "assignment.id")
        .onRef("submission.revision", "<", "assignment.revision"),
    )
    .leftJoin("result", (join) =>
      join
        .onRef("result.submissionId", "=", "submission.id")
        .onRef("result.revision", "=", "assignment.revision"),
    )
    .where("result.revision", "is", null)
    .innerJoin("author", "author.position", "submission.position")
    .select(["submission.id", "submission.assignmentId", "assignment.revision", "author.memberId"])
    .orderBy("submission.position", "desc")
    .execute();
  const groups = groupsOf(rows, ({ id }) => id);
  for (const group of groups)
    enqueue(
      services,
      { ...group[0], authors: group.map(({ memberId }) => memberId), isPreview: true },
      "again",
    );
  return groups.length;
}
