// A backup is every entry of the browser's storage as it is, so a new store is in it without a word.
import { prettyJson } from "../../core/json.ts";
import { saveFile } from "../platform/files.ts";
import { KEY_PREFIX, unstored } from "../platform/storage.ts";
import { TABS_KEY } from "../platform/tab-storage.ts";
import { Button } from "../ui/button.tsx";
import { pickFile } from "../ui/open-file.ts";
import { saveNow } from "./place.ts";

export const BACKUP_VERSION = 1;

/** By name, with those that could not be stored. */
export function allEntries(): Record<string, string> {
  saveNow();
  const entries = new Map<string, string>();
  try {
    for (const key of Object.keys(localStorage).sort()) {
      if (key.startsWith(KEY_PREFIX) && key !== TABS_KEY)
        entries.set(key.slice(KEY_PREFIX.length), localStorage.getItem(key) ?? "");
    }
  } catch {
    // Storage is blocked, so all that there is comes next.
  }
  for (const [name, text] of unstored.peek()) if (text !== null) entries.set(name, text);
  return Object.fromEntries(entries);
}

export function saveBackup(fileName: string, stores: Readonly<Record<string, string>>): void {
  saveFile(fileName, prettyJson({ trovekit: "backup", version: BACKUP_VERSION, stores }));
}

export function BackupButtons() {
  return (
    <>
      <Button icon="save" onClick={() => saveBackup("trovekit-backup.json", allEntries())}>
        Back up everything
      </Button>
      <Button icon="open" onClick={() => pickFile()}>
        Restore a backup
      </Button>
    </>
  );
}
