import { signal } from "@preact/signals";

export interface Store<Value> {
  readonly name: string;
  /** `undefined` when nothing readable is stored. */
  load(): Value | undefined;
  save(value: Value): void;
  clear(): void;
  /** Adds this store's entry from a backup to what is here. Throws if it cannot be read. */
  restore(text: string): void;
}

export interface Format<Value> {
  readonly name: string;
  readonly version: number;
  /** Checks stored data of this or an older version, and throws if it is not a value. */
  readonly read: (data: unknown, version: number) => Value;
  /** Needed when a value is not plain JSON. */
  readonly write?: (value: Value) => unknown;
  /** All that is in either. Without it, what is here stays. */
  readonly merge?: (here: Value, restored: Value) => Value;
}

export const KEY_PREFIX = "trovekit:";
/** The one store that gives way when storage is full: a list, which loses items from its end. */
export const RECENT = "recent";

const NOT_STORED = "Browser storage is full or blocked. You can go on, but save to a file before you leave.";

/** The latest thing that the user must be told. An object, so that the same words can come again. */
export const storageWarning = signal<{ readonly text: string }>();

/** The entries that could not be stored, by name. They last until the page closes. */
export const unstored = signal<ReadonlyMap<string, string | null>>(new Map());

/** For each of those entries, another try at storing it. */
const retries = new Map<string, () => void>();

let hasAskedToPersist = false;

export function parseEntry<Value>({ version, read }: Format<Value>, text: string): Value {
  const stored = JSON.parse(text);
  if (!(stored.version <= version)) throw new Error("Stored by a newer version.");
  return read(stored.data, stored.version);
}

export function writeEntry<Value>({ version, write }: Format<Value>, value: Value): string {
  return JSON.stringify({ version, data: write ? write(value) : value });
}

/** A value in the browser's storage. What cannot be stored is kept until the page closes. */
export function openStore<Value>(format: Format<Value>): Store<Value> {
  const { name, merge } = format;
  const key = KEY_PREFIX + name;
  /** The entry as last read or written, which need not be parsed again. */
  let known: { readonly text: string; readonly value: Value } | undefined;
  /** The entry as it was before this page's last try to write it. */
  let seen: string | null = null;

  function parse(text: string | null): Value | undefined {
    if (text === null) return undefined;
    if (known?.text !== text) known = { text, value: parseEntry(format, text) };
    return known.value;
  }

  /** Throws if storage is blocked, or is too full to set unreadable data aside. */
  function readOrSetAside(): Value | undefined {
    const text = localStorage.getItem(key);
    try {
      return parse(text);
    } catch {
      setAside(key, text ?? "");
      return undefined;
    }
  }

  function load(): Value | undefined {
    try {
      const waiting = unstored.peek().get(name);
      return waiting === undefined ? readOrSetAside() : parse(waiting);
    } catch {
      return undefined;
    }
  }

  /** While a value waited for room, another tab may have stored work of its own. */
  function withOtherTabs(value: Value | undefined): Value | undefined {
    const [stored, text] = [readOrSetAside(), localStorage.getItem(key)];
    const hasMissed = unstored.peek().has(name) && text !== seen;
    seen = text;
    return hasMissed && merge && value !== undefined && stored !== undefined ? merge(value, stored) : value;
  }

  function store(wanted: Value | undefined, write = putMakingRoom): void {
    let value = wanted;
    const entry = () => (value === undefined ? null : writeEntry(format, value));
    try {
      value = withOtherTabs(wanted);
      const text = entry();
      if (text === null) localStorage.removeItem(key);
      else write(key, text);
      if (text !== null && value !== undefined) known = { text, value };
      noteUnstored(name, undefined);
    } catch {
      noteUnstored(name, entry());
      retries.set(name, () => store(value, write));
    }
  }

  return {
    name,
    load,
    save: (value) => store(value),
    clear: () => store(undefined),
    restore(text) {
      const [here, restored] = [load(), parseEntry(format, text)];
      store(here === undefined ? restored : (merge?.(here, restored) ?? here), put);
    },
  };
}

/** Room may have been made since an entry was refused. Says whether all is stored now. */
export function storeWhatWaits(): boolean {
  for (const name of unstored.peek().keys()) retries.get(name)?.();
  return unstored.peek().size === 0;
}

function put(key: string, text: string): void {
  localStorage.setItem(key, text);
  // Where it is granted, the browser no longer clears the site's storage by itself.
  if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => undefined);
  hasAskedToPersist = true;
}

/** Drops the oldest recent games until the entry fits. If it never does, none is dropped. */
function putMakingRoom(key: string, text: string): void {
  const recentKey = KEY_PREFIX + RECENT;
  const isRecent = key === recentKey;
  try {
    put(key, text);
  } catch (full) {
    const before = localStorage.getItem(recentKey);
    const { version, data } = JSON.parse((isRecent ? text : before) ?? "{}");
    for (let count = (data?.length ?? 0) - 1; count >= (isRecent ? 1 : 0); count--) {
      try {
        put(recentKey, JSON.stringify({ version, data: data.slice(0, count) }));
        if (!isRecent) put(key, text);
        storageWarning.value = {
          text: "Browser storage is full, so the oldest recent games were removed.",
        };
        return;
      } catch {
        // One more must go.
      }
    }
    if (before !== null) put(recentKey, before);
    throw full;
  }
}

function noteUnstored(name: string, text: string | null | undefined): void {
  const entries = new Map(unstored.peek());
  if (text !== undefined) {
    if (entries.size === 0) storageWarning.value = { text: NOT_STORED };
    unstored.value = entries.set(name, text);
  } else if (entries.delete(name)) unstored.value = entries;
}

function setAside(key: string, text: string): void {
  let copy = 1;
  while (localStorage.getItem(`${key}:unreadable-${copy}`) !== null) copy++;
  localStorage.setItem(`${key}:unreadable-${copy}`, text);
  localStorage.removeItem(key);
  storageWarning.value = { text: "Some stored data could not be read. It has been set aside, not deleted." };
}
