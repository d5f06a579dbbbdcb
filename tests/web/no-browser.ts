// What the app's stores need of a browser, for tests that run without one.
import { vi } from "vitest";

/** The browser's `Storage`, with room for so many characters. */
export function storageOf(room = Infinity) {
  const methods = {
    room,
    getItem: (key) => (Object.hasOwn(storage, key) ? storage[key] : null),
    removeItem: (key) => delete storage[key],
    setItem(key, text) {
      if (
        Object.entries({ ...storage, [key]: text })
          .flat()
          .join("").length > storage.room
      )
        throw new Error("Full.");
      storage[key] = text;
    },
  };
  const storage = Object.create(methods);
  return storage;
}

export function stubPage() {
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("location", { hash: "", replace() {} });
  vi.stubGlobal("matchMedia", () => ({ matches: false, addEventListener() {} }));
  vi.stubGlobal("document", { documentElement: { dataset: {} } });
}
