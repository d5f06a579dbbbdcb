// Receives a whole class's download from a platform, and its roster.
import { createWriteStream } from "node:fs";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import type { FastifyRequest } from "fastify";
import { LIMITS } from "../../classroom/api/common.ts";
import { MAX_FILE_BYTES } from "../../core/limits.ts";
import { fileName } from "../../host/class/output-folder.ts";
import { isSystemError } from "../../host/intake/items.ts";
import { Refusal } from "../refusal.ts";

export interface ClassUpload {
  /** The path of the zip file, in a temporary `folder` that the import may use. */
  readonly download: string;
  readonly folder: string;
  readonly roster?: Buffer;
}

const HOW =
  'Send the zip file from the platform as a part named "download", and any roster as one named "roster".';
const tooLarge = (what: string, bytes: number) =>
  new Refusal("too-large", `${what} can have at most ${Math.floor(bytes / 2 ** 20)} MiB.`);

export async function receiveDownload(request: FastifyRequest, folder: string): Promise<ClassUpload> {
  if (!request.isMultipart()) throw new Refusal("bad-request", HOW);
  if (Number(request.headers["content-length"]) > LIMITS.downloadBytes + MAX_FILE_BYTES)
    throw tooLarge("A download", LIMITS.downloadBytes);
  let download: string | undefined;
  let roster: Buffer | undefined;
  try {
    for await (const part of request.parts({ limits: { fileSize: LIMITS.downloadBytes, fieldSize: 1000 } })) {
      if (part.type === "file" && part.fieldname === "download" && download === undefined) {
        // Its name can tell which platform it is from.
        download = join(folder, `${fileName((part.filename ?? "").replace(/\.zip$/i, ""))}.zip`);
        await pipeline(part.file, createWriteStream(download));
        if (part.file.truncated) throw tooLarge("A download", LIMITS.downloadBytes);
      } else if (part.type === "file" && part.fieldname === "roster" && roster === undefined) {
        roster = await readRoster(part.file);
      } else throw new Refusal("bad-request", HOW);
    }
  } catch (error) {
    if (error instanceof Refusal || isSystemError(error)) throw error;
    throw new Refusal("bad-request", "The upload was interrupted or is damaged. Try again.");
  }
  if (download === undefined) throw new Refusal("bad-request", HOW);
  return { download, folder, roster };
}

async function readRoster(file: AsyncIterable<Buffer>): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of file) {
    size += chunk.length;
    if (size > MAX_FILE_BYTES) throw tooLarge("A roster", MAX_FILE_BYTES);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
