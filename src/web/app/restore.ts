import * as v from "valibot";
import { parseJson } from "../../core/decode.ts";
import { isRecord } from "../../core/json.ts";
import type { Result } from "../../core/problem.ts";
import { fields, parseFields, refuseNewer } from "../../core/schema.ts";
import { listed, quote } from "../../core/text.ts";
import { scenesStore } from "../drafts/kept-scenes.ts";
import { levelsStore, myLevels } from "../drafts/my-levels.ts";
import { reopen } from "../drafts/open-level.ts";
import { HUNT_PLACES, TRIAL_PLACE, trialPlace } from "../games/hunt/session-store.ts";
import { progressStore } from "../levels/progress.ts";
import { scoreWaitingWins, waitingWinsStore } from "../levels/wins.ts";
import { navigate } from "../platform/router.ts";
import { KEY_PREFIX, type Store, unstored } from "../platform/storage.ts";
import { themeStore } from "../platform/theme.ts";
import { BACKUP_VERSION } from "../play/backup.tsx";
import { saveNow } from "../play/place.ts";
import { recentStore } from "../play/recent.ts";
import { GAME_PLACE, gamePlace } from "../play/stored-game.ts";
import { workStore } from "../screens/workshop/work/store.ts";
import { notify } from "../ui/notices.tsx";
import { type OpenedText, refuseFile } from "../ui/open-file.ts";
import { tell } from "../ui/questions.tsx";

type Restorable = Pick<Store<unknown>, "name" | "restore">;

/** The stores that take in their entry of a backup. Any other entry is only taken where there is none yet. */
const STORES: readonly Restorable[] = [
  levelsStore,
  progressStore,
  recentStore,
  scenesStore,
  themeStore,
  waitingWinsStore,
  workStore,
  ...Object.values(HUNT_PLACES),
];

function storeNamed(name: string): Restorable | undefined {
  if (name.includes(":unreadable-")) return undefined;
  if (name.startsWith(GAME_PLACE)) return gamePlace(name.slice(GAME_PLACE.length));
  if (name.startsWith(TRIAL_PLACE)) return trialPlace(name.slice(TRIAL_PLACE.length));
  return STORES.find((store) => store.name === name);
}

const schema = fields({
  trovekit: v.literal("backup"),
  version: v.literal(BACKUP_VERSION, `${BACKUP_VERSION}`),
  stores: v.custom<Readonly<Record<string, string>>>(
    (stores) => isRecord(stores) && Object.values(stores).every((text) => typeof text === "string"),
    "an object of texts",
  ),
});

function readBackup(text: string): Result<v.InferOutput<typeof schema>> {
  const json = parseJson(text);
  if (!json.ok) return json;
  const newer = isRecord(json.value) ? refuseNewer(json.value.version, BACKUP_VERSION) : undefined;
  return newer ?? parseFields(schema, json.value);
}

/** Returns the names of the entries that could not be taken in. */
export function restoreEntries(entries: Readonly<Record<string, string>>): string[] {
  saveNow();
  // Levels and stars come first, in case storage runs out.
  const names = new Set([
    ...STORES.map(({ name }) => name).filter((name) => name in entries),
    ...Object.keys(entries),
  ]);
  return [...names].filter((name) => {
    try {
      const store = storeNamed(name);
      if (store) store.restore(entries[name]);
      else if (localStorage.getItem(KEY_PREFIX + name) === null)
        localStorage.setItem(KEY_PREFIX + name, entries[name]);
      return unstored.peek().has(name);
    } catch {
      return true;
    }
  });
}

/** Adds what a backup holds to what is here. */
export function restoreBackup({ name, text }: OpenedText): void {
  const backup = readBackup(text);
  if (!backup.ok) {
    refuseFile(name, backup.problem);
    return;
  }
  const { stores } = backup.value;
  const had = new Set(myLevels().map(({ id }) => id));
  const missed = restoreEntries(stores);
  scoreWaitingWins();
  // The screen follows as it does when another tab has stored something.
  dispatchEvent(new Event("storage"));
  const added = myLevels().filter(({ id }) => !had.has(id));
  if (Object.keys(stores).length === 1 && added.length === 1) {
    reopen(added[0]);
    navigate("/editor");
  }
  if (missed.length === 0) notify("The backup is restored. Nothing that was here before was removed.");
  else {
    const parts = listed(missed.slice(0, 5).map((part) => quote(part)));
    const cause = "are damaged, come from a newer Trovekit, or do not fit in the browser’s storage";
    tell("Some parts were not restored", `Some parts, such as ${parts}, ${cause}. Keep the file.`);
  }
}
