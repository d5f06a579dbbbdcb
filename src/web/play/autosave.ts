import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useLatest, useListener } from "../platform/hooks.ts";
import { waitingSaves } from "./place.ts";

const SAVE_AFTER_MS = 300;

/** Gives a function that saves soon, or at once if the focus, the page or the screen goes. No move waits for it. */
export function useAutosave(save: () => void): () => void {
  const latest = useLatest(save);
  const timer = useRef<number>(undefined);
  const [flush] = useState(() => () => {
    clearTimeout(timer.current);
    if (waitingSaves.delete(flush)) latest.current();
  });
  useListener("blur", flush);
  useListener("pagehide", flush);
  useListener("visibilitychange", flush);
  useLayoutEffect(() => flush, []);
  return () => {
    clearTimeout(timer.current);
    waitingSaves.add(flush);
    timer.current = window.setTimeout(flush, SAVE_AFTER_MS);
  };
}
