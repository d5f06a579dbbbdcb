// Copies one student's work into a scratch folder, and unpacks the archives in it.

import { createWriteStream, existsSync, mkdirSync, rmSync, utimesSync } from "node:fs";
import { basename, dirname, extname, join, posix } from "node:path";
import { pipeline } from "node:stream/promises";
import { isSource } from "../../classroom/languages.ts";
import { CannotTell, type Remarks } from "../../classroom/marking/remarks.ts";
import { formatNumber, listed, quote } from "../../core/text.ts";
import { IS_WINDOWS } from "../process-tree.ts";
import type { HandIn } from "./hand-ins.ts";
import { ARCHIVE, type FolderItem, type Item } from "./items.ts";
import { openZip } from "./zip.ts";

export const LIMITS = { files: 5000, mebibytes: 200, archives: 50, archiveDepth: 4, folderDepth: 32 };

export interface Unpacked {
  /** Every file's path in the folder. */
  readonly files: readonly string[];
  /** What was left out or guessed, and may be why marks are lost. */
  readonly doubts: readonly string[];
}

interface Archive {
  readonly path: string;
  readonly folder: FolderItem;
  /** Its source files, and the archives that may hold some. */
  readonly work: readonly Item[];
}

const NOT_IN_NAMES = IS_WINDOWS ? /[\p{Cc}<>:"|?*\\/]|[. ]$/gu : /[\p{Cc}/]|^\.\.$/gu;

const OTHER_ARCHIVE = /\.(rar|7z|tar|tgz|gz|bz2|xz)$/i;

const named = (path: string) => quote(path, 200);
/** Hidden folders are the tools' too, and a repository that GitHub Actions marks holds Trovekit itself. */
const isLibrary = (path: string) =>
  /(^|\/)(node_modules\/|\.[^/]+\/|trovekit[^/]*\.tgz$|\+?libs?\/.*\.jar$|(gradle|maven)-wrapper\.jar$)/i.test(
    path,
  );
const isOwnSource = (path: string) => isSource(path) && !isLibrary(path);

function refuseIf(isOver: boolean, limit: string): void {
  if (isOver) throw new CannotTell(`The submission is too large to unpack: the limit is ${limit}.`);
}

/** A Python environment is large, and works only where it was made. */
export function worthCopying(folder: FolderItem): Item[] {
  const items = folder.list();
  return items.some(({ name }) => name === "pyvenv.cfg") ? [] : items;
}

/** Throws `CannotTell` past a limit, and a `ProblemError` for an archive that cannot be read. */
export async function unpack(handIn: HandIn, root: string, remarks: Remarks): Promise<Unpacked> {
  const files = new Map<string, number>();
  const doubts = [...(handIn.doubts ?? [])];
  let [count, bytes] = [0, 0];

  /** Counts before anything is written, so that too much is refused at once. */
  function admit(items: readonly Item[], depth = 1): void {
    refuseIf(depth > LIMITS.folderDepth, `${LIMITS.folderDepth} levels of folders`);
    for (const item of items) {
      refuseIf(++count > LIMITS.files, `${formatNumber(LIMITS.files)} files`);
      if (item.kind === "file") bytes += item.size;
      refuseIf(bytes > LIMITS.mebibytes * 2 ** 20, `${LIMITS.mebibytes} MiB`);
      if (item.kind === "folder") admit(worthCopying(item), depth + 1);
    }
  }

  async function copy(items: readonly Item[], into: string): Promise<void> {
    mkdirSync(join(root, into), { recursive: true });
    for (const item of items) {
      const path = posix.join(into, item.name.replace(NOT_IN_NAMES, "_"));
      const target = join(root, path);
      if (item.kind === "folder") await copy(worthCopying(item), path);
      else if (item.kind === "unusable") {
        if (!isLibrary(path))
          doubts.push(`${named(`${into}/${item.name}`.replace(/^\.\//, ""))} is left out: it ${item.why}.`);
      } else if (existsSync(target))
        doubts.push(`There are two files ${named(path)}, and the first is used.`);
      else {
        const mode = item.isExecutable ? 0o755 : 0o644;
        await pipeline(item.read(), createWriteStream(target, { flags: "wx", mode }));
        utimesSync(target, item.modified, item.modified);
        files.set(path, item.size);
      }
    }
  }

  /** Of several attempts the last counts, and a packed copy of loose source does not. */
  function chooseAttempt(attempts: readonly Archive[]): Archive | undefined {
    const upload = (path: string) => handIn.uploads?.get(path) ?? 0;
    const newest = ({ work }: Archive) =>
      work.reduce((time, item) => Math.max(time, item.kind === "file" ? item.modified.getTime() : 0), 0);
    const later = (one: Archive, other: Archive) =>
      upload(other.path) - upload(one.path) || newest(other) - newest(one);
    const ranked = attempts.toSorted(
      (one, other) => later(one, other) || other.path.localeCompare(one.path, "en", { numeric: true }),
    );
    const loose = [...files].filter(([path]) => isOwnSource(path));
    if (loose.length > 0) {
      const isLoose = (item: Item) =>
        item.kind === "file" &&
        loose.some(([path, size]) => basename(path) === item.name && size === item.size);
      for (const { path } of attempts.filter(({ work }) => !work.every(isLoose)))
        doubts.push(
          `${named(path)} holds other source code, which is not marked. Only the files outside it are marked.`,
        );
      return undefined;
    }
    const [last, ...earlier] = ranked;
    if (earlier.length > 0) {
      remarks.detect("attempt", `${last.path}, not ${listed(earlier.map(({ path }) => path))}`);
      // Canvas's uploads are all of one attempt, so a later one need not replace an earlier one.
      doubts.push(
        `There are ${ranked.length} archives. Only ${named(last.path)} is marked, because it seems to be the newest.`,
      );
    }
    return last;
  }

  async function unpackArchives(paths: readonly string[], depth: number): Promise<void> {
    const opened: (Archive & { close(): void })[] = [];
    const before = new Set(files.keys());
    const failures: unknown[] = [];
    try {
      for (const path of paths.filter((path) => ARCHIVE.test(path) && !isLibrary(path))) {
        refuseIf(depth > LIMITS.archiveDepth, `${LIMITS.archiveDepth} levels of archives`);
        refuseIf(opened.length >= LIMITS.archives, `${LIMITS.archives} archives side by side`);
        try {
          const folder = await openZip(join(root, path), path);
          opened.push({ path, folder, work: workIn(folder), close: folder.close });
        } catch (error) {
          failures.push(error);
          doubts.push(error instanceof Error ? error.message : String(error));
        }
      }
      const chosen = chooseAttempt(opened.filter(({ work }) => work.length > 0));
      const hasSource = chosen !== undefined || [...before].some(isOwnSource);
      if (!hasSource && failures.length > 0) throw failures[0];
      // Beside source, a JAR without any is a library or a stale build.
      const data = opened.filter(
        ({ path, work }) => work.length === 0 && !(hasSource && /\.jar$/i.test(path)),
      );
      for (const { path } of opened.filter((one) => chosen && one.work.length === 0 && !data.includes(one)))
        doubts.push(`${named(path)} is left out: it holds no source.`);
      for (const { path, folder } of chosen ? [chosen, ...data] : data) {
        const items = folder.list();
        const isTaken = items.some(
          ({ name }) =>
            join(dirname(path), name) !== join(path) && existsSync(join(root, dirname(path), name)),
        );
        const into = isTaken ? `${path.slice(0, -extname(path).length)}-unpacked` : posix.dirname(path);
        rmSync(join(root, path));
        files.delete(path);
        before.delete(path);
        admit(items);
        await copy(items, into);
      }
    } finally {
      for (const archive of opened) archive.close();
    }
    const added = [...files.keys()].filter((path) => !before.has(path));
    if (added.length > 0) await unpackArchives(added, depth + 1);
  }

  const contents = handIn.contents();
  admit(contents);
  await copy(contents, ".");
  await unpackArchives([...files.keys()], 1);
  const paths = [...files.keys()];
  if (paths.some(isOwnSource)) {
    for (const path of paths.filter((path) => OTHER_ARCHIVE.test(path) && !isLibrary(path)))
      doubts.push(`${named(path)} is left out: the marker cannot open it.`);
  }
  for (const doubt of doubts) remarks.note(doubt);
  return { files: paths, doubts };
}

function workIn(folder: FolderItem): Item[] {
  const items: Item[] = [folder];
  for (const item of items) if (item.kind === "folder") for (const inner of item.list()) items.push(inner);
  return items.filter(({ kind, name }) => kind === "file" && (isSource(name) || ARCHIVE.test(name)));
}

/** Throws `CannotTell` where the work is there, but not in a form that can be read. */
export function refuseIfUnreadable(files: readonly string[]): void {
  if (files.some(isOwnSource)) return;
  const packed = files.find((path) => OTHER_ARCHIVE.test(path) && !isLibrary(path));
  if (packed)
    throw new CannotTell(
      `${named(packed)} is an archive that the marker cannot open: unpack it, or make it a zip file.`,
    );
  if (files.some((path) => path.endsWith(".class")))
    throw new CannotTell(
      "There are only compiled .class files. In BlueJ, export the JAR with its source included.",
    );
}
