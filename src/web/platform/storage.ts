import { signal } from "@preact/signals";

export interface Store<Value> {
  /** `undefined` when nothing readable is stored. */
  load(): Value | undefined;
  save(value: Value): void;
  clear(): void;
}

interface Format<Value> {
  readonly name: string;
  readonly version: number;
  /** Checks stored data of this or an older version, and throws if it is not a value. */
  readonly read: (data: unknown, version: number) => Value;
  /** Needed when a value is not plain JSON. */
  readonly write?: (value: Value) => unknown;
}

const NOT_STORED = "Browser storage is full or blocked. You can go on, but save to a file before you leave.";

/** The latest thing that the user must be told. An object, so that the same words can come again. */
export const storageWarning = signal<{ readonly text: string }>();

let hasWarned = false;

/** A value in the browser's storage. It never throws: what cannot be stored is kept until the page closes. */
export function openStore<Value>({ name, version, read, write }: Format<Value>): Store<Value> {
  const key = `trovekit:${name}`;
  let unsaved: { readonly value: Value | undefined } | undefined;
  /** Text that is known to be readable, and so may be overwritten without another look. */
  let trusted: string | null = null;

  function parse(text: string): Value {
    const stored = JSON.parse(text);
    if (!(stored.version <= version)) throw new Error("Stored by a newer version.");
    return read(stored.data, stored.version);
  }

  /** Throws if storage is blocked, or is too full to set unreadable data aside. */
  function readOrSetAside(): Value | undefined {
    const text = localStorage.getItem(key);
    if (text === null) return undefined;
    try {
      const value = parse(text);
      trusted = text;
      return value;
    } catch {
      setAside(key, text);
      return undefined;
    }
  }

  function store(value: Value | undefined): void {
    try {
      if (localStorage.getItem(key) !== trusted) readOrSetAside();
      const text =
        value === undefined ? null : JSON.stringify({ version, data: write ? write(value) : value });
      if (text === null) localStorage.removeItem(key);
      else localStorage.setItem(key, text);
      trusted = text;
      unsaved = undefined;
    } catch {
      unsaved = { value };
      if (!hasWarned) storageWarning.value = { text: NOT_STORED };
      hasWarned = true;
    }
  }

  return {
    load() {
      try {
        return unsaved ? unsaved.value : readOrSetAside();
      } catch {
        return undefined;
      }
    },
    save: store,
    clear: () => store(undefined),
  };
}

function setAside(key: string, text: string): void {
  let copy = 1;
  while (localStorage.getItem(`${key}:unreadable-${copy}`) !== null) copy++;
  localStorage.setItem(`${key}:unreadable-${copy}`, text);
  localStorage.removeItem(key);
  storageWarning.value = { text: "Some stored data could not be read. It has been set aside, not deleted." };
}
