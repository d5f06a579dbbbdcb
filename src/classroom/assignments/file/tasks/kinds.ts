import type { Fault, TaskKind } from "../kind.ts";
import type { Task } from "../read.ts";
import type { Fields } from "../schema.ts";
import { CASES } from "./cases.ts";
import { RUBRIC } from "./rubric.ts";

/** `CASES` has every task that no other kind has, so it stays last. */
export const TASK_KINDS: readonly TaskKind[] = [RUBRIC, CASES];

export const kindOfTask = (task: Task) => TASK_KINDS.find((kind) => task[kind.field]) ?? CASES;

export function faultOfTask(task: Task, file: Fields): Fault | undefined {
  const [first, second] = TASK_KINDS.filter((kind) =>
    kind === CASES ? task.cases.length > 0 : task[kind.field],
  );
  if (!second) return kindOfTask(task).fault?.(task, file);
  const message = `A task cannot have both "${first.field}" and "${second.field}". Make two tasks of it.`;
  return { at: [second.field], message };
}
