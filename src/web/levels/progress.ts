import { signal } from "@preact/signals";
import { isRecord } from "../../core/json.ts";
import { unwrap } from "../../core/problem.ts";
import { counted } from "../../core/text.ts";
import { openStore } from "../platform/storage.ts";
import { notify } from "../ui/notices.tsx";
import { type OpenedText, refuseFile } from "../ui/open-file.ts";
import {
  type Best,
  mergeProgress,
  PROGRESS_VERSION,
  type Progress,
  parseResults,
  readProgress,
} from "./progress-file.ts";

export const progressStore = openStore<Progress>({
  name: "progress",
  version: PROGRESS_VERSION,
  read(data) {
    if (!isRecord(data)) throw new TypeError("Progress is stored as an object.");
    return unwrap(parseResults(data));
  },
  write: Object.fromEntries,
  merge: mergeProgress,
});

export const progress = signal<Progress>(progressStore.load() ?? new Map());

/** Another tab may have won levels too. */
function withStored(): Progress {
  return mergeProgress(progress.peek(), progressStore.load() ?? new Map());
}

addEventListener("storage", () => {
  progress.value = withStored();
});

/** Returns the number of results that are new or better. */
function addProgress(added: Progress): number {
  const before = withStored();
  progress.value = mergeProgress(before, added);
  progressStore.save(progress.value);
  const isGain = (id: string, stars: number, moves: number) => {
    const known = before.get(id);
    return !known || stars > known.stars || moves < known.moves;
  };
  return [...added].filter(([id, { stars, moves }]) => isGain(id, stars, moves)).length;
}

export function recordStars(id: string, result: Best): void {
  addProgress(new Map([[id, result]]));
}

export function starsOf(id: string): number {
  return progress.value.get(id)?.stars ?? 0;
}

/** Merges a progress file with what is stored. */
export function importProgress({ name, text }: OpenedText) {
  const read = readProgress(text);
  if (!read.ok) return refuseFile(name, read.problem);
  const gains = addProgress(read.value);
  notify(
    gains > 0
      ? `Imported ${counted(gains, "better result")}.`
      : "You already have all the results in this file.",
  );
}
