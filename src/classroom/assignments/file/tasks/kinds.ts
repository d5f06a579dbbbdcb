import type { TaskKind } from "../kind.ts";
import type { Task } from "../read.ts";
import { CASES } from "./cases.ts";

/** `CASES` has every task that no other kind has, so it stays last. */
export const TASK_KINDS: readonly TaskKind[] = [CASES];

export const kindOfTask = (task: Task) => TASK_KINDS.find((kind) => kind.has(task)) ?? CASES;
