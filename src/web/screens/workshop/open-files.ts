// Takes a program, a zip or an assignment file from any screen to the workshop.
import { isSource } from "../../../classroom/languages.ts";
import { navigate, path } from "../../platform/router.ts";
import { type FileHandler, type OpenedText, refuseFile } from "../../ui/open-file.ts";
import type { Arrival } from "./files/arrival.ts";
import { nameOfSaved, runsHere } from "./languages.ts";
import { excessOf, languageOfFiles } from "./work/project.ts";

/** A bot waits for the word "go", or has a helper do so. */
const MARK_OF_BOT = /["'`]go["'`]|^(import|from) (bot|search)\b|\.\/bot\.mjs/m;
const MARK_OF_ASSIGNMENT = /^[\s{]*["']?trovekit["']?\s*:\s*["']?assignment\b/m;

export const isProgram = ({ name }: OpenedText) => isSource(nameOfSaved(name));
export const isAssignment = (opened: OpenedText) =>
  !isProgram(opened) && MARK_OF_ASSIGNMENT.test(opened.text);

export const arrivalOf = ({ name, text, folder }: OpenedText): Arrival =>
  folder ? { name, isFolder: true, ...folder } : { name, files: [{ path: nameOfSaved(name), text }] };

/** A program that was opened on another screen, and waits for its workspace. */
let arriving: Arrival | undefined;

export function takeArrival(): Arrival | undefined {
  const program = arriving;
  arriving = undefined;
  return program;
}

/** Returns whether it was a program, a zip or an assignment file. */
export function openInWorkshop(opened: OpenedText): boolean {
  if (opened.folder || isProgram(opened)) openProgram(arrivalOf(opened));
  else if (/\.ya?ml$/i.test(opened.name) || isAssignment(opened))
    void import("./assignments/own-file.ts").then(({ openAssignmentFile }) => openAssignmentFile(opened));
  else return false;
  return true;
}

function openProgram(arrival: Arrival): void {
  const { name, files } = arrival;
  const [language, excess] = [languageOfFiles(files), excessOf(files)];
  if (excess) refuseFile(name, { code: "file-too-large", message: excess });
  else if (!language)
    refuseFile(name, {
      code: "unreadable-file",
      message: "There is no program in it. Choose a file of source code.",
    });
  else {
    arriving = arrival;
    const isBot =
      runsHere(language) && files.some(({ path, text }) => isSource(path) && MARK_OF_BOT.test(text));
    navigate(isBot ? "/workshop" : "/workshop/console");
  }
}

/** Other screens take only text, so their handlers are not asked. */
export async function openZip(name: string, zip: Blob, handler?: FileHandler): Promise<void> {
  const { readZipFile } = await import("./files/zip.ts");
  const folder = await readZipFile(zip);
  if (!folder.ok) return refuseFile(name, folder.problem);
  const opened = { name, text: "", folder: folder.value };
  if (folder.value.files.length === 0 || !(path.peek().startsWith("/workshop") && handler?.(opened)))
    openInWorkshop(opened);
}
