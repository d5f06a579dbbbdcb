// Copies of a program's folder, so that no run finds what another has left.
import * as fs from "node:fs";
import { basename, join, resolve, sep } from "node:path";
import { ProblemError } from "../core/problem.ts";
import { formatNumber, quote } from "../core/text.ts";
import { makeTemporaryFolder } from "./temporary-folder.ts";

const MOST_FILES = 5000;
const MOST_BYTES = 200 * 2 ** 20;
/** Large, and only ever read. */
const LINKED = new Set(["node_modules", ".venv", "venv"]);

/** A link that a program leaves in a file's place must not have us read for it what it cannot. */
const leadsOut = (path: string, folder: string) =>
  fs.existsSync(path) && !`${fs.realpathSync(path)}${sep}`.startsWith(join(fs.realpathSync(folder), sep));

export const isInReach = (path: string, folder: string, isConfined: boolean) =>
  fs.existsSync(path) && !(isConfined && leadsOut(path, folder));

export type Scratch = ReturnType<typeof makeScratch>;

/** An empty folder. The two above it are its own too, up to `top`, since programs write to `../data.txt`. */
export function makeScratch() {
  const { path: top, close } = makeTemporaryFolder();
  const path = join(top, "run", "work");
  fs.mkdirSync(path, { recursive: true });
  return { top, path, close };
}

export function copyFolder(root: string, isConfined: boolean): Scratch {
  const contents = listContents(root, isConfined);
  const copy = makeScratch();
  for (const entry of contents) copyEntry(resolve(root, entry), join(copy.path, entry));
  return copy;
}

/** The folders that a copy only links to. */
export const linkedFolders = (root: string, isConfined: boolean) =>
  [...LINKED]
    .map((name) => resolve(root, name))
    .filter((path) => isInReach(path, root, isConfined))
    .map((path) => fs.realpathSync(path));

/** Links are followed, so that nothing written in the copy reaches the original. */
export function listContents(root: string, isConfined: boolean): string[] {
  const paths = ["."];
  const folders = new Set<string>();
  let bytes = 0;
  for (const path of paths) {
    const source = join(root, path);
    const entry = fs.statSync(source);
    bytes += entry.size;
    if (paths.length > MOST_FILES || bytes > MOST_BYTES) {
      const limit = `${formatNumber(MOST_FILES)} files or ${MOST_BYTES / 2 ** 20} MiB`;
      const message = `${quote(resolve(root), 200)} is too large to copy: the limit is ${limit}. Put the program in a folder of its own, and name that with --from.`;
      throw new ProblemError({ code: "folder-too-large", message });
    }
    if (!entry.isDirectory() || LINKED.has(basename(path)) || folders.has(fs.realpathSync(source))) continue;
    folders.add(fs.realpathSync(source));
    const names = fs
      .readdirSync(source)
      .filter((name) => name !== ".git" && isInReach(join(source, name), root, isConfined));
    for (const name of names) paths.push(join(path, name));
  }
  return paths.slice(1);
}

function copyEntry(source: string, target: string): void {
  const entry = fs.statSync(source);
  if (entry.isFile()) {
    // Without EXCL the new file is truncated first, and ext4 then writes it to the disk at once.
    fs.copyFileSync(source, target, fs.constants.COPYFILE_FICLONE | fs.constants.COPYFILE_EXCL);
    // Or `make` would take a stale program for a fresh one.
    fs.utimesSync(target, entry.atime, entry.mtime);
  } else if (LINKED.has(basename(source))) fs.symlinkSync(fs.realpathSync(source), target, "junction");
  else if (entry.isDirectory()) fs.mkdirSync(target);
}
