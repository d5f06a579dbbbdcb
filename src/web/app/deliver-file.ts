import { decodeText } from "../../core/decode.ts";
import { fileTooLarge, MAX_FILE_BYTES } from "../../core/limits.ts";
import { fail, type Result } from "../../core/problem.ts";
import { importProgress } from "../levels/progress.ts";
import { navigate } from "../platform/router.ts";
import { openGame } from "../play/arrivals.ts";
import { readPlayable } from "../play/read-playable.ts";
import { findLink } from "../play/share/link.ts";
import { type FileHandler, refuseFile } from "../ui/open-file.ts";

const MARK_OF_PROGRESS = /"trovekit"\s*:\s*"progress"/;

/** Progress joins the stars. Anything else goes to the screen if it wants it, or else to its game's screen. */
export async function deliverFile(name: string, content: File | string, handler?: FileHandler) {
  const text = await readText(content);
  if (!text.ok) return refuseFile(name, text.problem);
  const opened = { name, text: text.value };
  if (MARK_OF_PROGRESS.test(opened.text)) return importProgress(opened);
  const link = findLink(opened.text);
  if (link) return navigate(link);
  if (handler?.(opened)) return;
  const saved = readPlayable(opened.text);
  if (saved.ok) openGame({ saved: saved.value, name, warnings: saved.value.warnings, isFile: true });
  else refuseFile(name, saved.problem);
}

async function readText(content: File | string): Promise<Result<string>> {
  if (typeof content === "string") return decodeText(content);
  if (content.size > MAX_FILE_BYTES) return fileTooLarge();
  const bytes = await content.arrayBuffer().catch(() => undefined);
  if (!bytes) return fail("unreadable-file", "This could not be read as a file.");
  return decodeText(new Uint8Array(bytes));
}
