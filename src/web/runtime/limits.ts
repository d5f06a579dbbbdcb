// docs/workshop.md states these.

/** Of work without reading a line or, for a bot, answering. */
export const TIME_LIMIT_MILLISECONDS = 5000;
/** Characters printed without reading a line, and in a whole run. */
export const MAX_OUTPUT = 512 * 1024;
export const MAX_WHOLE_OUTPUT = 4 * 2 ** 20;
export const MAX_MEMORY_MIB = 256;
/** Written to files in one run. */
export const MAX_WRITTEN = 16 * 2 ** 20;
/** Of each of the learner's own files, and their number. */
export const MAX_SOURCE_LENGTH = 200_000;
export const MAX_FILES = 200;
/** What a program is told of its terminal. */
export const TERMINAL = { columns: 80, rows: 24 };

export const MAX_STEPS = 2_000_000;
/** What is shown of a step: calls on the stack, items of one collection, values in one variable, and so on. */
export const SHOWN = { calls: 30, variables: 60, items: 1000, values: 5000, depth: 5, characters: 1000 };
