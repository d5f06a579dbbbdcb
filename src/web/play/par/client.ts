import { DEFAULT_SOLVE_SECONDS } from "../../../core/limits.ts";
import type { Solution } from "../../../core/solution.ts";
import type { SavedGame } from "../../../games/catalogue.ts";
import { type JobOptions, workerClient } from "../../platform/worker.ts";
import type { SolveRequest } from "./worker.ts";

const solve = workerClient<SolveRequest, Solution>(
  () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
);

/** The best route onward from where the saved moves lead. After `seconds`, the best so far is the answer. */
export function solveInWorker(
  saved: SavedGame,
  { seconds = DEFAULT_SOLVE_SECONDS, ...options }: JobOptions<Solution> & { readonly seconds?: number } = {},
): Promise<Solution> {
  return solve({ saved, seconds }, options);
}
