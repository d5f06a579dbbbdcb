// The forms in which a result is stored and shown.
import type { Assignment } from "../../classroom/marking/assignment.ts";
import type { MarkerResult } from "../../classroom/marking/result.ts";
import { checksByTask, checksOf, marksOf, shortOf } from "../../classroom/marking/scheme.ts";

/** All that `finalMark` reads of a result. It is a small part of the whole, and is what every list is made from. */
export function summaryOf({ version, options, remarks, tasks, review }: MarkerResult): MarkerResult {
  return {
    version,
    options,
    remarks: { detected: {}, notes: [], flags: remarks.flags.map(({ reason }) => ({ reason })) },
    tasks: tasks?.map((task) => ({ ...task, checks: [] })),
    review: review && { design: review.design, bonus: review.bonus, findings: [], parts: [] },
  };
}

/** A teacher's file names the check of a hidden case after the case's id, such as `hidden-2`. */
export const hiddenChecksOf = ({ scheme }: Assignment) =>
  checksOf(scheme).filter((name) => /\bhidden-\d+$/.test(name));

/** The result as if the assignment had no hidden checks: no score or total depends on them. */
export function withoutHidden(result: MarkerResult, assignment: Assignment): MarkerResult {
  const hidden = new Set(hiddenChecksOf(assignment));
  if (hidden.size === 0) return result;
  const namesIn = checksByTask(assignment.scheme);
  const tasks = result.tasks?.flatMap((task) => {
    const names = namesIn.get(task.name) ?? [];
    if (!names.some((name) => hidden.has(name))) return task;
    const checks = task.checks.filter((_, index) => !hidden.has(names[index]));
    if (checks.length === 0) return [];
    const passed = checks.filter(({ status }) => status === "passed");
    const max = marksOf(checks);
    return {
      ...task,
      checks,
      max,
      score: passed.length === checks.length ? max : shortOf(max, marksOf(passed)),
    };
  });
  // With every check hidden there is nothing to add up, and that must not look like full marks.
  return { ...result, tasks: tasks?.length === 0 ? undefined : tasks };
}
