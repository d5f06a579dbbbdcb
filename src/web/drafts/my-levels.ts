// The user's list of levels, in the browser's storage. It is read afresh for each change, as other tabs write it too.
import * as v from "valibot";
import { parseGrid } from "../../core/map-rows.ts";
import { oneOf, wholeNumber } from "../../core/schema.ts";
import { LEVEL_NUMBERS, LIMITS } from "../../games/hunt/level.ts";
import { SORT_ORDERS } from "../../games/hunt/sort.ts";
import { byType } from "../../games/hunt/treasure.ts";
import { openStore, unstored } from "../platform/storage.ts";
import { saveBackup } from "../play/backup.tsx";
import { MAX_BOARD_SIDE } from "../play/read-playable.ts";
import { type AnyDraft, DRAWABLE } from "./draft.ts";
import type { Draft } from "./drawable.ts";
import { puzzleDraftSchema } from "./puzzle.ts";

export interface MyLevel {
  readonly id: string;
  readonly name: string;
  readonly draft: AnyDraft;
}

function drawingOf<Game extends Draft["game"]>(game: Game) {
  const format = { ...DRAWABLE[game].format, maxSide: MAX_BOARD_SIDE };
  const rows = v.pipe(
    v.array(v.string()),
    v.check((map) => parseGrid(map, format).ok),
  );
  return { game: v.literal(game), map: rows, offcut: v.optional(rows) };
}

const rules = v.object({
  number: oneOf(LEVEL_NUMBERS),
  seconds: wholeNumber(LIMITS.seconds.least, LIMITS.seconds.most),
  sort: oneOf(SORT_ORDERS),
  scores: v.object(byType(() => wholeNumber(LIMITS.score.least, LIMITS.score.most))),
  wishlist: v.object(byType(() => wholeNumber(0))),
});
const draftSchema = v.variant("game", [
  v.object(drawingOf("pacman")),
  v.object({ ...drawingOf("hunt"), rules }),
  puzzleDraftSchema,
]);
const schema = v.array(v.object({ id: v.string(), name: v.string(), draft: draftSchema }));

export const levelsStore = openStore<readonly MyLevel[]>({
  name: "levels",
  version: 1,
  read: (data) => v.parse(schema, data),
  merge(here, restored) {
    const contentOf = ({ name, draft }: MyLevel) => JSON.stringify([name, v.parse(draftSchema, draft)]);
    const [known, ids] = [new Set(here.map(contentOf)), new Set(here.map(({ id }) => id))];
    // A level that has changed since the backup is then here in both forms.
    const added = restored.filter((level) => !known.has(contentOf(level)));
    return [...here, ...added.map((level) => (ids.has(level.id) ? { ...level, id: randomWord(12) } : level))];
  },
});

/** The level last worked on comes first. */
export function myLevels(): readonly MyLevel[] {
  return levelsStore.load() ?? [];
}

export function keepLevel(level: MyLevel): void {
  levelsStore.save([level, ...levelsBut(level.id)]);
}

export function forgetLevel(id: string): void {
  levelsStore.save(levelsBut(id));
}

/** False while storage is full or blocked. */
export const areLevelsStored = () => !unstored.value.has(levelsStore.name);

/** A draft that no map or game file could hold is saved as a backup of that one level. */
export function saveDraft(level: MyLevel, fileName: string): void {
  saveBackup(fileName, { [levelsStore.name]: JSON.stringify({ version: 1, data: [level] }) });
}

export function levelsBut(id: string): MyLevel[] {
  return myLevels().filter((level) => level.id !== id);
}

/** None that is easily taken for another when a seed is read out or copied by hand. */
const LETTERS = "abcdefghjkmnpqrstuvwxyz23456789";

export function randomWord(length: number): string {
  const bytes = crypto.getRandomValues(new Uint8Array(length));
  return Array.from(bytes, (byte) => LETTERS[byte % LETTERS.length]).join("");
}
