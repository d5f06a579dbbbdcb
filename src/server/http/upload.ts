// Reads the files of a hand-in, and refuses at once what could not be marked, so that it replaces no earlier attempt.
import type { FastifyRequest } from "fastify";
import { unzipSync } from "fflate";
import { LIMITS } from "../../classroom/api/common.ts";
import { isSource } from "../../classroom/languages.ts";
import { CannotTell } from "../../classroom/marking/remarks.ts";
import { quote } from "../../core/text.ts";
import { ARCHIVE, isSystemError, LEFTOVER } from "../../host/intake/items.ts";
import { refuseIfUnreadable } from "../../host/intake/unpack.ts";
import type { UploadedFile } from "../marking/job.ts";
import { Refusal } from "../refusal.ts";
import { Spool } from "./spool.ts";

const MOST_NAME_BYTES = 255;
const MOST_PATH_BYTES = 1000;
const MOST_ENTRIES = 20_000;
/** Room for the headers of the parts. */
const MOST_REQUEST_BYTES = LIMITS.uploadBytes + LIMITS.uploadFiles * 2 * MOST_PATH_BYTES;
const NOT_TAKEN = "Nothing was handed in, and your earlier attempts are kept.";

const refusal = (cause: string) => new Refusal("bad-request", `${cause} ${NOT_TAKEN}`);
const tooLarge = (limit: string) =>
  new Refusal(
    "too-large",
    `An attempt can have at most ${limit}. Leave out libraries and compiled files. ${NOT_TAKEN}`,
  );
const tooManyBytes = () => tooLarge(`${LIMITS.uploadBytes / 2 ** 20} MiB`);

/**
 * Holds the request's files while `use` runs, a large upload in `folder`. Its `files` reads them into memory, and throws
 * a `Refusal` if they hold no work.
 */
export async function withUpload<Value>(
  request: FastifyRequest,
  folder: string,
  use: (files: () => UploadedFile[]) => Promise<Value>,
): Promise<Value> {
  const spool = new Spool(folder);
  try {
    const parts = await receive(request, spool);
    return await use(() => filesIn(spool.read(), parts));
  } finally {
    spool.close();
  }
}

async function receive(request: FastifyRequest, spool: Spool) {
  const parts: { path: string; start: number; end: number }[] = [];
  if (!request.isMultipart()) throw refusal('Send the files as multipart/form-data, in parts named "file".');
  if (Number(request.headers["content-length"]) > MOST_REQUEST_BYTES) throw tooManyBytes();
  const limits = { fileSize: LIMITS.uploadBytes + 1, parts: 2 * LIMITS.uploadFiles, fieldSize: 1000 };
  try {
    for await (const part of request.parts({ limits, preservePath: true })) {
      if (part.type !== "file" || part.fieldname !== "file")
        throw refusal(`Each part must be a file, and be named "file", but ${quote(part.fieldname)} is not.`);
      if (parts.length === LIMITS.uploadFiles) throw tooLarge(`${LIMITS.uploadFiles} files`);
      const [path, start] = [pathOf(part.filename ?? ""), spool.size];
      for await (const chunk of part.file) {
        if (spool.size + chunk.length > LIMITS.uploadBytes) throw tooManyBytes();
        spool.write(chunk);
      }
      parts.push({ path, start, end: spool.size });
    }
  } catch (error) {
    if (error instanceof Refusal || isSystemError(error)) throw error;
    throw refusal("The upload was interrupted or is damaged. Try again.");
  }
  return parts;
}

function filesIn(all: Buffer, parts: Awaited<ReturnType<typeof receive>>): UploadedFile[] {
  const files = parts.map(({ path, start, end }) => ({ path, bytes: all.subarray(start, end) }));
  refuseClashes(files.map(({ path }) => path));
  refuseIfNoWork(files);
  return files;
}

function pathOf(name: string): string {
  const parts = name
    .normalize()
    .split(/[\\/]/)
    .filter((part) => part !== "" && part !== ".");
  const path = parts.join("/");
  if (parts.length === 0) throw refusal("A file has no name.");
  if (parts.includes("..") || /\p{Cc}|^[a-z]:/iu.test(path))
    throw refusal(`${quote(name, 200)} is not allowed as a file name. Rename the file.`);
  if (
    Buffer.byteLength(path) > MOST_PATH_BYTES ||
    parts.some((part) => Buffer.byteLength(part) > MOST_NAME_BYTES)
  )
    throw refusal(`The name ${quote(name)} is too long.`);
  return path;
}

function refuseClashes(paths: readonly string[]): void {
  // With a slash at its end, a path sorts right before its twin and before all that lies in a folder of its name.
  const sorted = paths.map((path) => `${path}/`).sort();
  const clash = sorted.find((path, at) => sorted[at + 1]?.startsWith(path))?.slice(0, -1);
  if (clash)
    throw refusal(
      `Two files or folders are named ${quote(clash, 200)}. Hand in their folder, or a zip file.`,
    );
}

/** Reads the archive's index, and unpacks nothing. */
function namesIn({ path, bytes }: UploadedFile): string[] | undefined {
  const names: string[] = [];
  const filter = ({ name }: { name: string }) => {
    if (names.push(name) > MOST_ENTRIES) throw refusal(`${quote(path, 200)} holds too many files.`);
    return false;
  };
  try {
    unzipSync(bytes, { filter });
    return names;
  } catch (error) {
    if (error instanceof Refusal) throw error;
    return undefined;
  }
}

function refuseIfNoWork(all: readonly UploadedFile[]): void {
  const isOwn = (path: string) => !path.split("/").some((part) => LEFTOVER.test(part));
  const files = all.filter(({ path, bytes }) => isOwn(path) && bytes.length > 0);
  if (files.length === 0) throw refusal(all.length > 0 ? "The files are empty." : "No file was sent.");
  if (files.some(({ path }) => isSource(path))) return;
  const names = files.map(({ path }) => path);
  let damaged: string | undefined;
  for (const archive of files.filter(({ path }) => ARCHIVE.test(path))) {
    const inside = namesIn(archive)?.filter(isOwn);
    if (!inside) damaged ??= archive.path;
    else if (inside.some((name) => isSource(name) || ARCHIVE.test(name))) return;
    else names.push(...inside);
  }
  if (damaged) throw refusal(`${quote(damaged, 200)} is incomplete, or is not a zip file. Make it again.`);
  try {
    refuseIfUnreadable(names);
  } catch (error) {
    throw error instanceof CannotTell ? refusal(error.reason) : error;
  }
  throw refusal(
    "There is no source code in these files. Hand in your source files, or a zip or JAR file that holds them.",
  );
}
