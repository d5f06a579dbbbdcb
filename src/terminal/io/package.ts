// Where Trovekit's own files are.
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** The built command is one flat folder, `dist/node`, which holds this code too. */
export const BUILT = dirname(fileURLToPath(import.meta.url));
export const APP_FOLDER = join(BUILT, "../web");
export const inPackage = (path: string) => join(BUILT, "../..", path);
export const inSample = (name: string) => join(inPackage("examples/class"), name);
