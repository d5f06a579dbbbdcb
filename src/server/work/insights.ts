// How the class is getting on with one assignment.
import { setImmediate as letOthersRun } from "node:timers/promises";
import { type Insights, STUCK_AFTER } from "../../classroom/api/questions.ts";
import { failuresOf } from "../../classroom/marking/scheme.ts";
import { firstOfEach, groupsOf } from "../../core/groups.ts";
import { STAFF_SIGHT } from "../access.ts";
import { inBatches } from "../database/open.ts";
import type { Database, Row } from "../database/tables.ts";
import { attemptsOfEach, type Graded } from "./attempts.ts";
import { classRows, type StudentRow, worksAmong } from "./class-table.ts";
import { fieldOfResults } from "./results.ts";

/** Each of them has many attempts. */
const STUDENTS_AT_ONCE = 20;

async function failingChecks(db: Database, submissionIds: readonly string[]) {
  const failures: { task: string; check: string }[] = [];
  let marked = 0;
  for await (const [, tasks] of fieldOfResults(db, submissionIds, "tasks")) {
    marked++;
    for (const task of tasks) {
      const checks = firstOfEach(failuresOf(task), ({ title }) => title);
      failures.push(...checks.map(({ title }) => ({ task: task.name, check: title })));
    }
  }
  const counts = groupsOf(failures, (failure) => JSON.stringify(failure)).map((same) => ({
    ...same[0],
    failed: same.length,
  }));
  return { marked, failingChecks: counts.sort((one, other) => other.failed - one.failed) };
}

/** Attempts that have no scores are passed over. */
function stuckAt(all: readonly Graded[]) {
  const judged = all.flatMap(({ id, assessment }) =>
    assessment?.tasks ? { id, task: assessment.tasks.find(({ score, max }) => score < max)?.name } : [],
  );
  const last = judged.at(-1);
  if (last?.task === undefined) return undefined;
  const attempts = judged.length - 1 - judged.findLastIndex(({ task }) => task !== last.task);
  return attempts >= STUCK_AFTER ? { task: last.task, attempts, submissionId: last.id } : undefined;
}

async function stuckAmong(db: Database, assignment: Row<"assignment">, students: readonly StudentRow[]) {
  const stuck: Insights["stuck"] = [];
  const tryingHard = students.filter(({ attempts }) => (attempts ?? 0) >= STUCK_AFTER);
  for (const batch of inBatches(tryingHard, STUDENTS_AT_ONCE)) {
    const attempts = await attemptsOfEach(
      db,
      assignment,
      batch.map(({ id }) => id),
      STAFF_SIGHT,
    );
    for (const { id, name } of batch) {
      const where = stuckAt(attempts.get(id) ?? []);
      if (where) stuck.push({ memberId: id, name, ...where });
    }
    await letOthersRun();
  }
  return stuck.sort((one, other) => other.attempts - one.attempts);
}

export async function insightsOf(db: Database, assignment: Row<"assignment">): Promise<Insights> {
  const students = await classRows(db, assignment);
  return {
    ...(await failingChecks(
      db,
      worksAmong(students).map(({ attempt }) => attempt.id),
    )),
    notStarted: students
      .filter(({ counting }) => !counting)
      .map(({ id, name, userId }) => ({ memberId: id, name, hasJoined: userId !== null })),
    stuck: await stuckAmong(db, assignment, students),
  };
}
