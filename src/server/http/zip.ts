import { Zip, ZipPassThrough } from "fflate";
import type { UploadedFile } from "../marking/job.ts";

/** Without compression, which would hold up other requests. */
export function zipOf(files: readonly UploadedFile[]): Buffer {
  const chunks: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk);
  });
  for (const { path, bytes } of files) {
    const entry = new ZipPassThrough(path);
    zip.add(entry);
    entry.push(bytes, true);
  }
  zip.end();
  return Buffer.concat(chunks);
}
