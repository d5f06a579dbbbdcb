// Takes an attempt in. It is committed, with its files, before the receipt is sent.
import { randomBytes, randomUUID } from "node:crypto";
import { LIMITS } from "../../classroom/api/common.ts";
import type { Receipt } from "../../classroom/api/submissions.ts";
import { type Formula, FULL_MARKS } from "../../classroom/marking/formula.ts";
import { counted } from "../../core/text.ts";
import { type AtAssignment, isStaff, sightOf } from "../access.ts";
import { inBatches } from "../database/open.ts";
import type { Database, Row } from "../database/tables.ts";
import type { UploadedFile } from "../marking/job.ts";
import { Refusal } from "../refusal.ts";
import type { Services } from "../services.ts";
import { attemptsOf, type Graded, markingKey } from "./attempts.ts";
import { type Deadline, daysLate, inZone, standingOf } from "./deadline.ts";
import { enqueue } from "./to-mark.ts";

const HOUR_MILLISECONDS = 3_600_000;

/** Where the latest attempt counts, a late one replaces the mark so far, though it may be unable to reach it. */
export function lateWarningOf(
  attempts: readonly Graded[],
  { counts }: Row<"assignment">,
  { percentOffADay }: Formula,
  { due }: Deadline,
  now: string,
): string | undefined {
  const days = daysLate(due, now);
  const last = attempts.at(-1);
  if (counts === "best" || !last || days <= last.daysLate || percentOffADay === 0) return undefined;
  const most = Math.max(0, FULL_MARKS - percentOffADay * days);
  const soFar = last.worth === undefined ? "" : `, which has ${last.worth}`;
  return `A new attempt is ${counted(days, "day")} late, so it can earn at most ${most} of ${FULL_MARKS}. It will count instead of your last attempt${soFar}, even if its mark is lower.`;
}

/** Throws a `Refusal` unless an attempt can be taken now. With `warn`, also if it may lower the mark by being late. */
export async function admit({ db, revisions }: Services, sender: AtAssignment, now: string, warn: boolean) {
  const { viewer, assignment } = sender;
  const { team, deadline } = await standingOf(db, viewer, assignment, now);
  if (deadline.isClosed && !isStaff(viewer)) {
    const why =
      deadline.closes && now > deadline.closes
        ? `It closed at ${inZone(deadline.closes, assignment.timeZone)}`
        : `Its ${deadline.isReleased ? "marks have" : "model answer has"} been released`;
    throw new Refusal(
      "closed",
      `This assignment accepts no more work. ${why}. Ask your teacher for an extension.`,
    );
  }
  if (warn && now > deadline.due) {
    const attempts = await attemptsOf(db, assignment, viewer.id, sightOf(sender, deadline));
    const { formula } = (await revisions.current(assignment)).definition;
    const warning = lateWarningOf(attempts, assignment, formula, deadline, now);
    if (warning) throw new Refusal("late-warning", warning);
  }
  return { team, deadline };
}

async function refuseTooMany(db: Database, { viewer, assignment }: AtAssignment, now: string): Promise<void> {
  const anHourAgo = new Date(Date.parse(now) - HOUR_MILLISECONDS).toISOString();
  const { all, recent } = await db
    .selectFrom("submission")
    .select(({ fn }) => [
      fn.countAll<number>().as("all"),
      fn.countAll<number>().filterWhere("receivedAt", ">", anHourAgo).as("recent"),
    ])
    .where((is) => is.and({ memberId: viewer.id, assignmentId: assignment.id }))
    .executeTakeFirstOrThrow();
  const kept = "Your earlier attempts are kept.";
  if (all >= LIMITS.attemptsInAll)
    throw new Refusal(
      "too-many",
      `You have used all ${LIMITS.attemptsInAll} attempts at this assignment. ${kept}`,
    );
  if (recent >= LIMITS.attemptsAnHour)
    throw new Refusal(
      "too-many",
      `You can hand in ${LIMITS.attemptsAnHour} times in an hour. Try again later. ${kept}`,
    );
}

export async function insertSubmission(
  trx: Database,
  submission: Omit<Row<"submission">, "position" | "seed" | "settings">,
  authors: readonly string[],
  files: readonly UploadedFile[],
): Promise<void> {
  const { id: submissionId, assignmentId } = submission;
  // A new seed each time, so that earlier reports do not give away the next attempt's games.
  const seed = randomBytes(8).toString("hex");
  const { insertId } = await trx
    .insertInto("submission")
    .values({ ...submission, seed })
    .executeTakeFirstOrThrow();
  const position = Number(insertId);
  await trx
    .insertInto("author")
    .values(authors.map((memberId) => ({ assignmentId, memberId, position })))
    .execute();
  for (const batch of inBatches(files))
    await trx
      .insertInto("file")
      .values(batch.map(({ path, bytes }) => ({ submissionId, path, bytes })))
      .execute();
}

/** `receivedAt` is when the last byte arrived. `files` is called inside the transaction, so one upload is in memory at a time. */
export async function handIn(
  services: Services,
  sender: AtAssignment,
  { receivedAt, files, warn }: { receivedAt: string; files(): UploadedFile[]; warn: boolean },
): Promise<Receipt> {
  const { viewer, assignment } = sender;
  const { team, deadline } = await admit(services, sender, receivedAt, warn);
  const authors = team.map((member) => member.id);
  const { id: assignmentId, revision } = assignment;
  const id = randomUUID();
  await services.together.write(async (trx) => {
    // In the transaction, so that uploads which run side by side are all counted.
    await refuseTooMany(trx, sender, receivedAt);
    await insertSubmission(
      trx,
      { id, assignmentId, memberId: viewer.id, receivedAt, revision },
      authors,
      files(),
    );
  });
  enqueue(services, { id, assignmentId, revision, authors }, "hand-in");
  const { place } = services.dispatcher.progressOf(markingKey({ id, revision }));
  return { id, receivedAt, daysLate: daysLate(deadline.due, receivedAt), place };
}
