/** Apart from the runner, so that the command's help can name it without loading that. */
export const DEFAULT_TIMEOUT_SECONDS = 5;
