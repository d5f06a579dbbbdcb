import { fileURLToPath } from "node:url";
import { markCommand } from "../../bench/mark-command.ts";
import { ASSIGNMENTS } from "../../src/classroom/assignments/built-in.ts";

export const learner = (file) => fileURLToPath(new URL(`learners/${file}`, import.meta.url));
export const stones = (...switches) => [process.execPath, learner("stones.cjs"), ...switches];
export const pacman = (...switches) => [process.execPath, learner("pacman.cjs"), "{map}", ...switches];

export async function mark(game, command, options = {}) {
  const seed = process.env.TEST_SEED ?? "1";
  return markCommand({
    assignment: await ASSIGNMENTS[game].load(),
    command,
    // Otherwise the whole checkout is searched for maps, and copied.
    folder: learner("."),
    seed,
    anyOrder: true,
    timeoutMilliseconds: 60_000,
    jobs: 2,
    ...options,
  });
}

const checksWith = (task, status) => task.checks.filter((check) => check.status === status);

/** The tasks with a mistake of their own, the tasks that are only blocked, and what is said about them. */
export function outcome({ tasks }) {
  const wrong = tasks.filter((task) => checksWith(task, "failed").length > 0);
  return {
    failed: wrong.map(({ name }) => name),
    blocked: tasks.filter((task) => task.score < task.max && !wrong.includes(task)).map(({ name }) => name),
    blockers: [...new Set(tasks.flatMap((task) => checksWith(task, "blocked").map(({ by }) => by)))],
    causes: wrong
      .flatMap((task) => checksWith(task, "failed").map(({ finding }) => finding.cause))
      .join("\n"),
  };
}

export const SEEDS = Array.from(
  { length: Number(process.env.MARK_SEEDS ?? 2) },
  (_, index) => `${process.env.TEST_SEED ?? ""}${index + 1}`,
);
