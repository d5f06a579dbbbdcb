import { useLayoutEffect, useRef } from "preact/hooks";
import * as v from "valibot";
import { unwrap } from "../../core/problem.ts";
import { makeGameFile, parseGameFile, type SavedGame, writeGame } from "../../games/catalogue.ts";
import { saveFile } from "../platform/files.ts";
import { openStore, type Store } from "../platform/storage.ts";

export interface StoredGame {
  readonly saved: SavedGame;
  readonly name: string;
  readonly usedHint: boolean;
}

const SAVE_AFTER_MS = 300;
const schema = v.object({ file: v.unknown(), name: v.string(), usedHint: v.boolean() });
const stores = new Map<string, Store<StoredGame>>();

/** Where a game in progress is kept. A game's own screen uses the game's name as the slot. */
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
  readonly save: () => void;
  /** Called when the player comes back, perhaps from the same game in another tab. */
  readonly onReturn: () => void;
}

/** Gives a function that saves soon, or at once if the focus, the page or the screen goes. No move waits for it. */
export function useAutosave(autosave: Autosave): () => void {
  const latest = useRef(autosave);
  latest.current = autosave;
  const timer = useRef<number>(undefined);
  function flush() {
    if (timer.current === undefined) return;
    clearTimeout(timer.current);
    timer.current = undefined;
    latest.current.save();
  }
  useLayoutEffect(() => {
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
      listening.abort();
      flush();
    };
  }, []);
  return () => {
    clearTimeout(timer.current);
    timer.current = window.setTimeout(flush, SAVE_AFTER_MS);
  };
}

export function saveGame(saved: SavedGame): void {
  saveFile(`${saved.game}.json`, writeGame(saved));
}
