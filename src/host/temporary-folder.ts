import { accessSync, constants } from "node:fs";
import { tmpdir } from "node:os";
import { resolve, sep } from "node:path";
import { ProblemError } from "../core/problem.ts";
import { quote } from "../core/text.ts";

/** The system's folder for temporary files, checked so that its faults are not blamed on a program. */
export function temporaryFolder(): string {
  const path = resolve(tmpdir());
  try {
    accessSync(path + sep, constants.W_OK);
    return path;
  } catch (error) {
    const isMissing = error instanceof Error && "code" in error && error.code === "ENOENT";
    const cause = isMissing ? "does not exist" : "cannot be written to";
    const variable = process.platform === "win32" ? "TEMP" : "TMPDIR";
    const message = `The temporary folder ${quote(path, 200)} ${cause}. Set ${variable} to another folder.`;
    throw new ProblemError({ code: "file-error", message });
  }
}
