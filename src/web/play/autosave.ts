import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { waitingSaves } from "./place.ts";

const SAVE_AFTER_MS = 300;

/** Gives a function that saves soon, or at once if the focus, the page or the screen goes. No move waits for it. */
export function useAutosave(save: () => void): () => void {
  const latest = useRef(save);
  latest.current = save;
  const timer = useRef<number>(undefined);
  const [flush] = useState(() => () => {
    clearTimeout(timer.current);
    if (waitingSaves.delete(flush)) latest.current();
  });
  useLayoutEffect(() => {
    const listening = new AbortController();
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
    waitingSaves.add(flush);
    timer.current = window.setTimeout(flush, SAVE_AFTER_MS);
  };
}
