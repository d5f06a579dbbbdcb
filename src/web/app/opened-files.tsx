import { useLayoutEffect, useState } from "preact/hooks";
import type { Problem } from "../../core/problem.ts";
import { isTextField } from "../platform/keys.ts";
import { navigate } from "../platform/router.ts";
import { openGame } from "../play/arrivals.ts";
import { type FileHandler, type OpenedText, openContent, openFile, refuseFile } from "../ui/open-file.ts";

/** Of any copy of the app, so that a link made on one computer's own server opens on another's. */
const SHARE_LINK = /^https?:[^#\s]*#(\/s\/\S*)$/;
const MARK_OF_PROGRESS = /"trovekit"\s*:\s*"progress"/;
const NOT_FETCHED: Problem = {
  code: "not-fetched",
  message: "The part of the app that reads files could not be fetched. Reload, and try again.",
};

/** Progress joins the stars. Anything else goes to the screen if it wants it, or else to its game's screen. */
export async function deliverFile(opened: OpenedText, handler?: FileHandler): Promise<void> {
  const { name, text } = opened;
  const refuse = (problem: Problem) => refuseFile(name, problem);
  if (MARK_OF_PROGRESS.test(text)) {
    const reader = await import("../levels/progress.ts").catch(() => refuse(NOT_FETCHED));
    reader?.importProgress(opened);
  } else if (!handler?.(opened)) {
    const reader = await import("../play/read-playable.ts").catch(() => refuse(NOT_FETCHED));
    const saved = reader?.readPlayable(text);
    if (saved?.ok) openGame({ saved: saved.value, name, warnings: saved.value.warnings, isFile: true });
    else if (saved) refuse(saved.problem);
  }
}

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
      void openFile(file);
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
  if (clipboardData.files[0]) void openFile(clipboardData.files[0]);
  else if (linked) navigate(linked);
  else if (text) openContent("Pasted text", text);
}
