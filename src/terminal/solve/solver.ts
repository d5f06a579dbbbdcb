import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { Route, Solution } from "../../core/solution.ts";
import type { SavedGame } from "../../games/catalogue.ts";
import { solvePosition } from "../../games/solve.ts";

export interface SolverTask {
  readonly saved: SavedGame;
  /** Shared memory, because a busy worker reads no messages. Any value but 0 means stop. */
  readonly stop: Int32Array;
}

export type SolverMessage = { readonly progress: Route } | { readonly solution: Solution };

export interface SolverOptions {
  readonly seconds: number;
  /** Ends the search early, with the best route so far. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (best: Route) => void;
}

/** Up to this many, the answer comes sooner than a worker starts. */
const MOST_GHOSTS_WITHOUT_WORKER = 12;

/** Solves onward from the saved moves, while keys and signals are still heard. */
export async function solveInBackground(
  saved: SavedGame,
  { seconds, signal, onProgress }: SolverOptions,
): Promise<Solution> {
  if (saved.game !== "pacman" || saved.level.ghosts.length <= MOST_GHOSTS_WITHOUT_WORKER)
    return solvePosition(saved);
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
    else onProgress?.(message.progress);
  });
  await once(worker, "exit").finally(() => {
    clearTimeout(timer);
    signal?.removeEventListener("abort", stop);
  });
  if (!solution) throw new Error("The solver stopped without an answer.");
  return solution;
}
