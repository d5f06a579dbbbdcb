import { DEFAULT_SOLVE_SECONDS } from "../../../core/limits.ts";
import type { SavedGame } from "../../../games/catalogue.ts";
import type { Solution } from "../../../games/solve.ts";
import type { SolveReply, SolveRequest } from "./messages.ts";

interface SolveOptions {
  /** After this long the best so far is the answer. */
  readonly seconds?: number;
  readonly onProgress?: (best: Solution) => void;
  /** Aborting ends the worker, and the promise is never settled. */
  readonly signal?: AbortSignal;
}

/** Kept from the last search, because starting a worker takes longer than solving most levels. */
let idle: Worker | undefined;

/** The best route onward from where the saved moves lead, found off the main thread. */
export function solveInWorker(
  saved: SavedGame,
  { seconds = DEFAULT_SOLVE_SECONDS, onProgress, signal }: SolveOptions = {},
): Promise<Solution> {
  return new Promise((resolve, reject) => {
    const worker = idle ?? new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    idle = undefined;
    const end = () => {
      worker.onmessage = null;
      worker.terminate();
    };
    signal?.addEventListener("abort", end);
    worker.onerror = (event) => {
      end();
      reject(new Error(event.message ?? "The solver could not be started."));
    };
    worker.onmessage = ({ data: { solution, isFinal } }: MessageEvent<SolveReply>) => {
      if (!isFinal) return onProgress?.(solution);
      signal?.removeEventListener("abort", end);
      idle?.terminate();
      idle = worker;
      resolve(solution);
    };
    worker.postMessage({ saved, seconds } satisfies SolveRequest);
  });
}
