// Reports that are one file. A wrong path is refused at once, before a whole class has been run.
import * as fs from "node:fs";
import { dirname, extname } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { usageError } from "../../core/problem.ts";
import { makeFolder, withFileErrors } from "../files.ts";
import { isFolder } from "../intake/items.ts";
import type { KeptResults } from "./kept-results.ts";

const DOING = "Cannot write the report.";

type Content = string | Uint8Array;

const isDevice = (path: string) =>
  path.startsWith("/dev/") || (fs.existsSync(path) && !fs.statSync(path).isFile());

/** Of two runs that write one file, the later wins, and no reader finds a mixture. */
function writeWhole(path: string, content: Content): void {
  if (isDevice(path)) fs.writeFileSync(path, content);
  else writeFileAtomic.sync(path, Buffer.from(content));
}

/** Checks the path, and gives a way to write the report later. */
export function reportFile(
  path: string | undefined,
  write: (path: string, content: Content) => void = writeWhole,
): ((content: Content) => void) | undefined {
  if (path === undefined) return undefined;
  if (path === "" || isFolder(path)) throw usageError(`${DOING} "${path}" is not the name of a file.`);
  withFileErrors(path, DOING, () => {
    makeFolder(dirname(path));
    fs.accessSync(fs.existsSync(path) ? path : dirname(path), fs.constants.W_OK);
  });
  return (content) => withFileErrors(path, DOING, () => write(path, content));
}

/** The same for a table, which the teacher may have edited since. A file that the marker did not write is copied first. */
export function tableFile(path: string | undefined, results: KeptResults, tell: (message: string) => void) {
  return reportFile(path, (target, content) => {
    const bytes = Buffer.from(content);
    const earlier = !isDevice(target) && fs.existsSync(target) ? fs.readFileSync(target) : undefined;
    if (earlier?.length && !earlier.equals(bytes) && !results.wrote(earlier)) {
      const copy = freeName(target);
      fs.copyFileSync(target, copy, fs.constants.COPYFILE_EXCL);
      tell(`${target} was not written by the marker or has been edited, so it is saved as ${copy}.`);
    }
    results.noteWritten(bytes);
    writeWhole(target, bytes);
  });
}

function freeName(path: string): string {
  const ending = extname(path);
  for (let number = 1; ; number++) {
    const name = `${path.slice(0, path.length - ending.length)}.backup-${number}${ending}`;
    if (!fs.existsSync(name)) return name;
  }
}
