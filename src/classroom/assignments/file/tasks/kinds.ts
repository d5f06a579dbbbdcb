import { faultOfJudge } from "../cases/judge.ts";
import type { Fault, TaskKind } from "../kind.ts";
import type { Task } from "../read.ts";
import type { Fields } from "../schema.ts";
import { BOT } from "./bot.ts";
import { CASES } from "./cases.ts";
import { RUBRIC } from "./rubric.ts";
import { faultOfStrayTests, TESTS } from "./tests.ts";

/** `CASES` has every task that no other kind has, and runs its hidden cases at its end, so it stays last. */
export const TASK_KINDS: readonly TaskKind[] = [RUBRIC, BOT, TESTS, CASES];

export const kindOfTask = (task: Task) => TASK_KINDS.find((kind) => task[kind.field]) ?? CASES;

export function faultOfTask(task: Task, file: Fields): Fault | undefined {
  const [first, second] = TASK_KINDS.filter((kind) =>
    kind === CASES ? task.cases.length > 0 : task[kind.field],
  );
  const kind = kindOfTask(task);
  const other = second?.field ?? (kind !== CASES && task.judge ? "judge" : undefined);
  if (!other)
    return (
      (kind === TESTS ? undefined : faultOfStrayTests(task)) ?? faultOfJudge(task) ?? kind.fault?.(task, file)
    );
  const message = `A task cannot have both "${first.field}" and "${other}". Split it into two tasks.`;
  return { at: [other], message };
}
