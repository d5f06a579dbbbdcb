// The list of recent games. It is read afresh for each change, as other tabs write it too.
import * as v from "valibot";
import { openStore, RECENT } from "../platform/storage.ts";

export const MOST_RECENT = 50;
/** A fifth of what browsers allow a site. */
const MOST_CHARACTERS = 1_000_000;

/** Only a bot's game is so long, and it is in its file. It would push the others out. */
const LONGEST_GAME = MOST_CHARACTERS / 4;

/** Of a full list, only so many are earlier routes. A quest for par would otherwise push all else out. */
const MOST_EARLIER_ROUTES = 10;

/** So many moves may be undone and played over as a correction. More, and the game as it was is kept too. */
export const MOST_CORRECTED = 3;

const schema = v.object({
  place: v.string(),
  time: v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15)),
  data: v.unknown(),
  /** The player has since gone another way on the same level. */
  isEarlierRoute: v.optional(v.boolean()),
});

/** `data` is as the place of that name stores it, and is only read when the list is shown. */
export type RecentGame = v.InferOutput<typeof schema>;

const contentOf = ({ data }: Pick<RecentGame, "data">) => JSON.stringify(data);
const sizeOf = (games: readonly RecentGame[]) => JSON.stringify(games).length;

export const fitsInRecent = (data: unknown) => contentOf({ data }).length <= LONGEST_GAME;

export const recentStore = openStore<readonly RecentGame[]>({
  name: RECENT,
  version: 1,
  read: (data) => v.parse(v.array(schema), data),
  merge(here, restored) {
    const known = new Set(here.map(contentOf));
    return [...here, ...restored.filter((game) => !known.has(contentOf(game)))].sort(
      (a, b) => b.time - a.time,
    );
  },
});

/** The latest comes first. */
export function recentGames(): readonly RecentGame[] {
  return recentStore.load() ?? [];
}

/** Puts games at the top of the list, and takes out the `outdated` data, from which one of them carries on. */
export function remember(games: readonly RecentGame[], outdated?: unknown): void {
  if (games.length === 0 && outdated === undefined) return;
  const before = recentGames();
  const added = new Map(games.map((game) => [contentOf(game), game]));
  const gone = new Set([...added.keys(), JSON.stringify(outdated)]);
  const list = [...added.values(), ...before.filter((game) => !gone.has(contentOf(game)))];
  // A restored backup may have made the list longer, and the next move must not undo that.
  const most = Math.max(MOST_RECENT, before.length);
  const room = Math.max(MOST_CHARACTERS, sizeOf(before));
  while (list.length > added.size && (list.length > most || sizeOf(list) > room)) {
    const routes = list.filter((game) => game.isEarlierRoute);
    list.splice(routes.length > MOST_EARLIER_ROUTES ? list.indexOf(routes[routes.length - 1]) : -1, 1);
  }
  recentStore.save(list);
}
