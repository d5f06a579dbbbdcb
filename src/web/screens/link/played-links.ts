import * as v from "valibot";
import { openStore } from "../../platform/storage.ts";
import { gameStore } from "../../play/stored-game.ts";

const LINKS_KEPT = 20;

/** The slots of the links last played, the latest first. */
const store = openStore({ name: "links", version: 1, read: (data) => v.parse(v.array(v.string()), data) });

/** Notes a move in a link's game, and forgets the games of old links, so that they cannot fill the storage. */
export function notePlayedLink(slot: string): void {
  const slots = [slot, ...(store.load() ?? []).filter((other) => other !== slot)];
  for (const old of slots.splice(LINKS_KEPT)) gameStore(old).clear();
  store.save(slots);
}
