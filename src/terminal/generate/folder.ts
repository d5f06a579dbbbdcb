import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ProblemError } from "../../core/problem.ts";
import { fileError } from "../io/files.ts";

/** Writes all the files or none. One that is there may only stay as it is or grow, as when a set is enlarged. */
export function writeFolder(folder: string, files: ReadonlyMap<string, string>): void {
  try {
    for (const [name, text] of files) {
      const path = join(folder, name);
      if (existsSync(path) && !isBeginningOf(text, path)) {
        const message = "This file holds something else, and is not overwritten. Choose another folder.";
        throw new ProblemError({ code: "file-exists", message }, path);
      }
    }
    mkdirSync(folder, { recursive: true });
    for (const [name, text] of files) writeFileSync(join(folder, name), text);
  } catch (error) {
    throw fileError(error, folder, "Cannot write here.");
  }
}

function isBeginningOf(text: string, path: string): boolean {
  const stats = statSync(path);
  return stats.isFile() && stats.size <= text.length && text.startsWith(readFileSync(path, "utf8"));
}
