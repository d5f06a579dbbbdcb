// Whose work each entry of a class's download is.

import { extname } from "node:path";
import { isSource } from "../../classroom/languages.ts";
import type { Student } from "../../classroom/roster/student.ts";
import { quote } from "../../core/text.ts";
import { ARCHIVE, byName, type FolderItem, type Item } from "./items.ts";

/** All that one student handed in. */
export interface HandIn extends Student {
  /** The contents of its folder, were it unpacked. */
  contents(): Item[];
  /** Where it is on disk, if it is one file or folder there. */
  readonly path?: string;
  /** Nobody named it: it is only the folder in which the command was typed, and need not hold the program. */
  readonly isImplied?: boolean;
  /** Canvas's number for each upload, by its file's name. A later upload has a higher one. */
  readonly uploads?: ReadonlyMap<string, number>;
  readonly notes?: readonly string[];
}

export interface Skipped {
  readonly name: string;
  readonly reason: string;
}

/** `lovelaceada_LATE_1815_52007_Game-1.java`: name, user, upload and file. Typed text has no upload. */
const CANVAS = /^(\D.*?)_(?:(late)_)?(\d+)_(?:(\d+)_(.+)|((?:text|link)\.html))$/is;
/** What Canvas adds to a name that the student has uploaded before. */
const REPEAT = /(?:-\d+|-[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})+(?=\.\w+$)/;
/** `Ada Lovelace_1815_assignsubmission_file`, as a folder or before a file's own name. */
const MOODLE = /^(.+?)_+(\d+)_assignsubmission_[a-z]+_?(.*)$/s;
/** Work that gets a row, though it cannot be marked without help. */
const OTHER_WORK =
  /\.(rar|7z|tar|tgz|gz|bz2|xz|pdf|docx?|odt|rtf|pages|class|exe|ipynb|cs|go|rs|rb|kt|ts|swift|asm)$/i;

interface Upload extends Student {
  readonly item: Item;
  /** The name that the student gave it, if any. */
  readonly ownName: string;
  readonly number?: number;
}

function uploadOf(item: Item): Upload | undefined {
  const moodle = MOODLE.exec(item.name);
  if (moodle) return { item, name: moodle[1], id: moodle[2], ownName: moodle[3] };
  const canvas = CANVAS.exec(item.name);
  if (!canvas) return undefined;
  const [, name, late, id, number = 0, file, typed] = canvas;
  return { item, name, id, late: late !== undefined, ownName: file ?? typed, number: Number(number) };
}

export const isFromPlatform = (item: Item) => uploadOf(item) !== undefined;

export const isWork = ({ kind, name }: Item) =>
  kind === "folder" || isSource(name) || ARCHIVE.test(name) || OTHER_WORK.test(name);

/** Every item ends up in a hand-in, or is skipped with a reason. */
export function sortIntoHandIns(items: readonly Item[], folderName = "") {
  const skipped: Skipped[] = [];
  const plain: Item[] = [];
  const byStudent = new Map<string, Upload[]>();
  for (const item of items) {
    const upload = uploadOf(item);
    const key = `${upload?.name} ${upload?.id}`;
    if (item.kind === "unusable" && !upload) skipped.push({ name: item.name, reason: `It ${item.why}.` });
    else if (item.name.startsWith(".")) skipped.push({ name: item.name, reason: "It is hidden." });
    else if (upload) byStudent.set(key, [...(byStudent.get(key) ?? []), upload]);
    else if (isWork(item)) plain.push(item);
    else skipped.push({ name: item.name, reason: "It is no folder, archive or source file." });
  }
  const handIns: HandIn[] = [];
  for (const uploads of byStudent.values()) {
    const numbers = uploads.flatMap(({ item, number }) => (item.kind === "file" && number ? [number] : []));
    // Canvas gives no number twice, so `hw_1_2_ada.zip` and `hw_1_2_bo.zip` only look like its names.
    if (new Set(numbers).size < numbers.length) plain.push(...uploads.map(({ item }) => item));
    else handIns.push(joinUploads(uploads));
  }
  // GitHub Classroom clones each `TASK-LOGIN` into `TASK-submissions`.
  const task = /^(.+-)submissions(\.zip)?$/.exec(folderName)?.[1];
  for (const item of plain) {
    const login =
      task && item.kind === "folder" && item.name.startsWith(task) && item.name.slice(task.length);
    handIns.push({ ...handInOf(item), ...(login && { name: login, id: login }) });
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

function joinUploads(all: readonly Upload[]): HandIn {
  const newestFirst = all.toSorted((one, other) => (other.number ?? 0) - (one.number ?? 0));
  const files = new Map<string, Item>();
  const uploads = new Map<string, number>();
  const folders: FolderItem[] = [];
  const notes: string[] = [];
  for (const { item, ownName, number } of newestFirst) {
    if (item.kind === "folder" && ownName === "") {
      folders.push(item);
      continue;
    }
    const first = number === undefined ? ownName || item.name : ownName.replace(REPEAT, "");
    // `map-1.txt` may be the student's own name for it, so data goes by both.
    const names = isSource(first)
      ? [first]
      : ARCHIVE.test(first)
        ? [ownName || first]
        : [ownName || first, first];
    if (ARCHIVE.test(first) && files.has(names[0])) names[0] = `${number}-${names[0]}`;
    if (files.has(names[0])) notes.push(`${quote(item.name, 200)} is left out: a later upload replaces it.`);
    for (const name of names.filter((name) => !files.has(name))) {
      files.set(name, { ...item, name });
      if (number) uploads.set(name, number);
    }
  }
  const times = all.flatMap(({ item }) => (item.kind === "file" ? [item.modified.getTime()] : []));
  const { name, id, late, item } = newestFirst[0];
  return {
    name,
    id,
    late,
    modified: times.length > 0 ? Math.max(...times) : undefined,
    path: all.length === 1 ? item.path : undefined,
    contents: () => [...files.values(), ...folders.flatMap((folder) => folder.list())],
    uploads,
    notes,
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
