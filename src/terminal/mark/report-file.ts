import { accessSync, constants, existsSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { isFolder } from "../../host/intake/items.ts";
import { usageError } from "../io/arguments.ts";
import { fileError, makeFolder } from "../io/files.ts";

const DOING = "Cannot write the report.";

type Content = string | Uint8Array;

/** A way to write a report later. A wrong path is refused now, before a whole class has been run. */
export function reportFile(
  path: string | undefined,
  write: (path: string, content: Content) => void = writeFileSync,
): ((content: Content) => void) | undefined {
  if (path === undefined) return undefined;
  if (path === "" || isFolder(path)) throw usageError(`${DOING} "${path}" is not the name of a file.`);
  const attempt = (action: () => void) => {
    try {
      action();
    } catch (error) {
      throw fileError(error, path, DOING);
    }
  };
  attempt(() => {
    makeFolder(dirname(path));
    accessSync(existsSync(path) ? path : dirname(path), constants.W_OK);
  });
  return (content) => attempt(() => write(path, content));
}
