/** TROV on a telephone's keys. */
export const DEFAULT_PORT = 8768;
