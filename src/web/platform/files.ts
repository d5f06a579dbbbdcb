import { useLayoutEffect, useRef } from "preact/hooks";
import { MAX_FILE_BYTES } from "../../core/limits.ts";
import { describeProblem, type Problem } from "../../core/problem.ts";
import { decodeText, fileTooLarge, printable } from "../../core/text.ts";
import { openGame } from "../play/arrivals.ts";
import { notify } from "../ui/notices.tsx";
import { tell } from "../ui/questions.tsx";

interface OpenedText {
  /** The file's name, or `Pasted text`. */
  readonly name: string;
  readonly text: string;
}

/** Returns whether it has dealt with the text. */
type FileHandler = (opened: OpenedText) => boolean;

const MARK_OF_PROGRESS = /"trovekit"\s*:\s*"progress"/;
const NOT_FETCHED = {
  code: "not-fetched",
  message: "The part of the app that reads files could not be fetched. Reload, and try again.",
};

let screenHandler: FileHandler | undefined;

/** Gives a screen the first look at whatever is picked, dropped or pasted while it is mounted. */
export function useFileHandler(handler: FileHandler): void {
  const latest = useRef(handler);
  latest.current = handler;
  useLayoutEffect(() => {
    screenHandler = (opened) => latest.current(opened);
    return () => {
      screenHandler = undefined;
    };
  }, []);
}

/** Shows the browser's file picker, and opens the chosen file. A `handler` gets the first look at it. */
export function pickFile(handler?: FileHandler): void {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.addEventListener("change", () => input.files?.[0] && openFile(input.files[0], handler));
  input.click();
}

export async function openFile(file: File, handler?: FileHandler): Promise<void> {
  const name = printable(file.name);
  if (file.size > MAX_FILE_BYTES) return refuseFile(name, fileTooLarge().problem);
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (bytes) return openContent(name, new Uint8Array(bytes), handler);
  refuseFile(name, { code: "unreadable-file", message: "This could not be read as a file." });
}

export async function openContent(
  name: string,
  content: Uint8Array | string,
  handler = screenHandler,
): Promise<void> {
  const text = decodeText(content);
  if (!text.ok) return refuseFile(name, text.problem);
  const opened = { name, text: text.value };
  if (MARK_OF_PROGRESS.test(opened.text)) return openProgress(opened);
  if (handler?.(opened)) return;
  const reader = await import("../play/read-playable.ts").catch(() => undefined);
  if (!reader) return refuseFile(name, NOT_FETCHED);
  const saved = reader.readPlayable(opened.text);
  if (saved.ok) openGame({ saved: saved.value, name, warnings: saved.value.warnings, isFile: true });
  else refuseFile(name, saved.problem);
}

export async function openProgress({ name, text }: OpenedText): Promise<void> {
  const reader = await import("../screens/course/import-progress.ts").catch(() => undefined);
  const problem = reader ? reader.importProgress(text) : NOT_FETCHED;
  if (problem) refuseFile(name, problem);
}

export function refuseFile(name: string, problem: Problem): void {
  tell("That could not be opened", describeProblem(problem, name));
}

export function saveFile(name: string, text: string): void {
  const type = name.endsWith(".json") ? "application/json" : "text/plain";
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // The download reads the address after this function has returned.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Returns whether the browser allowed it; the user is told either way. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    notify("Copied.");
    return true;
  } catch {
    notify("The browser did not allow copying. Select the text and copy it yourself.");
    return false;
  }
}
