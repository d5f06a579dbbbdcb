// The user's list of levels, in the browser's storage. It is read afresh for each change, as other tabs write it too.
import * as v from "valibot";
import { parseGrid } from "../../core/map-rows.ts";
import { oneOf, wholeNumber } from "../../core/schema.ts";
import { LEVEL_NUMBERS, LIMITS } from "../../games/hunt/level.ts";
import { SORT_ORDERS } from "../../games/hunt/sort.ts";
import { byType } from "../../games/hunt/treasure.ts";
import { openStore } from "../platform/storage.ts";
import { MAX_BOARD_SIDE } from "../play/read-playable.ts";
import { type Draft, FORMATS } from "./draft.ts";

export interface ShelvedLevel {
  readonly id: string;
  readonly name: string;
  readonly draft: Draft;
}

function sheetOf<Game extends Draft["game"]>(game: Game) {
  const format = { ...FORMATS[game], maxSide: MAX_BOARD_SIDE };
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
const draft = v.variant("game", [v.object(sheetOf("pacman")), v.object({ ...sheetOf("hunt"), rules })]);
const schema = v.array(v.object({ id: v.string(), name: v.string(), draft }));

const store = openStore<readonly ShelvedLevel[]>({
  name: "levels",
  version: 1,
  read: (data) => v.parse(schema, data),
});

/** The level last worked on comes first. */
export function shelvedLevels(): readonly ShelvedLevel[] {
  return store.load() ?? [];
}

export function shelve(level: ShelvedLevel): void {
  store.save([level, ...levelsBut(level.id)]);
}

export function unshelve(id: string): void {
  store.save(levelsBut(id));
}

export function levelsBut(id: string): ShelvedLevel[] {
  return shelvedLevels().filter((level) => level.id !== id);
}
