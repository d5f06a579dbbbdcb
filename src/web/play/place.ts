// A place holds one game in progress for each tab. All that it ever held is in the recent games, so nothing that
// takes a game's place has to ask first.
import { type ReadonlySignal, signal } from "@preact/signals";
import { type Format, openStore, parseEntry, type Store, writeEntry } from "../platform/storage.ts";
import { openTabStore } from "../platform/tab-storage.ts";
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
}

/** Saves that are waiting for a pause in play. */
export const waitingSaves = new Set<() => void>();

export function saveNow(): void {
  for (const save of [...waitingSaves]) save();
}

export function openPlace<Value>(format: PlaceFormat<Value>): Place<Value> {
  const { name, toKeep, carriesOn } = format;
  /** The game last played in any tab, with which a new tab starts. */
  const shared = openStore(format);
  const own = openTabStore(format, shared.load);
  const arrivals = signal(0);

  function asRecent(value: Value | undefined): RecentGame[] {
    const data = value === undefined ? undefined : toKeep(value);
    return data === undefined || !fitsInRecent(data) ? [] : [{ place: name, time: Date.now(), data }];
  }
  const isSame = (a: Value | undefined, b: Value | undefined) =>
    a === b || (a !== undefined && b !== undefined && writeEntry(format, a) === writeEntry(format, b));

  function put(next: Value, isFurtherOn: boolean): void {
    const [last, other] = [own.load(), shared.load()];
    const displaced = [
      ...(isFurtherOn ? [] : asRecent(last)),
      ...(isSame(last, other) ? [] : asRecent(other)),
    ];
    remember([...asRecent(next), ...displaced], isFurtherOn ? asRecent(last)[0]?.data : undefined);
    own.save(next);
    shared.save(next);
  }

  return {
    name,
    arrivals,
    load: own.load,
    clear: shared.clear,
    save(next) {
      const last = own.load();
      put(next, last !== undefined && carriesOn(last, next));
    },
    replace(next) {
      saveNow();
      const last = own.load();
      put(next, false);
      arrivals.value++;
      return asRecent(last).length > 0 && !isSame(last, next);
    },
    restore(text) {
      const restored = parseEntry(format, text);
      recentStore.restore(JSON.stringify({ version: 1, data: asRecent(restored) }));
      shared.restore(text);
      if (asRecent(own.load()).length > 0) return;
      own.save(restored);
      arrivals.value++;
    },
  };
}
