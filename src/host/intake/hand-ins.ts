// Whose work each entry of a class's download is.

import { extname } from "node:path";
import { isSource } from "../../classroom/languages.ts";
import type { Student } from "../../classroom/roster/student.ts";
import { quote } from "../../core/text.ts";
import { ARCHIVE, byName, type FolderItem, type Item } from "./items.ts";
import { isFromPlatform, type Upload, uploadsByStudent } from "./uploads.ts";

/** All that one student handed in. */
export interface HandIn extends Student {
  /** The contents of its folder, were it unpacked. */
  contents(): Item[];
  /** Where it is on disk, if it is one file or folder there. */
  readonly path?: string;
  /** Nobody named it: it is only the folder in which the command was typed, and need not hold the program. */
  readonly isImplied?: boolean;
  /** What was left out, and may be why marks are lost. */
  readonly doubts?: readonly string[];
}

export interface Skipped {
  readonly name: string;
  readonly reason: string;
}

/** What Canvas adds to a name that the student has uploaded before. */
const REPEAT = /(?:-\d+|-[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})+(?=\.\w+$)/;
/** Work that gets a row, though it cannot be marked without help. */
const OTHER_WORK =
  /\.(rar|7z|tar|tgz|gz|bz2|xz|pdf|docx?|odt|rtf|pages|class|exe|ipynb|cs|go|rs|rb|kt|ts|swift|asm)$/i;

export const isWork = ({ kind, name }: Item) =>
  kind === "folder" || isSource(name) || ARCHIVE.test(name) || OTHER_WORK.test(name);

/** Every item ends up in a hand-in, or is skipped with a reason. */
export function sortIntoHandIns(items: readonly Item[], folderName = "") {
  const skipped: Skipped[] = [];
  const plain: Item[] = [];
  const byStudent = uploadsByStudent(items.filter(({ name }) => !name.startsWith(".")));
  const uploaded = new Set(byStudent.flat().map(({ item }) => item));
  for (const item of items.filter((item) => !uploaded.has(item))) {
    if (item.kind === "unusable") skipped.push({ name: item.name, reason: `It ${item.why}.` });
    else if (item.name.startsWith(".")) skipped.push({ name: item.name, reason: "It is hidden." });
    else if (isWork(item)) plain.push(item);
    else skipped.push({ name: item.name, reason: "It is not a folder, an archive or a source file." });
  }
  const handIns = byStudent.map(joinUploads);
  // GitHub Classroom clones each `TASK-LOGIN` into `TASK-submissions`.
  const task = /^(.+-)submissions(\.zip)?$/.exec(folderName)?.[1];
  for (const item of plain) {
    const login =
      task && item.kind === "folder" && item.name.startsWith(task) && item.name.slice(task.length);
    const handIn = handInOf(item);
    handIns.push(
      login ? { ...handIn, name: login, id: login, platform: "github", repository: item.name } : handIn,
    );
  }
  return { handIns: withDistinctNames(handIns).sort(byName), skipped };
}

export function handInOf(item: Item): HandIn {
  return {
    name: item.name,
    path: item.path,
    contents: () => (item.kind === "folder" ? item.list() : [item]),
  };
}

/** Blackboard can give every attempt, and each has a receipt, which counts only where nothing else was handed in. */
function lastAttempt(uploads: readonly Upload[]): readonly Upload[] {
  const last = uploads
    .map(({ attempt }) => attempt)
    .sort()
    .at(-1);
  if (last === undefined) return uploads;
  const files = uploads.filter(({ attempt, ownName }) => attempt === last && ownName !== "");
  return files.length > 0 ? files : uploads.filter(({ attempt }) => attempt === last);
}

/** The name without what Canvas may have added to it. */
function firstName({ item, ownName, number }: Upload, all: readonly Upload[]): string {
  if (number === undefined) return ownName || item.name;
  const first = ownName.replace(REPEAT, "");
  const alike = all.filter((other) => other.ownName.replace(REPEAT, "") === first);
  // `task-1.py` and `task-2.py` are the student's own names. A Java file is named after its class, which has no hyphen.
  const isOwn =
    alike.length > 1 && alike.every((other) => other.ownName !== first) && !first.endsWith(".java");
  return isOwn ? ownName : first;
}

function joinUploads(everything: readonly Upload[]): HandIn {
  const all = lastAttempt(everything);
  const newestFirst = all.toSorted((one, other) => (other.number ?? 0) - (one.number ?? 0));
  const files = new Map<string, Item>();
  const uploads = new Map<string, number>();
  const folders: FolderItem[] = [];
  const doubts: string[] = [];
  if (everything.some(({ attempt }) => attempt !== all[0].attempt))
    doubts.push("There are several attempts, and only the last is marked.");
  for (const upload of newestFirst) {
    const { item, ownName, number } = upload;
    if (item.kind === "folder" && ownName === "") {
      folders.push(item);
      continue;
    }
    const first = firstName(upload, all);
    // `map-1.txt` may be the student's own name for it, so data goes by both.
    const names = isSource(first)
      ? [first]
      : ARCHIVE.test(first)
        ? [ownName || first]
        : [ownName || first, first];
    if (ARCHIVE.test(first) && files.has(names[0])) names[0] = `${number}-${names[0]}`;
    if (files.has(names[0])) doubts.push(`${quote(item.name, 200)} is left out: a later upload replaces it.`);
    for (const name of names.filter((name) => !files.has(name))) {
      files.set(name, { ...item, name });
      if (number) uploads.set(name, number);
    }
  }
  const { name, id, platform, isAnonymous, late, item } = newestFirst[0];
  return {
    name,
    id,
    platform,
    isAnonymous,
    late,
    path: everything.length === 1 ? item.path : undefined,
    contents: () => [...files.values(), ...folders.flatMap((folder) => folder.list())],
    uploads,
    doubts,
  };
}

function withDistinctNames(handIns: readonly HandIn[]): HandIn[] {
  const counts = new Map<string, number>();
  for (const { name } of handIns) counts.set(name, (counts.get(name) ?? 0) + 1);
  return handIns.map((one, index) =>
    counts.get(one.name) === 1 ? one : { ...one, name: `${one.name} (${one.id ?? index + 1})` },
  );
}

/** Whether a download's only folder holds the class, and is not its only student. */
export function wrapsClass(folder: FolderItem, download: string): boolean {
  const items = folder.list();
  if (isFromPlatform(folder) || items.some(({ name }) => name === "src")) return false;
  if (items.some(isFromPlatform) || /submissions(\.zip)?$/i.test(folder.name)) return true;
  if (ARCHIVE.test(download) && download === folder.name + extname(download)) return true;
  const holdsWork = (item: Item): boolean =>
    item.kind === "folder" ? item.list().some(holdsWork) : isSource(item.name) || ARCHIVE.test(item.name);
  const loose = items.filter((item) => item.kind === "file" && isSource(item.name)).length;
  return items.filter(holdsWork).length - loose > Math.max(1, loose);
}
