// Tells whether work was changed while it was marked, as by a late hand-in.
import { fingerprintOf } from "../../host/intake/fingerprint.ts";
import type { HandIn } from "../../host/intake/hand-ins.ts";
import { type Item, isFolder, SOURCE } from "../../host/intake/items.ts";
import { worthCopying } from "../../host/intake/unpack.ts";

const sourcesAmong = (items: readonly Item[]): Item[] =>
  items.flatMap((item) =>
    item.kind === "folder" ? sourcesAmong(worthCopying(item)) : SOURCE.test(item.name) ? [item] : [],
  );

/** A command runs in the folder itself and may write there, so then only the source that was there before is watched. */
export async function watchForChanges(handIn: HandIn, command: readonly string[]) {
  const isInPlace = command.length > 0 && handIn.path !== undefined && isFolder(handIn.path);
  const sources = isInPlace ? sourcesAmong(handIn.contents()) : undefined;
  const watched = sources ? { ...handIn, contents: () => sources } : handIn;
  const before = await fingerprintOf(watched, command);
  return async () => (await fingerprintOf(watched, command)) !== before;
}
