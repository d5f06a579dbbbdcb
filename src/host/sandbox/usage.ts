import { readdirSync, readFileSync, statfsSync } from "node:fs";
import { orElse } from "../process-tree.ts";

export const MOST_MEMORY_MIB = 1024;
const MOST_PROCESSES = 128;
const POLL_MILLISECONDS = 100;
/** The folders of a sandbox whose files take up memory. */
export const IN_MEMORY = ["/tmp", "/dev/shm"];

const read = (path: string) => orElse(() => readFileSync(path, "latin1"), "");

/** The system's own limits count each process alone, so this adds up a whole sandbox. Gives a way to stop. */
export function watchUsage(bubblewrap: number, onExcess: (limit: string) => void): () => void {
  const timer = setInterval(() => {
    // The first two are bubblewrap's own, and may still see this computer's /tmp.
    const pids = withDescendants(bubblewrap).slice(2);
    const bytes = pids.reduce((sum, pid) => sum + memoryOf(pid), pids.length > 0 ? filesOf(pids[0]) : 0);
    if (pids.length > MOST_PROCESSES) onExcess(`${MOST_PROCESSES} processes`);
    else if (bytes > MOST_MEMORY_MIB * 2 ** 20) onExcess(`${MOST_MEMORY_MIB / 1024} GiB of memory`);
  }, POLL_MILLISECONDS);
  return () => clearInterval(timer);
}

function withDescendants(root: number): string[] {
  const pids = [String(root)];
  for (const pid of pids) {
    for (const thread of orElse(() => readdirSync(`/proc/${pid}/task`), []))
      pids.push(...(read(`/proc/${pid}/task/${thread}/children`).match(/\d+/g) ?? []));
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
