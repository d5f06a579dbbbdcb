import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { splitLines } from "../../../../core/text.ts";
import { useStorageChanges } from "../../../platform/tab-storage.ts";
import { useAutosave } from "../../../play/autosave.ts";
import { saveNow } from "../../../play/place.ts";
import { notify } from "../../../ui/notices.tsx";
import { keepProgram, programIn, type Slot } from "./store.ts";

export interface KeptCode {
  readonly text: string;
  edit(text: string): void;
  /** Puts other code in its place, and says so. `why` names the version that it replaces. */
  replace(text: string, why: string, news: string): void;
}

interface Held {
  text: string;
  /** What this tab last wrote to the slot. */
  stored?: string;
  isUnsaved?: boolean;
  dismissNews?: () => void;
}

/**
 * The program in a slot, which is stored as it is edited and follows what other tabs store. Call `saveNow` before
 * giving it another slot.
 */
export function useCode(slot: Slot, start: () => string, onKeep: () => void): KeptCode {
  const held = useMemo<Held>(() => ({ text: programIn(slot)?.text ?? start() }), [slot.language]);
  const [, redraw] = useState<object>();

  function save(why?: string) {
    const isOwn = programIn(slot)?.text === held.stored;
    keepProgram(slot, held.text, why ?? (isOwn ? undefined : "From another visit or tab"));
    Object.assign(held, { stored: held.text, isUnsaved: false });
    onKeep();
  }
  const saveSoon = useAutosave(save);

  function show(text: string) {
    held.text = text;
    redraw({});
  }

  useLayoutEffect(() => {
    if (!held.isUnsaved) show(programIn(slot)?.text ?? held.text);
  }, [useStorageChanges()]);
  useLayoutEffect(() => () => held.dismissNews?.(), [held]);

  function replace(text: string, why: string, news: string) {
    saveNow();
    const before = held.text;
    show(splitLines(text).join("\n"));
    save(why);
    held.dismissNews?.();
    const undo = { label: "Undo", run: () => replace(before, "Before an undo", "Your code is back.") };
    held.dismissNews = notify(news, before === held.text ? {} : { action: undo });
  }

  return {
    text: held.text,
    replace,
    edit(text) {
      show(text);
      held.isUnsaved = true;
      saveSoon();
    },
  };
}
