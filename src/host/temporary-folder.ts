import { accessSync, constants, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve, sep } from "node:path";
import { onExit } from "signal-exit";
import { ProblemError } from "../core/problem.ts";
import { quote } from "../core/text.ts";
import { orElse } from "./process-tree.ts";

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

export type TemporaryFolder = ReturnType<typeof makeTemporaryFolder>;

/** It goes when it is closed, or with this process at the latest. */
export function makeTemporaryFolder(prefix = "trove-mark-") {
  const path = mkdtempSync(join(temporaryFolder(), prefix));
  // A program can lock its own files away, and that must not cost the teacher the report.
  const remove = () => orElse(() => rmSync(path, { recursive: true, force: true, maxRetries: 3 }), undefined);
  const forgetExit = onExit(remove);
  const close = () => {
    forgetExit();
    remove();
  };
  return { path, close };
}
