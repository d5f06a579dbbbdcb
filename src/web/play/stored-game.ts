import type { ReadonlySignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import * as v from "valibot";
import { unwrap } from "../../core/problem.ts";
import { makeGameFile, parseGameFile, type SavedGame } from "../../games/catalogue.ts";
import { openStore, type Store } from "../platform/storage.ts";

export interface StoredGame {
  readonly saved: SavedGame;
  readonly name: string;
  readonly usedHint: boolean;
}

const SAVE_AFTER_MS = 300;
const schema = v.object({ file: v.unknown(), name: v.string(), usedHint: v.boolean() });
const stores = new Map<string, Store<StoredGame>>();

/** Where a game in progress is kept. Pacman's and Stones' own screens use the slots `pacman` and `stones`. */
export function gameStore(slot: string): Store<StoredGame> {
  const store =
    stores.get(slot) ??
    openStore<StoredGame>({
      name: `game:${slot}`,
      version: 1,
      read(data) {
        const { file, ...rest } = v.parse(schema, data);
        return { saved: unwrap(parseGameFile(file)), ...rest };
      },
      write: ({ saved, ...rest }) => ({ file: makeGameFile(saved), ...rest }),
    });
  stores.set(slot, store);
  return store;
}

interface Autosave {
  /** Whether there is something to save before the first change. */
  readonly isUnsaved: boolean;
  readonly save: () => void;
  /** Called when the player comes back, perhaps from the same game in another tab. */
  readonly onReturn: () => void;
}

/** Saves soon after a signal changes, and at once if the focus, the page or the screen goes. No move waits for it. */
export function useAutosave(watched: readonly ReadonlySignal<unknown>[], autosave: Autosave): void {
  const latest = useRef(autosave);
  latest.current = autosave;
  useLayoutEffect(() => {
    let timer: number | undefined;
    const flush = () => {
      if (timer === undefined) return;
      clearTimeout(timer);
      timer = undefined;
      latest.current.save();
    };
    // Subscribing counts as a change.
    let counts = autosave.isUnsaved;
    const postpone = () => {
      if (!counts) return;
      clearTimeout(timer);
      timer = window.setTimeout(flush, SAVE_AFTER_MS);
    };
    const subscriptions = watched.map((source) => source.subscribe(postpone));
    counts = true;
    const onFocus = () => {
      flush();
      latest.current.onReturn();
    };
    const listening = new AbortController();
    addEventListener("focus", onFocus, listening);
    addEventListener("blur", flush, listening);
    addEventListener("pagehide", flush, listening);
    document.addEventListener("visibilitychange", flush, listening);
    return () => {
      for (const unsubscribe of subscriptions) unsubscribe();
      listening.abort();
      flush();
    };
  }, []);
}
