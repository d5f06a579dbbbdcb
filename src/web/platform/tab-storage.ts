// What one tab keeps for itself over a reload, while other tabs write the shared storage.
import { useState } from "preact/hooks";
import { useListener } from "./hooks.ts";
import { type Format, KEY_PREFIX, parseEntry, writeEntry } from "./storage.ts";

/** In the shared storage. When it is gone, that has been cleared, and the tab forgets its own copies too. */
export const TABS_KEY = `${KEY_PREFIX}tabs`;

function ignoringFailure<Value>(action: () => Value): Value | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

ignoringFailure(() => {
  if (localStorage.getItem(TABS_KEY) !== null) return;
  for (const key of Object.keys(sessionStorage))
    if (key.startsWith(KEY_PREFIX)) sessionStorage.removeItem(key);
  localStorage.setItem(TABS_KEY, "");
});

export interface TabStore<Value> {
  load(): Value | undefined;
  save(value: Value | undefined): void;
}

/** A tab starts with the `first` value, and from then on has its own, even if that is none. */
export function openTabStore<Value>(format: Format<Value>, first?: () => Value | undefined): TabStore<Value> {
  const key = KEY_PREFIX + format.name;
  let own: { readonly value: Value | undefined } | undefined;

  function save(value: Value | undefined) {
    own = { value };
    ignoringFailure(() => {
      // An outdated copy must not stay if the new one does not fit.
      sessionStorage.removeItem(key);
      sessionStorage.setItem(key, value === undefined ? "" : writeEntry(format, value));
    });
  }
  function load() {
    own ??= ignoringFailure(() => {
      const text = sessionStorage.getItem(key);
      return text === null ? undefined : { value: text === "" ? undefined : parseEntry(format, text) };
    });
    if (!own) save(first?.());
    return own?.value;
  }
  return { load, save };
}

function nameThisTab(): string {
  const store = openTabStore({ name: "tab", version: 1, read: String });
  // A duplicated tab starts with a copy of all that the first one keeps, so only a reload keeps the name.
  const isReload = performance
    .getEntriesByType("navigation")
    .some((entry) => "type" in entry && entry.type === "reload");
  const name = (isReload && store.load()) || Math.random().toString(36).slice(2);
  store.save(name);
  return name;
}

/** Tells this tab's work from another's. */
export const THIS_TAB = nameThisTab();

/** Redraws a component when another tab or a backup changes the shared storage, and counts those changes. */
export function useStorageChanges(): number {
  const [changes, setChanges] = useState(0);
  useListener("storage", () => setChanges((count) => count + 1));
  return changes;
}
