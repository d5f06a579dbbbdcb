import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { SourceFile } from "../../../../classroom/program.ts";
import { useStorageChanges } from "../../../platform/tab-storage.ts";
import { useAutosave } from "../../../play/autosave.ts";
import { saveNow } from "../../../play/place.ts";
import { isSameCode } from "../../../runtime/code.ts";
import { notify } from "../../../ui/notices.tsx";
import type { Slot } from "./format.ts";
import { type Project, withFile, withPlainLineEnds } from "./project.ts";
import { keepProgram, programIn } from "./store.ts";

export interface KeptProject {
  readonly project: Project;
  /** The file in the editor. */
  readonly active: SourceFile;
  /** Ignores a path that the project does not have. */
  show(path: string | undefined): void;
  edit(file: SourceFile): void;
  /** Puts other files in its place, and says so. `why` names the version that they replace. */
  replace(project: Project, why: string, news: string): void;
}

interface Held {
  project: Project;
  active?: string;
  /** What this tab last wrote to the slot. */
  stored?: Project;
  isUnsaved?: boolean;
  dismissNews?: () => void;
}

/**
 * The program in a slot, which is stored as it is edited and follows what other tabs store. Call `saveNow` before
 * giving it another slot.
 */
export function useProject(slot: Slot, start: () => Project, onKeep: () => void): KeptProject {
  const held = useMemo<Held>(() => ({ project: programIn(slot) ?? start() }), [slot.language]);
  const [, redraw] = useState<object>();

  function save(why?: string) {
    const there = programIn(slot);
    const isOwn = there && held.stored && isSameCode(there, held.stored);
    keepProgram(slot, held.project, why ?? (isOwn ? undefined : "From another visit or tab"));
    Object.assign(held, { stored: held.project, isUnsaved: false });
    onKeep();
  }
  const saveSoon = useAutosave(save);

  function hold(change: Partial<Held>) {
    Object.assign(held, change);
    redraw({});
  }

  useLayoutEffect(() => {
    if (!held.isUnsaved) hold({ project: programIn(slot) ?? held.project });
  }, [useStorageChanges()]);
  useLayoutEffect(() => () => held.dismissNews?.(), [held]);

  function replace(project: Project, why: string, news: string) {
    saveNow();
    const before = held.project;
    hold({ project: withPlainLineEnds(project) });
    save(why);
    held.dismissNews?.();
    const undo = { label: "Undo", run: () => replace(before, "Before an undo", "Your code is back.") };
    held.dismissNews = notify(news, isSameCode(before, held.project) ? {} : { action: undo });
  }

  const fileAt = (wanted?: string) => held.project.files.find(({ path }) => path === wanted);
  return {
    project: held.project,
    active: fileAt(held.active) ?? fileAt(held.project.entry) ?? held.project.files[0],
    show: (active) => active !== held.active && fileAt(active) && hold({ active }),
    replace,
    edit(file) {
      hold({ project: withFile(held.project, file), isUnsaved: true });
      saveSoon();
    },
  };
}
