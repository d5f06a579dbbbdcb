// Takes in a class's work from Canvas, Moodle or Blackboard. The students need no accounts.
import { randomUUID } from "node:crypto";
import { readFile } from "node:fs/promises";
import type { Imported } from "../../classroom/api/releasing.ts";
import { ProblemError } from "../../core/problem.ts";
import type { Database, Row } from "../database/tables.ts";
import type { ClassUpload } from "../http/class-upload.ts";
import { membersOnRoster } from "../people/roster.ts";
import { type Actor, withNote } from "../reviewing/log.ts";
import { saveIn } from "../reviewing/save.ts";
import { type Slots, slotsOfFields } from "../reviewing/slots.ts";
import type { Services } from "../services.ts";
import { rosterFor } from "../work/class-table.ts";
import { insertSubmission } from "../work/hand-in.ts";
import { enqueueUnmarked } from "../work/to-mark.ts";
import type { SortedWork } from "./sort-download.ts";

/** The last attempt that an earlier upload brought for each member, with the digest of its files. */
async function importedBefore(db: Database, assignmentId: string) {
  const rows = await db
    .selectFrom("submission")
    .innerJoin("imported", "imported.submissionId", "submission.id")
    .selectAll("submission")
    .select("digest")
    .where("assignmentId", "=", assignmentId)
    .orderBy("position")
    .execute();
  return new Map(rows.map((row) => [row.memberId, row]));
}

/** One transaction for each piece of work: hand-ins do not wait for the class, and uploading again finishes the rest. */
async function takeIn(
  { db, now }: Services,
  actor: Actor,
  work: SortedWork,
  authors: readonly string[],
  known?: Row<"submission">,
) {
  const { id: assignmentId, revision } = actor.assignment;
  const { digest, daysLate: mostDaysLate, doubt = null, submittedAt } = work;
  const id = known?.id ?? randomUUID();
  const files = known
    ? []
    : await Promise.all(
        work.files.map(async ({ path, storedAt }) => ({ path, bytes: await readFile(storedAt) })),
      );
  await db.transaction().execute(async (trx) => {
    const receivedAt = submittedAt ?? known?.receivedAt ?? now();
    if (!known)
      await insertSubmission(
        trx,
        { id, assignmentId, memberId: authors[0], receivedAt, revision },
        authors,
        files,
      );
    // The roster may have been corrected since the first upload, in its times and its teams.
    const submission = await trx
      .updateTable("submission")
      .set({ receivedAt })
      .where("id", "=", id)
      .returningAll()
      .executeTakeFirstOrThrow();
    const { position } = submission;
    await trx.deleteFrom("author").where("position", "=", position).execute();
    await trx
      .insertInto("author")
      .values(authors.map((memberId) => ({ assignmentId, memberId, position })))
      .execute();
    const facts = { submissionId: id, digest, mostDaysLate, doubt, origin: JSON.stringify(work.origin) };
    await trx.insertInto("imported").orReplace().values(facts).execute();
    // What has been decided on the server wins over the roster.
    const { settled } = work.review;
    const review = {
      ...work.review,
      settled: settled === true ? { revision: submission.revision } : settled,
    };
    const wanted = (filled: Slots) =>
      new Map([...slotsOfFields(review)].filter(([key, value]) => value !== undefined && !filled.has(key)));
    await saveIn(trx, { ...actor, submission }, now(), { wanted, note: "Copied marks from the roster" });
  });
}

export async function importDownload(
  services: Services,
  actor: Actor,
  upload: ClassUpload,
): Promise<Imported> {
  const { db, revisions, classWorker, now } = services;
  const { assignment } = actor;
  const { id: assignmentId, classId, due, timeZone } = assignment;
  const stored = upload.roster
    ? undefined
    : await db.transaction().execute((trx) => rosterFor(trx, assignment));
  const roster = upload.roster ?? Buffer.from(stored?.bytes ?? new ArrayBuffer(0));
  const { definition } = await revisions.current(assignment);
  const largestTeam = assignment.inTeams ? definition.largestTeam : 1;
  const terms = { due, timeZone, largestTeam, rubric: definition.formula.rubric };
  // Nothing is stored until the whole download has been read and matched.
  const { works, ...report } = await classWorker
    .run("sort", { download: upload.download, roster, isClassRoster: stored?.isOfClass ?? false, ...terms })
    .catch((error) => {
      if (!(error instanceof ProblemError)) throw error;
      throw new ProblemError({
        ...error.problem,
        message: error.problem.message.replaceAll(`${upload.folder}/`, ""),
      });
    });

  const members = stored?.members ?? (await membersOnRoster(db, classId, roster, now()));
  await withNote(services, actor, "Uploaded a download from a platform", async (trx) => {
    if (upload.roster)
      await trx
        .insertInto("assignmentRoster")
        .orReplace()
        .values({ assignmentId, members: JSON.stringify([...members]), bytes: roster })
        .execute();
  });
  const before = await importedBefore(db, assignmentId);
  let unchanged = 0;
  try {
    for (const work of works) {
      const authors = work.rows.flatMap((row) => members.get(row) ?? []);
      const last = before.get(authors[0]);
      const known = last?.digest === work.digest ? last : undefined;
      if (known) unchanged++;
      await takeIn(services, actor, work, authors, known);
    }
  } finally {
    await enqueueUnmarked(services, assignmentId);
  }
  return {
    imported: works.length - unchanged,
    unchanged,
    missing: [...report.missing],
    skipped: [...report.skipped],
    warnings: [...report.warnings],
  };
}
