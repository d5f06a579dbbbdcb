import { useLayoutEffect } from "preact/hooks";
import { describeProblem, type Problem } from "../../core/problem.ts";
import { printable } from "../../core/text.ts";
import { chooseFile } from "../platform/files.ts";
import { useLatest } from "../platform/hooks.ts";
import { tell } from "./questions.tsx";

export interface OpenedText {
  /** The file's name, or `PASTED`. */
  readonly name: string;
  readonly text: string;
  /** In place of the text, for a zip: its text files, and the paths of the others. */
  readonly folder?: {
    readonly files: readonly { readonly path: string; readonly text: string }[];
    readonly leftOut: readonly string[];
  };
}

export const PASTED = "Pasted text";

/** Returns whether it has dealt with the text. */
export type FileHandler = (opened: OpenedText) => boolean;

let screenHandler: FileHandler | undefined;
let deliver: (name: string, content: File | string, handler?: FileHandler) => void;

/** For the app's entry, which alone knows all the places where a file can go. */
export function deliverFilesWith(send: typeof deliver): void {
  deliver = send;
}

/** Gives a screen the first look at whatever is picked, dropped or pasted while it is mounted. */
export function useFileHandler(handler: FileHandler): void {
  const latest = useLatest(handler);
  useLayoutEffect(() => {
    screenHandler = (opened) => latest.current(opened);
    return () => {
      screenHandler = undefined;
    };
  }, []);
}

/** Opens a file that the user chooses. A `handler` gets the first look at it. */
export function pickFile(handler?: FileHandler): void {
  chooseFile((file) => openContent(file, handler));
}

export function openContent(content: File | string, handler = screenHandler): void {
  deliver(typeof content === "string" ? PASTED : printable(content.name), content, handler);
}

export function refuseFile(name: string, problem: Problem): void {
  tell("That could not be opened", describeProblem(problem, name));
}
