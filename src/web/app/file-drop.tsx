import { useLayoutEffect, useState } from "preact/hooks";
import { isTextField } from "../platform/keys.ts";
import { navigate } from "../platform/router.ts";
import { openContent } from "../ui/open-file.ts";

/** Of any copy of the app, so that a link made on one computer's own server opens on another's. */
const SHARE_LINK = /^https?:[^#\s]*#(\/s\/\S*)$/;
/** Opens a file that is dropped, or a file, text or share link that is pasted, anywhere on the page. */
export function FileDrop() {
  const [isOver, setOver] = useState(false);
  useLayoutEffect(() => {
    const listening = new AbortController();
    const onDragOver = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setOver(true);
    };
    const onDrop = (event: DragEvent) => {
      setOver(false);
      const file = event.dataTransfer?.files[0];
      if (!file) return;
      event.preventDefault();
      openContent(file);
    };
    addEventListener("dragover", onDragOver, listening);
    addEventListener("dragleave", (event) => event.relatedTarget || setOver(false), listening);
    addEventListener("drop", onDrop, listening);
    document.addEventListener("paste", onPaste, listening);
    return () => listening.abort();
  }, []);
  return isOver ? <div class="file-drop">Drop a map or a game file</div> : null;
}

function onPaste({ target, clipboardData }: ClipboardEvent): void {
  if (!clipboardData || isTextField(target)) return;
  const text = clipboardData.getData("text/plain");
  const linked = SHARE_LINK.exec(text.trim())?.[1];
  if (clipboardData.files[0]) openContent(clipboardData.files[0]);
  else if (linked) navigate(linked);
  else if (text) openContent(text);
}
