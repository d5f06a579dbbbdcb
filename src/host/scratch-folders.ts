import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { onExit } from "signal-exit";
import { ProblemError } from "../core/problem.ts";
import { formatNumber, quote } from "../core/text.ts";

const MOST_FILES = 5000;
const MOST_BYTES = 200 * 2 ** 20;
/** Large, and only ever read. */
const LINKED = new Set(["node_modules", ".venv", "venv"]);

/** Makes a scratch folder with copies of these paths from `root`. It goes with this process at the latest. */
export function makeScratchFolder(root: string, contents: readonly string[]) {
  const path = fs.mkdtempSync(join(resolve(tmpdir()), "trove-mark-"));
  const forgetExit = onExit(remove);
  function remove(): void {
    try {
      fs.rmSync(path, { recursive: true, force: true, maxRetries: 3 });
    } catch {
      // A program can lock its own files away, and that must not cost the teacher the report.
    }
  }
  for (const entry of contents) copyEntry(resolve(root, entry), join(path, entry));
  const close = () => {
    forgetExit();
    remove();
  };
  return { path, close };
}

/** Links are followed, so that nothing written in the copy reaches the original. */
export function listContents(root: string): string[] {
  const paths = ["."];
  const folders = new Set<string>();
  let bytes = 0;
  for (const path of paths) {
    const source = join(root, path);
    const entry = fs.statSync(source);
    bytes += entry.size;
    if (paths.length > MOST_FILES || bytes > MOST_BYTES) {
      const limit = `${formatNumber(MOST_FILES)} files or ${MOST_BYTES / 2 ** 20} MiB`;
      const message = `${quote(resolve(root), 200)} is too large to copy: the limit is ${limit}.`;
      throw new ProblemError({ code: "folder-too-large", message });
    }
    if (!entry.isDirectory() || LINKED.has(basename(path)) || folders.has(fs.realpathSync(source))) continue;
    folders.add(fs.realpathSync(source));
    const names = fs
      .readdirSync(source)
      .filter((name) => name !== ".git" && fs.existsSync(join(source, name)));
    for (const name of names) paths.push(join(path, name));
  }
  return paths.slice(1);
}

function copyEntry(source: string, target: string): void {
  const entry = fs.statSync(source);
  if (entry.isFile()) {
    fs.copyFileSync(source, target);
    // Or `make` would take a stale program for a fresh one.
    fs.utimesSync(target, entry.atime, entry.mtime);
  } else if (LINKED.has(basename(source))) fs.symlinkSync(source, target, "junction");
  else if (entry.isDirectory()) fs.mkdirSync(target);
}
