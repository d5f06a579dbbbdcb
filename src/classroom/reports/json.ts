import type { Marking, MarkingOptions } from "../marking/marking.ts";
import type { CheckResult } from "../marking/scheme.ts";
import { repeatCommand, taskFeedback } from "./feedback.ts";
import { totalLines } from "./text.ts";

/** Enough for any whole game of Stones, and the end of a flood. */
const LONGEST_SCREEN = 10_000;

export function jsonReport({ options, tasks, totals }: Marking) {
  const { correctness, mark, inOrder, anyOrder, countedTasks } = totals;
  return {
    game: options.assignment.name,
    seed: options.seed,
    correctness,
    mark,
    totals: { inOrder, anyOrder },
    tasks: tasks.map((task, index) => ({
      name: task.name,
      score: task.score,
      max: task.max,
      passed: task.score === task.max,
      counted: index < countedTasks,
      feedback: taskFeedback(task, options).join("\n"),
      checks: task.checks.map((check) => checkJson(check, options)),
    })),
  };
}

function checkJson(check: CheckResult, options: MarkingOptions) {
  const facts = {
    name: check.title,
    score: check.status === "passed" ? check.marks : 0,
    max: check.marks,
    status: check.status,
  };
  if (check.status === "passed") return facts;
  if (check.status === "blocked") return { ...facts, blockedBy: check.by };
  const { cause, run, screen, difference } = check.finding;
  return {
    ...facts,
    cause,
    input: run.input,
    screen: screen.slice(-LONGEST_SCREEN),
    expected: difference?.expected,
    actual: difference?.actual.slice(0, LONGEST_SCREEN),
    repeat: repeatCommand(run, options),
  };
}

export function gradescopeReport(marking: Marking) {
  return {
    score: marking.totals.mark,
    output: totalLines(marking).join("\n"),
    tests: jsonReport(marking).tasks.map(({ name, score, max, passed, feedback }) => ({
      name,
      score,
      max_score: max,
      status: passed ? "passed" : "failed",
      output: feedback,
    })),
  };
}
