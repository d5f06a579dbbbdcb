import { isUtf8 } from "node:buffer";
import { crc32 } from "node:zlib";
import { type Entry, getFileNameLowLevel, openPromise, type ZipFile } from "yauzl";
import { ProblemError } from "../../core/problem.ts";
import { formatNumber, quote } from "../../core/text.ts";
import { byName, type FolderItem, type Item, LEFTOVER } from "./items.ts";

const MOST_ENTRIES = 200_000;
const UTF8_FLAG = 0x800;
const FILE_TYPE = 0o170000;
const LINK = 0o120000;

type Tree = Map<string, Tree | Item>;

/** Reads the index of a zip or a JAR. Its files can be read until it is closed. */
export async function openZip(path: string, name: string): Promise<FolderItem & { close(): void }> {
  let zip: ZipFile | undefined;
  try {
    zip = await openPromise(path, { autoClose: false, decodeStrings: false });
    if (zip.entryCount > MOST_ENTRIES)
      throw new Error(`it has more than ${formatNumber(MOST_ENTRIES)} entries`);
    const root: Tree = new Map();
    for await (const entry of zip.eachEntry()) add(root, zip, entry, name);
    return { ...folderOf(name, root), close: () => zip?.close() };
  } catch (error) {
    zip?.close();
    throw unreadable(name, error);
  }
}

function unreadable(name: string, error: unknown): ProblemError {
  const said = error instanceof Error ? error.message : String(error);
  const cause = /central directory/.test(said) ? "it is incomplete, or it is not a zip file" : said;
  return new ProblemError({
    code: "unreadable-file",
    message: `${quote(name, 200)} cannot be unpacked: ${cause}.`,
  });
}

function add(root: Tree, zip: ZipFile, entry: Entry, archive: string): void {
  // macOS writes UTF-8 without saying so.
  const flags = isUtf8(entry.fileNameRaw) ? UTF8_FLAG : 0;
  const path = getFileNameLowLevel(flags, entry.fileNameRaw, entry.extraFields, false).normalize();
  const parts = path.split("/").filter((part) => part !== "" && part !== ".");
  if (parts.length === 0 || parts.some((part) => LEFTOVER.test(part))) return;
  const climb = parts.indexOf("..");
  const name = climb >= 0 ? parts.splice(climb).join("/") : path.endsWith("/") ? undefined : parts.pop();
  let tree = root;
  for (const part of parts) {
    const known = tree.get(part);
    const inner: Tree = known instanceof Map ? known : new Map();
    tree.set(part, inner);
    tree = inner;
  }
  if (name === undefined) return;
  const mode = entry.externalFileAttributes >>> 16;
  if (climb >= 0) tree.set(name, { kind: "unusable", name, why: "has a path that leads out of its folder" });
  else if ((mode & FILE_TYPE) === LINK) tree.set(name, { kind: "unusable", name, why: "is a link" });
  else {
    const facts = {
      size: entry.uncompressedSize,
      modified: entry.getLastModDate(),
      isExecutable: (mode & 0o100) !== 0,
    };
    tree.set(name, { kind: "file", name, ...facts, read: () => read(zip, entry, archive) });
  }
}

/** The library stops an entry that outgrows its stated size. */
async function* read(zip: ZipFile, entry: Entry, archive: string): AsyncIterable<Uint8Array> {
  try {
    if (entry.isEncrypted()) throw new Error("it needs a password");
    let sum = 0;
    for await (const chunk of await zip.openReadStreamPromise(entry)) {
      sum = crc32(chunk, sum);
      yield chunk;
    }
    if (sum !== entry.crc32) throw new Error("it is damaged");
  } catch (error) {
    throw unreadable(archive, error);
  }
}

function folderOf(name: string, tree: Tree): FolderItem {
  const list = () =>
    [...tree].map(([key, value]) => (value instanceof Map ? folderOf(key, value) : value)).sort(byName);
  return { kind: "folder", name, list };
}
