import { decodeText } from "../../core/decode.ts";
import { fileTooLarge, MAX_FILE_BYTES } from "../../core/limits.ts";
import { fail, type Result } from "../../core/problem.ts";
import { isForHand, openGame } from "../games/open.ts";
import { openScored } from "../levels/open-scored.ts";
import { importProgress } from "../levels/progress.ts";
import { navigate } from "../platform/router.ts";
import { readPlayable } from "../play/read-playable.ts";
import { findLink } from "../play/share/link.ts";
import { isOver } from "../play/stored-game.ts";
import { isProgram, openInWorkshop, openZip } from "../screens/workshop/open-files.ts";
import { type FileHandler, refuseFile } from "../ui/open-file.ts";
import { restoreBackup } from "./restore.ts";

const MARK_OF_PROGRESS = /"trovekit"\s*:\s*"progress"/;
/** Or its list of stores, so that a damaged mark is refused as a backup's fault and not as a game file's. */
const MARK_OF_BACKUP = /"trovekit"\s*:\s*"backup"|^\s*\{[^{]*"stores"\s*:\s*\{/;

/** Progress and a backup join what is stored. The rest goes to the screen if it wants it, or to its game's. */
export async function deliverFile(name: string, content: File | string, handler?: FileHandler) {
  if (typeof content !== "string" && /\.zip$/i.test(name)) return openZip(name, content, handler);
  const text = await readText(content);
  if (!text.ok) return refuseFile(name, text.problem);
  const opened = { name, text: text.value };
  if (MARK_OF_BACKUP.test(opened.text)) return restoreBackup(opened);
  if (MARK_OF_PROGRESS.test(opened.text)) return importProgress(opened);
  // A program may mention a link, but is not one.
  const link = isProgram(opened) ? undefined : findLink(opened.text);
  if (link) return navigate(link);
  if (handler?.(opened) || openInWorkshop(opened)) return;
  const saved = readPlayable(opened.text);
  if (!saved.ok) return refuseFile(name, saved.problem);
  const game = { saved: saved.value, name, warnings: saved.value.warnings, isBrought: true };
  // A finished game is a replay, perhaps of someone else's win, and earns no stars.
  const mayScore = isForHand(game) && !isOver(game.saved);
  if (!mayScore || !openScored(game)) openGame(game);
}

async function readText(content: File | string): Promise<Result<string>> {
  if (typeof content === "string") return decodeText(content);
  if (content.size > MAX_FILE_BYTES) return fileTooLarge();
  const bytes = await content.arrayBuffer().catch(() => undefined);
  if (!bytes) return fail("unreadable-file", "This could not be read as a file.");
  return decodeText(new Uint8Array(bytes));
}
