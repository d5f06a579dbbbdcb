import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { SolveOptions } from "../../core/par.ts";
import type { Route, Solution } from "../../core/solution.ts";
import type { SavedGame } from "../../games/catalogue.ts";
import { isSlowToSolve, solvePosition } from "../../games/solve.ts";

export interface SolverTask {
  readonly saved: SavedGame;
  /** Shared memory, because a busy worker reads no messages. Any value but 0 means stop. */
  readonly stop: Int32Array;
}

export type SolverMessage = { readonly best: Route } | { readonly solution: Solution };

/** Solves onward from the saved moves, while keys and signals are still heard. Aborted, it gives the best so far. */
export async function solveInBackground(
  saved: SavedGame,
  { seconds, signal, onProgress }: SolveOptions,
): Promise<Solution> {
  if (!isSlowToSolve(saved)) return solvePosition(saved);
  const task: SolverTask = { saved, stop: new Int32Array(new SharedArrayBuffer(4)) };
  const stop = () => Atomics.store(task.stop, 0, 1);
  const timer = setTimeout(stop, seconds * 1000);
  signal?.addEventListener("abort", stop);
  const worker = new Worker(new URL(/* @vite-ignore */ "solver-worker.js", import.meta.url), {
    workerData: task,
  });
  let solution: Solution | undefined;
  worker.on("message", (message: SolverMessage) => {
    if ("solution" in message) solution = message.solution;
    else onProgress?.(message.best);
  });
  await once(worker, "exit").finally(() => {
    clearTimeout(timer);
    signal?.removeEventListener("abort", stop);
  });
  if (!solution) throw new Error("The solver stopped without an answer.");
  return solution;
}
