// Between the database and the queue. The queue holds nothing of its own: it is the submissions that have no result.
import type { ExpressionBuilder } from "kysely";
import { version } from "../../../package.json";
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
  const stored = db.selectFrom("submission").select("seed").where("id", "=", id);

  async function load(): Promise<Job | undefined> {
    const row = await stored.executeTakeFirst();
    if (!row) return void live.forget(key);
    const { source, timeout } = await revisions.get(assignmentId, revision);
    return { version, source, timeout, seed: row.seed, files: await filesOf(db, id) };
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
    live.attempt(submission, key, finalMark(result).status);
  }

  const owner = authors.toSorted().join();
  dispatcher.add({
    key,
    owner,
    lane,
    load,
    save,
    onProgress: (status) => live.attempt(submission, key, status),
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
