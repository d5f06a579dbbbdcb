// A program's folder as a zip, in and out.
import { strToU8, unzipSync, zipSync } from "fflate";
import type { SourceFile } from "../../../../classroom/program.ts";
import { decodeText } from "../../../../core/decode.ts";
import { fileTooLarge, MAX_FILE_BYTES } from "../../../../core/limits.ts";
import { fail, ok, type Result } from "../../../../core/problem.ts";
import { excessOf, isPath, MOST_FILES, TOO_LARGE } from "../work/project.ts";

/** What tools leave in a project's folder. */
const CLUTTER =
  /(^|\/)(\.[^./][^/]*|venv|node_modules|__pycache__|__MACOSX|Thumbs\.db)(\/|$)|\.(class|ctxt|pyc|o)$|\/$/i;

export interface Folder {
  readonly files: readonly SourceFile[];
  /** The paths of what is not text, or has a name that cannot be used. */
  readonly leftOut: readonly string[];
}

export const zipOf = (files: readonly SourceFile[]) =>
  zipSync(Object.fromEntries(files.map(({ path, text }) => [path, strToU8(text)])));

/** An empty file is text too, such as `__init__.py`. */
export function textOf(bytes: Uint8Array): Result<string> {
  const text = decodeText(bytes);
  return !text.ok && text.problem.code === "empty-file" ? ok("") : text;
}

/** The text files in a zip, without the folders that hold all of them. */
export function readZip(zip: Uint8Array): Result<Folder> {
  const tidy = (name: string) => name.replaceAll("\\", "/").replace(/^\.\//, "").normalize();
  let [count, size] = [0, 0];
  const fits = () => count <= 2 * MOST_FILES && size <= MAX_FILE_BYTES;
  let entries: Record<string, Uint8Array>;
  try {
    entries = unzipSync(zip, {
      filter({ name, originalSize }) {
        if (CLUTTER.test(tidy(name))) return false;
        count++;
        size += originalSize;
        return fits();
      },
    });
  } catch {
    return fail(
      "unreadable-file",
      "This zip is damaged or has a password. Make the zip again, or unpack it and open its files.",
    );
  }
  if (!fits()) return fail("file-too-large", TOO_LARGE);
  let files: SourceFile[] = [];
  const leftOut: string[] = [];
  for (const [name, bytes] of Object.entries(entries)) {
    const [path, text] = [tidy(name), textOf(bytes)];
    if (text.ok && isPath(path)) files.push({ path, text: text.value });
    else leftOut.push(path);
  }
  const topOf = ({ path }: SourceFile) => path.slice(0, path.indexOf("/") + 1);
  while (files.length > 0 && files.every((file) => topOf(file) !== "" && topOf(file) === topOf(files[0])))
    files = files.map((file) => ({ ...file, path: file.path.slice(topOf(file).length) }));
  const excess = excessOf(files);
  return excess ? fail("file-too-large", excess) : ok({ files, leftOut });
}

export async function bytesOf(file: Blob): Promise<Result<Uint8Array>> {
  if (file.size > MAX_FILE_BYTES) return fileTooLarge();
  const bytes = await file.arrayBuffer().catch(() => undefined);
  return bytes
    ? ok(new Uint8Array(bytes))
    : fail("unreadable-file", "This could not be read as a file. If it is a folder, open the files in it.");
}

export async function readZipFile(zip: Blob): Promise<Result<Folder>> {
  const bytes = await bytesOf(zip);
  return bytes.ok ? readZip(bytes.value) : bytes;
}
