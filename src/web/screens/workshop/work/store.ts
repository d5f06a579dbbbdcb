// The learner's programs, in the browser's storage. It is read afresh for each change, as other tabs write it too.
import { openStore } from "../../../platform/storage.ts";
import { isSameCode } from "../../../runtime/code.ts";
import {
  asVersion,
  inSlot,
  type KeptLink,
  type KeptProgram,
  type Slot,
  WORK_FORMAT,
  type Work,
} from "./format.ts";
import type { Project } from "./project.ts";
import { losesMostLines, type Mark, withinLimit, withVersion } from "./versions.ts";

export const workStore = openStore<Work>(WORK_FORMAT);

export function allWork(): Work {
  return workStore.load() ?? { programs: [], passed: [], links: [], language: "python" };
}

export function changeWork(change: (work: Work) => Partial<Work>): void {
  const work = allWork();
  workStore.save({ ...work, ...change(work) });
}

export const programIn = (slot: Slot) => allWork().programs.find(inSlot(slot));

export const hasPassed = ({ workspace, language }: Slot) =>
  allWork().passed.includes(`${workspace}/${language}`);

export function notePass({ workspace, language }: Slot): void {
  changeWork(({ passed }) => ({ passed: [...new Set([...passed, `${workspace}/${language}`])] }));
}

function put(program: KeptProgram): void {
  changeWork(({ programs }) => ({
    programs: withinLimit([program, ...programs.filter((other) => !inSlot(program)(other))]),
  }));
}

/** Stores a program. With a `why`, or when most lines of a file go, the one that it replaces becomes a version. */
export function keepProgram(slot: Slot, project: Project, why?: string): void {
  const before = programIn(slot);
  if (before && isSameCode(before, project)) return;
  const reason = why ?? (before && losesMostLines(before, project) && "Before a large change");
  const earlier =
    before && reason ? withVersion(before.earlier, asVersion(before, reason)) : (before?.earlier ?? []);
  put({ ...slot, entry: project.entry, files: project.files, time: Date.now(), earlier });
}

/** Keeps code that was checked or handed in. The editor may hold other code by now. */
export function keepVersion(slot: Slot, { entry, files }: Project, why: string, mark?: Mark): void {
  const time = Date.now();
  const program = programIn(slot) ?? { ...slot, entry, files, time, earlier: [] };
  put({ ...program, earlier: withVersion(program.earlier, { entry, files, time, why, mark }) });
}

/** An earlier link to a corrected assignment does not take the place of the later one. */
export function keepLink(link: KeptLink): void {
  const known = allWork().links.find(({ workspace }) => workspace === link.workspace);
  const had = known?.fingerprints ?? [];
  const added = link.fingerprints?.filter((one) => !had.includes(one));
  if (known && (added ? added.length === 0 : known.path === link.path)) return;
  const kept = { ...link, fingerprints: added && [...had, ...added] };
  changeWork(({ links }) => ({
    links: [kept, ...links.filter(({ workspace }) => workspace !== link.workspace)],
  }));
}
