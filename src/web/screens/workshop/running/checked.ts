import { FULL_MARKS } from "../../../../classroom/marking/formula.ts";
import type { Mark } from "../work/versions.ts";
import type { Report } from "./runs.ts";

/** What a check gave, for the list of versions. A lesson counts checks or levels, since it has no mark. */
export function markOf(report: Report, isLesson: boolean): Mark {
  if (report.kind === "levels")
    return { score: report.matches.filter(({ shortfall }) => !shortfall).length, max: report.count };
  if (!isLesson) return { score: report.marking.totals.correctness, max: FULL_MARKS };
  const checks = report.marking.tasks.flatMap((task) => task.checks);
  return { score: checks.filter(({ status }) => status === "passed").length, max: checks.length };
}
