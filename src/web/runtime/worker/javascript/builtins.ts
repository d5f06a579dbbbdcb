// A program may add to Array.prototype or replace JSON.parse. The next run must not see that.

// biome-ignore format: a plain list
const NAMES = [
  "Object", "Function", "Array", "String", "Number", "Boolean", "Symbol", "BigInt", "Math", "JSON", "Date", "RegExp",
  "Map", "Set", "WeakMap", "WeakSet", "Promise", "Reflect", "Proxy", "Intl", "Iterator", "Error", "TypeError",
  "RangeError", "SyntaxError", "ReferenceError", "ArrayBuffer", "Uint8Array", "Int32Array", "Float64Array", "URL",
  "parseInt", "parseFloat", "isNaN", "isFinite", "structuredClone", "queueMicrotask",
];

// Taken now, because the program may replace these too.
const { ownKeys, getOwnPropertyDescriptor, defineProperty, deleteProperty, isExtensible } = Reflect;
const { keys, is } = Object;

/**
 * Notes the language's own objects, and the `libraries` that runs share. Gives a function that puts them back, and
 * says whether it could: a frozen object stays frozen.
 */
export function rememberBuiltins(libraries: readonly object[]): () => boolean {
  const owners = [...NAMES.map((name) => Reflect.get(globalThis, name)), ...libraries]
    .flatMap((owner) => [owner, owner?.prototype])
    .filter((owner): owner is object => Object(owner) === owner && isExtensible(owner));
  const notes = owners.map((owner) => noteOf(owner, ownKeys));
  const globals = noteOf(globalThis, keys, NAMES);
  return () => {
    let isRestored = globals();
    for (let index = 0; index < notes.length; index++) isRestored = notes[index]() && isRestored;
    return isRestored;
  };
}

/** The loops use no method of arrays, since those may not be back yet. */
function noteOf(owner: object, list: (owner: object) => PropertyKey[], watched = list(owner)): () => boolean {
  const known: Record<PropertyKey, true> = Object.create(null);
  for (const key of [...list(owner), ...watched]) known[key] = true;
  const before = watched.map((key) => getOwnPropertyDescriptor(owner, key));
  return () => {
    let isRestored = isExtensible(owner);
    const present = list(owner);
    for (let index = 0; index < present.length; index++)
      if (!known[present[index]]) isRestored = deleteProperty(owner, present[index]) && isRestored;
    for (let index = 0; index < watched.length; index++) {
      const old = before[index];
      const now = getOwnPropertyDescriptor(owner, watched[index]);
      if (old && !(now && is(now.value, old.value) && now.get === old.get))
        isRestored = defineProperty(owner, watched[index], old) && isRestored;
    }
    return isRestored;
  };
}
