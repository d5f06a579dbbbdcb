// What was handed in, as a tree that is read on demand, whether it lies on disk or in an archive.

import { isUtf8 } from "node:buffer";
import * as fs from "node:fs";
import { basename, resolve, sep } from "node:path";
import { decodeBytes } from "../../core/decode.ts";

interface Named {
  readonly name: string;
  /** Where it is, if it is on disk and a command can name it. */
  readonly path?: string;
}

export interface FileItem extends Named {
  readonly kind: "file";
  readonly size: number;
  readonly modified: Date;
  readonly isExecutable: boolean;
  read(): AsyncIterable<Uint8Array>;
}

export interface FolderItem extends Named {
  readonly kind: "folder";
  list(): Item[];
}

interface UnusableItem extends Named {
  readonly kind: "unusable";
  /** What follows "it": `is a link`. */
  readonly why: string;
}

export type Item = FileItem | FolderItem | UnusableItem;

export const ARCHIVE = /\.(zip|jar)$/i;
/** What archivers, file managers and version control leave about. */
export const LEFTOVER = /^(__MACOSX|\._.*|\.DS_Store|Thumbs\.db|desktop\.ini|\.git|__pycache__)$/is;

export const byName = (one: Named, other: Named) =>
  Number(one.name > other.name) - Number(one.name < other.name);
export const isFolder = (path: string) => fs.existsSync(path) && fs.statSync(path).isDirectory();
export const isSystemError = (error: unknown): error is NodeJS.ErrnoException =>
  error instanceof Error && "syscall" in error;

const SEPARATOR = Buffer.from(sep);
const realPath = (path: Buffer) => fs.realpathSync.native(path, "buffer");
const asFolder = (path: Buffer) => Buffer.concat([path, SEPARATOR]);

/** One submission. A link in it is followed only to a file of the same submission. */
export const submissionOnDisk = (path: string) =>
  onDisk(Buffer.from(path), basename(resolve(path)), "submission");

/** A class. The links directly in it are the teacher's own, and are followed. */
export const classOnDisk = (path: string) => onDisk(Buffer.from(path), basename(resolve(path)), "class");

/** Paths are bytes, since a name need not be UTF-8. `within` is what this is, or the submission that it is part of. */
function onDisk(bytes: Buffer, name: string, within: "class" | "submission" | Buffer): Item {
  const named = { name, path: isUtf8(bytes) ? bytes.toString() : undefined };
  const unusable = (why: string): Item => ({ name, kind: "unusable", why });
  try {
    const entry = fs.statSync(bytes);
    if (typeof within !== "string" && fs.lstatSync(bytes).isSymbolicLink()) {
      if (!within.equals(realPath(bytes).subarray(0, within.length)))
        return unusable("is a link that leads out of the submission");
      if (entry.isDirectory()) return unusable("is a link to a folder");
    }
    if (entry.isFile()) {
      const facts = { size: entry.size, modified: entry.mtime, isExecutable: (entry.mode & 0o100) !== 0 };
      return { ...named, ...facts, kind: "file", read: () => fs.createReadStream(bytes) };
    }
    if (!entry.isDirectory()) return unusable("is neither a file nor a folder");
    const inner =
      within === "class" ? "submission" : within === "submission" ? asFolder(realPath(bytes)) : within;
    const list = () =>
      fs
        .readdirSync(bytes, "buffer")
        .map((child) =>
          onDisk(Buffer.concat([asFolder(bytes), child]), decodeBytes(child).normalize(), inner),
        )
        .filter((child) => !LEFTOVER.test(child.name))
        .sort(byName);
    return { ...named, kind: "folder", list };
  } catch (error) {
    if (!isSystemError(error)) throw error;
    return unusable(
      error.code === "ENOENT" ? "is a link that leads nowhere" : `cannot be read (${error.code})`,
    );
  }
}
