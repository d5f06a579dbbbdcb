export const MAX_FILE_BYTES = 8 * 1024 * 1024;
export const MAX_MOVES = 1_000_000;
