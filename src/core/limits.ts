export const MAX_FILE_BYTES = 8 * 1024 * 1024;
export const MAX_MOVES = 1_000_000;
/** How long a search for par takes at most, unless the user says otherwise. */
export const DEFAULT_SOLVE_SECONDS = 10;
