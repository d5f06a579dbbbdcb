// Marking again: one attempt with other settings, or everyone against a corrected assignment. Reviews are kept.
import type { Remarking } from "../../classroom/api/releasing.ts";
import type { MarkingSettings } from "../../classroom/api/submissions.ts";
import { parseSettings } from "../../classroom/assignments/settings.ts";
import type { Assignment } from "../../classroom/marking/assignment.ts";
import { type AtAttempt, reviewersSight } from "../access.ts";
import type { Database, Row } from "../database/tables.ts";
import { Refusal } from "../refusal.ts";
import type { Services } from "../services.ts";
import { attemptView, type Graded } from "../work/attempts.ts";
import { classRows } from "../work/class-table.ts";
import { wholeResult } from "../work/results.ts";
import { enqueuePreviews, enqueueUnmarked, hasNoResult } from "../work/to-mark.ts";
import { type Actor, logChange, withMarksLogged } from "./log.ts";
import { maskFor, nameFor } from "./names.ts";
import { saveIn } from "./save.ts";
import { keyOf, type Slots, slotsOfFields, withoutNulls } from "./slots.ts";

function checkSettingsFile(text: string, definition: Assignment): void {
  const settings = parseSettings(text);
  if (!settings.ok) throw new Refusal("bad-request", settings.problem.message, "file");
  // A command runs with the marker's own environment, which may hold the server's secrets.
  for (const name of ["command", "students"] as const) {
    if (settings.value[name])
      throw new Refusal("bad-request", `The server does not take the setting "${name}".`, "file");
  }
  definition.readOptions?.(settings.value);
}

export async function markOneAgain(services: Services, grant: AtAttempt, given: MarkingSettings) {
  const { db, revisions, now } = services;
  const { assignment, submission } = grant;
  const [{ id }, { revision }] = [submission, assignment];
  if (given.file) checkSettingsFile(given.file, (await revisions.current(assignment)).definition);
  const old: MarkingSettings = JSON.parse(submission.settings ?? "{}");
  const merged = withoutNulls({ ...old, ...given });
  const settings = Object.keys(merged).length > 0 ? JSON.stringify(merged) : null;

  await db.transaction().execute(async (trx) => {
    // The marking that is under way would come back with the old settings.
    const unmarked = trx.selectFrom("submission").select("id").where("id", "=", id).where(hasNoResult);
    const isPreviewed = assignment.previewRevision === revision && submission.revision < revision;
    const isUnderWay =
      (await unmarked.executeTakeFirst()) || (isPreviewed && !(await wholeResult(trx, { id, revision })));
    if (settings !== submission.settings && isUnderWay)
      throw new Refusal("conflict", "This attempt is still being marked. Change its settings after that.");
    // Accepting the old result's flags must not accept the new one's unseen.
    const wanted = (slots: Slots) =>
      slotsOfFields(typeof slots.get(keyOf("field", "settled")) === "number" ? {} : { settled: null });
    await saveIn(trx, grant, now(), { wanted });
    await trx.updateTable("submission").set({ revision, settings }).where("id", "=", id).execute();
    await trx
      .deleteFrom("result")
      .where((is) => is.and({ submissionId: id, revision }))
      .execute();
    await logChange(trx, grant, now(), {
      note: `Marked it again${settings ? ` with the settings ${settings}` : ""}`,
    });
  });
  await enqueueUnmarked(services, assignment.id);
}

async function countOutdated(db: Database, { id, revision }: Row<"assignment">) {
  return db
    .selectFrom("submission")
    .leftJoin("result", (join) =>
      join.onRef("result.submissionId", "=", "submission.id").on("result.revision", "=", revision),
    )
    .select(({ fn }) => [fn.countAll<number>().as("total"), fn.count<number>("result.revision").as("done")])
    .where("assignmentId", "=", id)
    .where("submission.revision", "<", revision)
    .executeTakeFirstOrThrow();
}

export async function previewOf(
  { db, dispatcher }: Services,
  assignment: Row<"assignment">,
): Promise<Remarking> {
  const { revision, previewRevision } = assignment;
  const { total, done } = await countOutdated(db, assignment);
  const state =
    total === 0 ? "none" : previewRevision !== revision ? "possible" : done < total ? "marking" : "ready";
  if (state !== "ready") return { state, revision, total, done, changes: [] };

  const sight = reviewersSight(assignment);
  const then = new Map(
    (await classRows(db, assignment, { sight, revision })).map(({ id, counting }) => [id, counting]),
  );
  const changes = (await classRows(db, assignment, { sight })).flatMap((student) => {
    const [old, fresh] = [student.counting, then.get(student.id)];
    if (!old || !fresh) return [];
    const mask = maskFor(sight, [student]);
    const [before, after] = [old, fresh].map((attempt: Graded) => {
      const { id, status, reason, correctness, mark } = attemptView(attempt, dispatcher, mask);
      return { submissionId: id, status, reason, correctness, mark };
    });
    return JSON.stringify(before) === JSON.stringify(after)
      ? []
      : { name: nameFor(sight, student), before, after };
  });
  return { state, revision, total, done, changes };
}

/** Null stops the preview. Gives how many attempts are still to be marked for it. */
export async function setPreview(services: Services, assignmentId: string, previewRevision: number | null) {
  await services.db
    .updateTable("assignment")
    .set({ previewRevision })
    .where("id", "=", assignmentId)
    .execute();
  services.live.changed(assignmentId, ({ seesAll }) => seesAll);
  return enqueuePreviews(services, assignmentId);
}

/** From now on the newest revision's results count, and what has none is queued. Gives how many attempts moved. */
export async function markAllAgain(services: Services, actor: Actor): Promise<number> {
  const { id, revision } = actor.assignment;
  const { numUpdatedRows } = await withMarksLogged(
    services,
    actor,
    `Marked everyone again, against revision ${revision}`,
    async (trx) => {
      await trx.updateTable("assignment").set({ previewRevision: null }).where("id", "=", id).execute();
      return trx
        .updateTable("submission")
        .set({ revision })
        .where("assignmentId", "=", id)
        .where("revision", "<", revision)
        .executeTakeFirstOrThrow();
    },
  );
  await enqueueUnmarked(services, id);
  return Number(numUpdatedRows);
}

export async function acceptPreview(services: Services, actor: Actor, seenRevision: number): Promise<void> {
  const { revision, previewRevision } = actor.assignment;
  if (seenRevision !== revision)
    throw new Refusal("conflict", "The assignment has changed since this preview. Start a new one.");
  const { total, done } = await countOutdated(services.db, actor.assignment);
  if (previewRevision !== revision || done < total)
    throw new Refusal(
      "conflict",
      "There is no finished preview to accept. Start a preview, and wait until it is ready.",
    );
  await markAllAgain(services, actor);
}
