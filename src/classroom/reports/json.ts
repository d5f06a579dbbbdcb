import type { Assessment, Marking } from "../marking/final-mark.ts";
import { LONGEST_SCREEN, type MarkedWith } from "../marking/result.ts";
import { type CheckResult, earnedBy, rounded } from "../marking/scheme.ts";
import type { ClassRow } from "../roster/class-row.ts";
import { NO_PAINT } from "./display.ts";
import { repeatCommand, taskFeedback } from "./feedback.ts";
import { mapLines, reviewLines, suggestionLines } from "./review.ts";
import { buildLines, flagLines, noteLines, rubricLines, totalLines } from "./text.ts";

/** `withRepeat` adds the commands that repeat a run, which hold the seed. */
export function jsonReport(assessment: Assessment, withRepeat = true) {
  const { options, remarks, status, reason, screen } = assessment;
  return {
    game: options.assignment.name,
    seed: options.seed,
    status,
    reason,
    screen: screen?.slice(-LONGEST_SCREEN),
    detected: remarks.detected,
    notes: remarks.notes,
    review: assessment.review,
    maps: assessment.maps,
    report: assessment.report && { file: assessment.report.file },
    ...(assessment.totals ? marksJson(assessment, withRepeat) : { error: reason ?? "" }),
  };
}

/** One entry of a class's `submissions`. */
export function classJson(row: ClassRow) {
  const { name, id, late, enrolled, isOffRoster, status, daysLate, totals, mark } = row;
  const assessment = row.assessment();
  const student = {
    name,
    id,
    late,
    rosterName: enrolled?.name,
    team: row.team,
    comment: enrolled?.comment,
    onRoster: isOffRoster ? false : undefined,
  };
  const figures = { daysLate, design: totals?.design, bonus: totals?.bonus || undefined };
  return {
    ...student,
    status,
    reason: row.reason,
    ...(assessment && jsonReport(assessment)),
    ...(!totals && { mark }),
    ...figures,
  };
}

function marksJson(marking: Marking, withRepeat: boolean) {
  const { options, tasks, totals, compileErrors } = marking;
  const { correctness, mark, inOrder, anyOrder, countedTasks } = totals;
  return {
    compileErrors,
    correctness,
    mark,
    totals: { inOrder, anyOrder },
    rubric: totals.rubric?.criteria.map(({ task, name, marks, most }) => ({
      task,
      name,
      score: marks,
      max: most,
    })),
    tasks: tasks.map((task, index) => ({
      name: task.name,
      score: task.score,
      max: task.max,
      passed: task.score === task.max,
      counted: index < countedTasks,
      feedback: [
        ...(index === 0 ? buildLines(marking) : []),
        ...taskFeedback(task, options, NO_PAINT, withRepeat),
      ].join("\n"),
      checks: task.checks.map((check) => checkJson(check, options, withRepeat)),
    })),
  };
}

function checkJson(check: CheckResult, options: MarkedWith, withRepeat: boolean) {
  const facts = {
    name: check.title,
    score: rounded(earnedBy(check)),
    max: rounded(check.marks),
    status: check.status,
  };
  if (check.status === "passed") return facts;
  if (check.status === "blocked") return { ...facts, blockedBy: check.by };
  const { cause, run, screen, difference, picture, hint, isHidden } = check.finding;
  if (isHidden) return { ...facts, hidden: true };
  return {
    ...facts,
    cause,
    picture,
    hint,
    input: run.input,
    screen: screen.slice(-LONGEST_SCREEN),
    expected: difference?.expected,
    actual: difference?.actual.slice(0, LONGEST_SCREEN),
    repeat: withRepeat ? repeatCommand(run, options) : undefined,
  };
}

const NOT_MARKED =
  "NOT MARKED YET. The 0 that Gradescope shows is not your mark. Fix the cause below and hand in again, or ask your teacher to review your work.";
const NOT_FINAL = "This score is not final: your teacher needs to review your work.";

/** Students read this, so it leaves out the commands that repeat a run, which hold the seed. */
export function gradescopeReport(assessment: Assessment) {
  const { status, reason } = assessment;
  const remarks = [reviewLines, suggestionLines, mapLines, noteLines, flagLines].flatMap((lines) =>
    lines(assessment),
  );
  const extra = { extra_data: { status, reason } };
  if (!assessment.totals) {
    const output = [NOT_MARKED, ...remarks].join("\n");
    // Gradescope refuses a file without any score, and shows the sum of the tests as the mark.
    const tests = [
      { name: "Not marked yet", score: 0, max_score: 0, status: "failed", tags: [status], output },
    ];
    return { output, tests, ...extra };
  }
  const { options, tasks, totals } = assessment;
  return {
    score: totals.markSoFar,
    output: [
      ...(reason === undefined ? [] : [NOT_FINAL]),
      ...buildLines(assessment),
      ...rubricLines(assessment),
      ...totalLines(assessment),
      ...remarks,
    ].join("\n"),
    tests: tasks.map((task, index) => {
      const { name, score, max } = task;
      const waits = index >= totals.countedTasks && score > 0;
      const why = waits ? [`This earns ${score}/${max} once all earlier tasks are complete.`] : [];
      return {
        name,
        score: waits ? 0 : score,
        max_score: max,
        status: score === max && !waits ? "passed" : "failed",
        output: [...why, ...taskFeedback(task, options, NO_PAINT, false)].join("\n"),
      };
    }),
    ...extra,
  };
}
