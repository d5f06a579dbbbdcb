import { PassThrough, Readable } from "node:stream";
import { Zip, ZipPassThrough } from "fflate";
import { ZipFile } from "yazl";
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

export interface LazyFile {
  readonly path: string;
  content(): Promise<string | Uint8Array>;
}

/** For a whole class. Each file is made only when the download has got that far, and is compressed off this thread. */
export function streamZip(files: readonly LazyFile[]): Readable {
  const [zip, stream] = [new ZipFile(), new PassThrough()];
  zip.on("error", (error) => stream.destroy(error)).outputStream.pipe(stream);
  for (const { path, content } of files) {
    zip.addReadStreamLazy(path, { compress: !path.endsWith(".zip") }, (give) =>
      content().then(
        (made) => give(null, Readable.from([Buffer.from(made)], { objectMode: false })),
        (error) => stream.destroy(error),
      ),
    );
  }
  zip.end();
  return stream;
}
