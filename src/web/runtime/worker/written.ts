import type { WrittenFile } from "../api.ts";
import { folderOf } from "../code.ts";
import { FOLDER, type Job } from "../job.ts";

/** Those files in the program's folder that are new or changed. Only a run that a person sees has any. */
export function writtenFiles(job: Job, list: () => [path: string, bytes: Uint8Array][]): WrittenFile[] {
  if (job.audience === "marker" || job.stepping) return [];
  const before = new Map(folderOf(job.code).map(({ path, text }) => [path, text]));
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  return list()
    .map(([path, bytes]) => ({ path: path.slice(FOLDER.length + 1), bytes: new Uint8Array(bytes) }))
    .filter(({ path, bytes }) => !before.has(path) || before.get(path) !== decoder.decode(bytes))
    .sort((a, b) => (a.path < b.path ? -1 : 1));
}
