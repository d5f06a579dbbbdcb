import { useLayoutEffect, useState } from "preact/hooks";
import { useLatest } from "../../platform/hooks.ts";

/** Takes the files that are dropped anywhere on the page, before the app can open them as a game. */
export function DropCover({ text, onDrop }: { text: string; onDrop: (dropped: DataTransfer) => void }) {
  const [isOver, setOver] = useState(false);
  const latest = useLatest(onDrop);
  useLayoutEffect(() => {
    function take(event: DragEvent) {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      event.stopPropagation();
      setOver(event.type === "dragover" || (event.type === "dragleave" && event.relatedTarget !== null));
      if (event.type === "drop") latest.current(event.dataTransfer);
    }
    const listening = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const)
      document.addEventListener(type, take, { signal: listening.signal });
    return () => listening.abort();
  }, []);
  return isOver ? <div class="file-drop">{text}</div> : null;
}
