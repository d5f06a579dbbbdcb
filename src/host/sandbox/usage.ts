import { lstatSync, readdirSync, readFileSync, statfsSync, statSync } from "node:fs";
import type { Launch } from "../launch.ts";
import { childrenOf, orElse } from "../process-tree.ts";

export const MOST_MEMORY_MIB = 1024;
export const MOST_WRITTEN_MIB = 256;
/** An empty file takes room too, and counting it so keeps a folder quick to measure. */
const LEAST_FILE_BYTES = 16 * 1024;
const MOST_PROCESSES = 128;
const POLL_MILLISECONDS = 100;
/** The folders of a sandbox whose files take up memory. */
export const IN_MEMORY = ["/tmp", "/dev/shm"];

const read = (path: string) => orElse(() => readFileSync(path, "latin1"), "");

/** The system's own limits count each process alone, so this adds up a whole sandbox. Gives a way to stop. */
export function watchUsage(
  bubblewrap: number,
  { folder, scratch = folder }: Launch,
  onExcess: (limit: string) => void,
): () => void {
  const mostBytes = sizeOf(scratch, Number.POSITIVE_INFINITY) + MOST_WRITTEN_MIB * 2 ** 20;
  function checkFiles(elsewhere: number): void {
    if (elsewhere + sizeOf(scratch, mostBytes) > mostBytes) onExcess(`${MOST_WRITTEN_MIB} MiB of files`);
  }
  const timer = setInterval(() => {
    // The first two are bubblewrap's own, and may still see this computer's /tmp.
    const pids = withDescendants(bubblewrap).slice(2);
    const inMemory = pids.length > 0 ? filesOf(pids[0]) : 0;
    const bytes = pids.reduce((sum, pid) => sum + memoryOf(pid), inMemory);
    if (pids.length > MOST_PROCESSES) onExcess(`${MOST_PROCESSES} processes`);
    else if (bytes > MOST_MEMORY_MIB * 2 ** 20) onExcess(`${MOST_MEMORY_MIB / 1024} GiB of memory`);
    else checkFiles(inMemory + deletedFilesOf(pids));
  }, POLL_MILLISECONDS);
  return () => {
    clearInterval(timer);
    checkFiles(0);
  };
}

/** Stops counting past `most`. A folder that a program has locked, or nested too deeply to read, could hold anything. */
function sizeOf(top: string | undefined, most: number): number {
  const paths = top === undefined ? [] : [Buffer.from(top)];
  let bytes = 0;
  for (const path of paths) {
    try {
      const entry = lstatSync(path);
      bytes += Math.max(entry.blocks * 512, LEAST_FILE_BYTES);
      if (bytes > most) break;
      for (const name of entry.isDirectory() ? readdirSync(path, "buffer") : [])
        paths.push(Buffer.concat([path, Buffer.from("/"), name]));
    } catch (error) {
      const isGone = ["ENOENT", "ENOTDIR"].includes((error as NodeJS.ErrnoException).code ?? "");
      if (!isGone) return Number.POSITIVE_INFINITY;
    }
  }
  return bytes;
}

/** A file that is deleted but still open is in no folder, and keeps its room. */
function deletedFilesOf(pids: readonly string[]): number {
  const sizes = new Map<number, number>();
  for (const pid of pids) {
    for (const descriptor of orElse(() => readdirSync(`/proc/${pid}/fd`), [])) {
      const file = orElse(() => statSync(`/proc/${pid}/fd/${descriptor}`), undefined);
      if (file?.isFile() && file.nlink === 0) sizes.set(file.ino, file.blocks * 512);
    }
  }
  return [...sizes.values()].reduce((sum, size) => sum + size, 0);
}

function withDescendants(root: number): string[] {
  const pids = [String(root)];
  for (const pid of pids) {
    for (const thread of orElse(() => readdirSync(`/proc/${pid}/task`), []))
      pids.push(...childrenOf(pid, thread));
  }
  return pids;
}

function memoryOf(pid: string): number {
  const sizes = read(`/proc/${pid}/status`).matchAll(/^(?:RssAnon|RssShmem|VmSwap):\s*(\d+)/gm);
  return Array.from(sizes).reduce((sum, [, kibibytes]) => sum + 1024 * Number(kibibytes), 0);
}

function filesOf(pid: string): number {
  const folders = IN_MEMORY.flatMap((path) => orElse(() => [statfsSync(`/proc/${pid}/root${path}`)], []));
  return folders.reduce((sum, { blocks, bfree, bsize }) => sum + (blocks - bfree) * bsize, 0);
}
