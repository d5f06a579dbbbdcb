// A place holds one game in progress for each tab. All that it ever held is in the recent games, so nothing that
// takes a game's place has to ask first.
import { type ReadonlySignal, signal } from "@preact/signals";
import { type Format, openStore, parseEntry, type Store, writeEntry } from "../platform/storage.ts";
import { openTabStore } from "../platform/tab-storage.ts";
import { notify } from "../ui/notices.tsx";
import { fitsInRecent, type RecentGame, recentStore, remember } from "./recent.ts";

export interface Place<Value> extends Store<Value> {
  /** Counts the calls of `replace`: a `key` for the component that shows the game. */
  readonly arrivals: ReadonlySignal<number>;
  /** Puts another game here from outside. Returns whether one made way for it. */
  replace(value: Value): boolean;
}

interface PlaceFormat<Value> extends Format<Value> {
  /** What the recent games keep of a value: nothing, if nobody would miss it. */
  readonly toKeep: (value: Value) => unknown;
  /** Whether `next` is the same game further on, so that `last` need not be kept beside it. */
  readonly carriesOn: (last: Value, next: Value) => boolean;
  /** Whether `next` is another try at the level of `last`. */
  readonly isRetry?: (last: Value, next: Value) => boolean;
}

/** Saves that are waiting for a pause in play. */
export const waitingSaves = new Set<() => void>();

export function saveNow(): void {
  for (const save of [...waitingSaves]) save();
}

export function openPlace<Value>(format: PlaceFormat<Value>): Place<Value> {
  const { name, toKeep, carriesOn, isRetry } = format;
  /** The game last played in any tab, with which a new tab starts. */
  const shared = openStore(format);
  const own = openTabStore(format, shared.load);
  const arrivals = signal(0);

  function asRecent(value: Value | undefined): RecentGame[] {
    const data = value === undefined ? undefined : toKeep(value);
    return data === undefined || !fitsInRecent(data) ? [] : [{ place: name, time: Date.now(), data }];
  }
  const isTooLong = (value: Value) => toKeep(value) !== undefined && asRecent(value).length === 0;
  const isSame = (a: Value | undefined, b: Value | undefined) =>
    a === b || (a !== undefined && b !== undefined && writeEntry(format, a) === writeEntry(format, b));

  function put(next: Value, { isFurtherOn = false, isEarlierRoute = false } = {}): void {
    const [last, other] = [own.load(), shared.load()];
    const left = isFurtherOn || isSame(last, next) ? undefined : last;
    const leftByOther = isSame(last, other) ? undefined : other;
    const displaced = [
      ...asRecent(left).map((game) => (isEarlierRoute ? { ...game, isEarlierRoute } : game)),
      ...asRecent(leftByOther),
    ];
    remember([...asRecent(next), ...displaced], isFurtherOn ? asRecent(last)[0]?.data : undefined);
    own.save(next);
    shared.save(next);
    const unlisted = [left, leftByOther].find((value) => value !== undefined && isTooLong(value));
    if (unlisted !== undefined) offerBack(unlisted);
  }

  function replace(next: Value): boolean {
    saveNow();
    const last = own.load();
    put(next);
    arrivals.value++;
    return asRecent(last).length > 0 && !isSame(last, next);
  }

  function offerBack(value: Value): void {
    notify("Your last game is too long for Recent games. To keep it, bring it back and save it to a file.", {
      lasting: true,
      action: { label: "Bring it back", run: () => replace(value) },
    });
  }

  return {
    name,
    arrivals,
    load: own.load,
    clear: shared.clear,
    save(next) {
      const last = own.load();
      put(
        next,
        last === undefined
          ? {}
          : { isFurtherOn: carriesOn(last, next), isEarlierRoute: isRetry?.(last, next) },
      );
    },
    replace,
    restore(text) {
      const restored = parseEntry(format, text);
      recentStore.restore(JSON.stringify({ version: 1, data: asRecent(restored) }));
      shared.restore(text);
      const here = own.load();
      if (here === undefined || toKeep(here) === undefined) {
        own.save(restored);
        arrivals.value++;
      } else if (isTooLong(restored) && !isSame(here, restored)) throw new Error("Too long to be listed.");
    },
  };
}
