// The forms in which a result is stored and shown.
import { setImmediate as letOthersRun } from "node:timers/promises";
import { sql } from "kysely";
import type { FileOptions } from "../../classroom/assignments/file/kind.ts";
import type { Assignment } from "../../classroom/marking/assignment.ts";
import type { MarkerResult } from "../../classroom/marking/result.ts";
import { checksByTask, checksOf, earnedBy, marksOf, shortOf } from "../../classroom/marking/scheme.ts";
import { inBatches } from "../database/open.ts";
import type { Database, Row } from "../database/tables.ts";

/** Other requests get a turn after this many whole results. */
const RESULTS_AT_ONCE = 25;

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

/** One field of the result of each of these attempts, for those that have it. */
export async function* fieldOfResults<Field extends "tasks" | "sources">(
  db: Database,
  submissionIds: readonly string[],
  field: Field,
) {
  for (const batch of inBatches(submissionIds, RESULTS_AT_ONCE)) {
    const rows = await db
      .selectFrom("submission")
      .innerJoin("result", (join) =>
        join
          .onRef("result.submissionId", "=", "submission.id")
          .onRef("result.revision", "=", "submission.revision"),
      )
      .select(["id", sql<string | null>`whole ->> ${`$.${field}`}`.as("json")])
      .where("id", "in", batch)
      .execute();
    for (const { id, json } of rows) {
      const value: MarkerResult[Field] = json === null ? undefined : JSON.parse(json);
      if (value) yield [id, value] as const;
    }
    await letOthersRun();
  }
}

/** All that a mark is worked out from. It is a small part of the whole, and is what every list is made from. */
export function summaryOf({ version, options, remarks, tasks, review }: MarkerResult): MarkerResult {
  return {
    version,
    options,
    remarks: { detected: {}, notes: [], flags: remarks.flags.map(({ reason }) => ({ reason })) },
    tasks: tasks?.map((task) => ({ ...task, checks: [] })),
    review: review && {
      design: review.design,
      bonus: review.bonus,
      findings: [],
      parts: review.parts.map((part) => ({ ...part, how: "" })),
    },
  };
}

/** A teacher's file names the check of a hidden case after the case's id, such as `hidden-2`. */
export const hiddenChecksOf = ({ scheme }: Assignment) =>
  checksOf(scheme).filter((name) => /\bhidden-\d+$/.test(name));

/** The assignment without its hidden checks. */
export function openPartOf(assignment: Assignment): Assignment {
  const hidden = new Set(hiddenChecksOf(assignment));
  const skipping = { skipHidden: true } satisfies FileOptions;
  return {
    ...assignment,
    scheme: Object.fromEntries(Object.entries(assignment.scheme).filter(([name]) => !hidden.has(name))),
    check: (runner, options, remarks) => assignment.check(runner, { ...options, ...skipping }, remarks),
  };
}

/** The result as if the assignment had no hidden checks: no score, total or flag depends on them. */
export function withoutHidden(result: MarkerResult, assignment: Assignment): MarkerResult {
  const hidden = new Set(hiddenChecksOf(assignment));
  if (hidden.size === 0) return result;
  if (result.open) {
    const { remarks, tasks, compileErrors } = result.open;
    return { ...result, remarks, compileErrors, tasks: tasks?.length === 0 ? undefined : tasks };
  }
  const namesIn = checksByTask(assignment.scheme);
  const tasks = result.tasks?.flatMap((task) => {
    const names = namesIn.get(task.name) ?? [];
    if (!names.some((name) => hidden.has(name))) return task;
    const checks = task.checks.filter((_, index) => !hidden.has(names[index]));
    if (checks.length === 0) return [];
    const earned = checks.reduce((sum, check) => sum + earnedBy(check), 0);
    const max = marksOf(checks);
    return {
      ...task,
      checks,
      max,
      score: checks.every(({ status }) => status === "passed") ? max : shortOf(max, earned),
    };
  });
  // With every check hidden there is nothing to add up, and that must not look like full marks.
  return { ...result, tasks: tasks?.length === 0 ? undefined : tasks };
}
