import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** Once built, this module is in dist/node. */
export const inSample = (name: string) =>
  join(fileURLToPath(import.meta.url), "../../../examples/class", name);
