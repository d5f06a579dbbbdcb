import { type Failure, fail } from "./problem.ts";

export const MAX_FILE_BYTES = 8 * 1024 * 1024;
export const MAX_JSON_DEPTH = 100;
export const MAX_MOVES = 1_000_000;
/** How long a search for par takes at most, unless the user says otherwise. */
export const DEFAULT_SOLVE_SECONDS = 10;

export function fileTooLarge(): Failure {
  return fail("file-too-large", `The file is over the limit of ${MAX_FILE_BYTES / 2 ** 20} MiB.`);
}
