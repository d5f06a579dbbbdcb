// Opens what `--from` and `--each` name.

import { existsSync } from "node:fs";
import { isSource } from "../../classroom/languages.ts";
import { ProblemError, usageError } from "../../core/problem.ts";
import { quote } from "../../core/text.ts";
import { type HandIn, handInOf, isWork, type Skipped, sortIntoHandIns, wrapsClass } from "./hand-ins.ts";
import { ARCHIVE, classOnDisk, type FolderItem, type Item, isFolder, submissionOnDisk } from "./items.ts";
import { isFromPlatform } from "./uploads.ts";
import { openZip } from "./zip.ts";

export interface Download {
  readonly handIns: readonly HandIn[];
  readonly skipped: readonly Skipped[];
  close(): void;
}

export function refuseIfMissing(path: string): void {
  if (existsSync(path)) return;
  throw new ProblemError({ code: "no-folder", message: `There is no folder or file ${quote(path, 200)}.` });
}

/** Each student's work among these, if they are a platform's download. */
const platformHandIns = (items: readonly Item[]) =>
  items.every(isFromPlatform) ? sortIntoHandIns(items).handIns : [];

async function studentsInArchive(path: string, name: string): Promise<number> {
  // One that cannot be opened is reported when it is unpacked.
  const zip = ARCHIVE.test(name) ? await openZip(path, name).catch(() => undefined) : undefined;
  const students = platformHandIns(zip?.list() ?? []).length;
  zip?.close();
  return students;
}

function refuseIfClass(path: string, students: number): void {
  if (students > 1)
    throw usageError(`${quote(path, 200)} holds the work of ${students} students: mark it with --each.`);
}

/** Without a path, it is the current folder. */
export async function openSubmission(from: string | undefined, hasCommand: boolean): Promise<HandIn> {
  const path = from ?? ".";
  refuseIfMissing(path);
  const whole = { ...handInOf(submissionOnDisk(path)), isImplied: from === undefined };
  if (hasCommand && isFolder(path)) return whole;
  const items = whole.contents();
  const handIns = platformHandIns(items);
  refuseIfClass(path, handIns.length);
  const [work, other] = items.filter(isWork);
  if (work?.path && !other) refuseIfClass(work.path, await studentsInArchive(work.path, work.name));
  return handIns.length === 1 ? { ...handIns[0], path, isImplied: whole.isImplied } : whole;
}

/**
 * Lists a class, and unpacks nothing yet. With a command of the teacher's, each sub-folder on disk is a
 * submission under its own name, since the command may rely on that.
 */
export async function openClass(path: string, hasCommand: boolean): Promise<Download> {
  refuseIfMissing(path);
  const zips: { close(): void }[] = [];
  const close = () => {
    for (const zip of zips) zip.close();
  };
  async function enter(item?: Item): Promise<FolderItem | undefined> {
    if (item?.kind === "folder") return item;
    if (item?.path === undefined || !ARCHIVE.test(item.name)) return undefined;
    const zip = await openZip(item.path, item.name);
    zips.push(zip);
    return zip;
  }

  const top = await enter(classOnDisk(path));
  if (!top) {
    const message = `${quote(path, 200)} is not a folder or a zip file. For one submission, use --from.`;
    throw new ProblemError({ code: "no-folder", message });
  }
  const handIns: HandIn[] = [];
  const skipped: Skipped[] = [];
  for (let folder: FolderItem | undefined = top; folder; ) {
    const items: Item[] = [];
    for (const item of folder.list()) {
      if (!hasCommand || folder.path === undefined || item.name.startsWith(".")) items.push(item);
      else if (item.kind === "folder") handIns.push(handInOf(item));
      else if (isFromPlatform(item) || !isSource(item.name)) items.push(item);
      else
        skipped.push({
          name: item.name,
          reason: "With your own command, a submission must be a folder or an archive.",
        });
    }
    const sorted = sortIntoHandIns(items, folder.name);
    skipped.push(...sorted.skipped);
    const work = items.filter((item) => !sorted.skipped.some(({ name }) => name === item.name));
    // An only archive that cannot be opened is a student's, and its row will say so.
    const only: FolderItem | undefined =
      handIns.length === 0 && work.length === 1 ? await enter(work[0]).catch(() => undefined) : undefined;
    folder = only && wrapsClass(only, folder.name) ? only : undefined;
    if (!folder) handIns.push(...sorted.handIns);
  }
  if (handIns.length > 0) return { handIns, skipped, close };
  close();
  const message = `${quote(path, 200)} has no sub-folders, archives or source files to mark.`;
  throw new ProblemError({ code: "no-submissions", message });
}
