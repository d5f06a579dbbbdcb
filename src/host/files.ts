// Writes the user's files, and says in a sentence why that failed.
import { accessSync, constants, existsSync, mkdirSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { ProblemError } from "../core/problem.ts";

export const NO_SUCH_FILE = "There is no such file or folder.";

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: NO_SUCH_FILE,
  ENOTDIR: "A part of the path is a file, not a folder.",
  EEXIST: "A file with that name already exists.",
  EISDIR: "This is a folder, not a file.",
  EACCES: "Permission is denied.",
  EPERM: "Permission is denied.",
  EROFS: "The disk is read-only.",
  ENOSPC: "The disk is full.",
  ENAMETOOLONG: "The name is too long.",
};

/** A file system's error as a sentence about `path`. */
export function fileError(error: unknown, path: string, doing = ""): ProblemError {
  if (error instanceof ProblemError) return error;
  const code = error instanceof Error && "code" in error ? String(error.code) : "";
  const cause = CAUSES[code] ?? (error instanceof Error ? error.message : String(error));
  return new ProblemError({ code: "file-error", message: `${doing} ${cause}`.trimStart() }, path);
}

/** Works on the file system, and throws any failure as a `fileError`. */
export function withFileErrors<Value>(path: string, doing: string, action: () => Value): Value {
  try {
    return action();
  } catch (error) {
    throw fileError(error, path, doing);
  }
}

/** The full path with its links followed, also for a file that is not there yet. */
export function realPath(path: string): string {
  if (existsSync(path)) return realpathSync.native(path);
  const full = resolve(path);
  return dirname(full) === full ? full : join(realPath(dirname(full)), basename(full));
}

/** Makes a folder and those above it. Node alone reports a read-only disk as a missing folder. */
export function makeFolder(folder: string): void {
  let nearest = resolve(folder);
  while (!existsSync(nearest) && dirname(nearest) !== nearest) nearest = dirname(nearest);
  if (statSync(nearest).isDirectory()) accessSync(nearest, constants.W_OK);
  mkdirSync(folder, { recursive: true });
}

/** The file is whole at every moment. A link stays a link, and missing folders are made. */
export function replaceFile(path: string, content: string | Uint8Array, doing = "Cannot write here."): void {
  withFileErrors(path, doing, () => {
    if (existsSync(path)) accessSync(path, constants.W_OK);
    makeFolder(dirname(path));
    writeFileAtomic.sync(path, Buffer.from(content));
  });
}
