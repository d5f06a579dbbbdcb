// Python is no part of what the service worker fetches for everyone. It is kept here, from its first use on.
import { ProblemError } from "../../core/problem.ts";
import type { PythonFiles } from "./job.ts";

type Part = Exclude<keyof PythonFiles, "snapshot">;

/** Filled in by the build. The addresses change with the version of Python. */
declare const PYTHON_FILES: Record<Part, { url: string; bytes: number }>;

/** Other copies of the app may share the origin. */
const CACHE = `trovekit-python ${new URL(".", location.href).pathname}`;

/** Plain http, private windows and full disks keep nothing. Python then needs the network on every visit. */
async function withCache<Value>(use: (cache: Cache) => Promise<Value>): Promise<Value | undefined> {
  try {
    return await use(await caches.open(CACHE));
  } catch {
    return undefined;
  }
}

const kept = (url: string) => withCache(async (cache) => (await cache.match(url))?.arrayBuffer());
const keep = (url: string, bytes: ArrayBuffer) => withCache((cache) => cache.put(url, new Response(bytes)));

/** A snapshot of the interpreter's memory holds the worker's own Python code, and so goes with that worker. */
const snapshotUrl = (workerUrl: string) => `${workerUrl}?snapshot-of=${PYTHON_FILES.wasm.url}`;

export async function pythonFiles(
  workerUrl: string,
  onProgress: (fraction: number) => void,
): Promise<PythonFiles> {
  const total = Object.values(PYTHON_FILES).reduce((sum, { bytes }) => sum + bytes, 0);
  let received = 0;
  async function get(part: Part): Promise<ArrayBuffer> {
    const known = await kept(PYTHON_FILES[part].url);
    if (known) received += known.byteLength;
    return (
      known ??
      download(PYTHON_FILES[part], (bytes) => {
        received += bytes;
        onProgress(Math.min(received / total, 1));
      })
    );
  }
  const parts = [get("loader"), get("glue"), get("wasm"), get("library")];
  const [[loader, glue, wasm, library], snapshot] = await Promise.all([
    Promise.all(parts),
    kept(snapshotUrl(workerUrl)),
  ]);
  return { loader, glue, wasm, library, snapshot };
}

async function download({ url, bytes }: { url: string; bytes: number }, onBytes: (count: number) => void) {
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      onBytes(chunk.length);
      controller.enqueue(chunk);
    },
  });
  const content = await fetch(url)
    .then(({ body }) => new Response(body?.pipeThrough(counter)).arrayBuffer())
    .catch(() => undefined);
  // By its size, because a host or a school's filter may answer with a page of its own.
  if (content?.byteLength !== bytes) {
    const message =
      "Python could not be downloaded. You need the internet the first time that you use it. Connect, and try again.";
    throw new ProblemError({ code: "not-fetched", message });
  }
  await keep(url, content);
  return content;
}

/** Also clears away what earlier versions of the app kept. */
export async function keepSnapshot(workerUrl: string, snapshot: ArrayBuffer): Promise<void> {
  const wanted = Object.values(PYTHON_FILES).map(({ url }) => new URL(url, location.href).href);
  await withCache(async (cache) => {
    for (const request of await cache.keys()) if (!wanted.includes(request.url)) await cache.delete(request);
  });
  await keep(snapshotUrl(workerUrl), snapshot);
}

export function forgetSnapshot(workerUrl: string): Promise<unknown> {
  return withCache((cache) => cache.delete(snapshotUrl(workerUrl)));
}
