// An assignment and an attempt, with what this viewer may not see left out.
import type { AssignmentView } from "../../classroom/api/assignments.ts";
import { PAGES } from "../../classroom/api/common.ts";
import type { SubmissionView } from "../../classroom/api/submissions.ts";
import { handoutOf } from "../../classroom/assignments/handout.ts";
import type { Assessment } from "../../classroom/marking/final-mark.ts";
import type { MarkerResult } from "../../classroom/marking/result.ts";
import { NO_PAINT } from "../../classroom/reports/display.ts";
import { jsonReport } from "../../classroom/reports/json.ts";
import { textReport } from "../../classroom/reports/text.ts";
import { type Grant, isStaff, sightOf } from "../access.ts";
import type { Database, Row } from "../database/tables.ts";
import type { Services } from "../services.ts";
import { assessmentOf, attemptOf, attemptsOf, attemptView, countingAmong } from "./attempts.ts";
import { standingOf } from "./deadline.ts";
import { lateWarningOf } from "./hand-in.ts";
import { hiddenChecksOf, withoutHidden } from "./results.ts";

export async function assignmentView(
  services: Services,
  grant: Pick<Grant, "viewer" | "assignment">,
  as?: "student",
): Promise<AssignmentView> {
  const { db, dispatcher, revisions, url } = services;
  const { viewer, assignment } = grant;
  const { id, classId, opens, timeZone, counts, revision } = assignment;
  const now = services.now();
  const { team, deadline } = await standingOf(db, viewer, assignment, now);
  const { isClosed, ...times } = deadline;
  const sight = sightOf(grant, deadline, as);
  const { title, timeout, source, definition } = await revisions.current(assignment);
  const handout = await handoutOf(definition);
  const attempts = await attemptsOf(db, assignment, viewer.id, sight);
  const { name: className } = await db
    .selectFrom("class")
    .select("name")
    .where("id", "=", classId)
    .executeTakeFirstOrThrow();
  const canHandIn = !isClosed || isStaff(viewer);
  return {
    ...{ id, title, classId, className, opens, now, timeZone, counts, timeout, revision, canHandIn },
    ...times,
    role: as ?? viewer.role,
    url: `${url}/${PAGES.assignment(id)}`,
    latePenalty: definition.formula.percentOffADay,
    holdBackHidden: assignment.holdBackHidden === 1,
    inTeams: assignment.inTeams === 1,
    sheet: handout?.sheet,
    hasStarter: (handout?.files.length ?? 0) > 0,
    starterLanguages: [...(definition.starterLanguages ?? [])],
    teamMates: team.filter((mate) => mate.id !== viewer.id).map(({ name }) => name),
    lateWarning: canHandIn
      ? lateWarningOf(attempts, assignment, definition.formula, deadline, now)
      : undefined,
    attempts: attempts.map((attempt) => attemptView(attempt, dispatcher)),
    counting:
      counts === "latest" || sight.hiddenVerdicts ? countingAmong(attempts, assignment)?.id : undefined,
    source: sight.secrets ? source : undefined,
  };
}

export async function wholeResult(
  db: Database,
  { id, revision }: Pick<Row<"submission">, "id" | "revision">,
): Promise<MarkerResult | undefined> {
  const query = db
    .selectFrom("result")
    .select("whole")
    .where((is) => is.and({ submissionId: id, revision }));
  const row = await query.executeTakeFirst();
  return row && JSON.parse(row.whole);
}

const withoutSeed = ({ options, ...result }: MarkerResult): MarkerResult => ({
  ...result,
  options: { ...options, seed: "", assignment: { ...options.assignment, usesSeed: false } },
});

export async function submissionView(
  services: Services,
  grant: Omit<Grant, "member">,
  as?: "student",
): Promise<SubmissionView> {
  const { db, dispatcher, revisions, now } = services;
  const { viewer, assignment, submission } = grant;
  const { deadline } = await standingOf(db, viewer, assignment, now());
  const sight = sightOf(grant, deadline, as);
  const attempt = await attemptOf(db, assignment, submission, sight);
  const authors = await db
    .selectFrom("author")
    .innerJoin("member", "member.id", "author.memberId")
    .select(["id", "name"])
    .where("position", "=", submission.position)
    .orderBy("rosterRow")
    .execute();
  const files = await db
    .selectFrom("file")
    .select(({ fn }) => ["path", fn<number>("length", ["bytes"]).as("size")])
    .where("submissionId", "=", submission.id)
    .execute();
  const facts = {
    ...attemptView(attempt, dispatcher),
    assignmentId: assignment.id,
    authors: authors.map(({ name }) => name),
    handedInBy: authors.find(({ id }) => id === submission.memberId)?.name ?? "",
    files,
    isReleased: deadline.isReleased,
    teacherReview: attempt.review,
  };
  const whole = attempt.assessment && (await wholeResult(db, attempt));
  if (!whole) return facts;

  const { definition } = await revisions.get(assignment.id, attempt.revision);
  const heldBack = sight.hiddenVerdicts ? undefined : hiddenChecksOf(definition).length || undefined;
  const shown = heldBack ? withoutHidden(whole, definition) : whole;
  const assessment = assessmentOf(withoutSeed(shown), assignment, attempt.daysLate, attempt.review);
  return {
    ...reportsOf(assessment),
    ...facts,
    seed: sight.secrets ? whole.options.seed : undefined,
    heldBack,
  };
}

/** Without the commands that repeat a run, which need the seed and files that only the server has. */
function reportsOf(assessment: Assessment) {
  return { ...jsonReport(assessment, false), text: textReport(assessment, NO_PAINT, false).join("\n") };
}
