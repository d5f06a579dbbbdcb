// These packages are imported by path, as their names are also those of Node's own modules.
declare module "assert/build/assert.js" {
  const assert: (() => void) & { strict: object };
  export default assert;
}
declare module "assert/build/internal/util/comparisons.js" {
  export function isDeepStrictEqual(one: unknown, other: unknown): boolean;
}
declare module "events/events.js" {
  export const EventEmitter: typeof import("node:events").EventEmitter;
}
