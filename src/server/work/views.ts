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
import { type AtAssignment, type AtAttempt, isStaff, sightOf } from "../access.ts";
import { rowById } from "../database/rows.ts";
import { authorsOf, maskFor, maskResult, nameFor } from "../reviewing/names.ts";
import { marksView } from "../reviewing/state.ts";
import type { Services } from "../services.ts";
import { assessmentOf, attemptOf, attemptsOf, attemptView, countingAmong } from "./attempts.ts";
import { standingOf } from "./deadline.ts";
import { lateWarningOf } from "./hand-in.ts";
import { hiddenChecksOf, wholeResult, withoutHidden } from "./results.ts";

export async function assignmentView(
  services: Services,
  grant: AtAssignment,
  as?: "student",
): Promise<AssignmentView> {
  const { db, dispatcher, revisions, url } = services;
  const { viewer, assignment } = grant;
  const { id, classId, opens, timeZone, counts, revision } = assignment;
  const now = services.now();
  const { team, deadline } = await standingOf(db, viewer, assignment, now);
  const { isClosed, isModelAnswerOut, ...times } = deadline;
  const sight = sightOf(grant, deadline, as);
  const { title, timeout, source, definition } = await revisions.current(assignment);
  const handout = await handoutOf(definition);
  const attempts = await attemptsOf(db, assignment, viewer.id, sight);
  const { name: className } = await rowById(db, "class", classId);
  const canHandIn = !isClosed || isStaff(viewer);
  return {
    ...{ id, title, classId, className, opens, now, timeZone, counts, timeout, revision, canHandIn },
    ...times,
    role: as ?? viewer.role,
    url: `${url}/${PAGES.assignment(id)}`,
    latePenalty: definition.formula.percentOffADay,
    holdBackHidden: assignment.holdBackHidden === 1,
    inTeams: assignment.inTeams === 1,
    hideNames: assignment.hideNames === 1,
    faqFreezeDays: assignment.faqFreezeDays,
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

export const withoutSeed = ({ options, ...result }: MarkerResult): MarkerResult => ({
  ...result,
  options: { ...options, seed: "", assignment: { ...options.assignment, usesSeed: false } },
});

/** An attempt as this viewer may see it. `whole` has been through `mask`, and is missing until it is marked. */
export async function openAttempt({ db, now }: Services, grant: AtAttempt, as?: "student") {
  const { viewer, assignment, submission } = grant;
  const { deadline } = await standingOf(db, viewer, assignment, now());
  const sight = sightOf(grant, deadline, as);
  const attempt = await attemptOf(db, assignment, submission, sight);
  const authors = await authorsOf(db, submission);
  const mask = maskFor(sight, authors);
  const stored = attempt.assessment && (await wholeResult(db, attempt));
  return { ...grant, deadline, sight, attempt, authors, mask, whole: stored && maskResult(stored, mask) };
}

export type OpenAttempt = Awaited<ReturnType<typeof openAttempt>>;

export async function submissionView(
  { db, dispatcher, revisions }: Services,
  open: OpenAttempt,
): Promise<SubmissionView> {
  const { assignment, submission, deadline, sight, attempt, authors, mask, whole } = open;
  const files = await db
    .selectFrom("file")
    .select(({ fn }) => ["path", fn<number>("length", ["bytes"]).as("size")])
    .where("submissionId", "=", submission.id)
    .execute();
  const sender = authors.find(({ id }) => id === submission.memberId);
  const facts = {
    ...attemptView(attempt, dispatcher, mask),
    assignmentId: assignment.id,
    authors: authors.map((author) => nameFor(sight, author)),
    handedInBy: sender ? nameFor(sight, sender) : "",
    files: files.map(({ path, size }) => ({ path: mask(path), size })),
    isReleased: deadline.isReleased,
    teacherReview: attempt.review,
  };
  if (!whole) return facts;

  const { definition } = await revisions.get(assignment.id, attempt.revision);
  const heldBack = sight.hiddenVerdicts ? undefined : hiddenChecksOf(definition).length || undefined;
  const shown = heldBack ? withoutHidden(whole, definition) : whole;
  const report = reportsOf(assessmentOf(withoutSeed(shown), assignment, attempt));
  const view = { ...report, ...facts, seed: sight.secrets ? whole.options.seed : undefined, heldBack };
  if (!sight.review) return view;
  const { suggestions, ...marks } = await marksView(db, open);
  return { ...view, ...marks, findings: suggestions.filter(({ decision }) => decision === "accepted") };
}

export const sourcesOf = (whole?: Pick<MarkerResult, "sources">) =>
  whole?.sources?.map(({ path, text }) => ({ path, text })) ?? [];

/** Without the commands that repeat a run, which need the seed and files that only the server has. */
export function reportsOf(assessment: Assessment) {
  return { ...jsonReport(assessment, false), text: textReport(assessment, NO_PAINT, false).join("\n") };
}
