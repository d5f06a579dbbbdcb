import type { Value } from "../../api.ts";
import { SHOWN } from "../../limits.ts";

/** An object's own fields, without those that would run the program's code. */
function fieldsOf(object: object): [string, unknown][] {
  return Object.keys(object).flatMap((key): [string, unknown][] => {
    const field = Object.getOwnPropertyDescriptor(object, key);
    return field && "value" in field ? [[key, field.value]] : [];
  });
}

const isNumbers = (value: object): value is Uint8Array => ArrayBuffer.isView(value) && "length" in value;

export function describe(whole: unknown): Value {
  let left = SHOWN.values;

  function some<Item, Shown>(items: Iterable<Item>, show: (item: Item) => Shown): Shown[] {
    const shown: Shown[] = [];
    for (const item of items) {
      if (left <= 0 || shown.length === SHOWN.items) break;
      shown.push(show(item));
    }
    return shown;
  }

  function visit(value: unknown, around: readonly object[]): Value {
    left--;
    if (typeof value === "boolean" || (typeof value === "number" && Number.isFinite(value))) return value;
    if (typeof value === "string")
      return value.length > SHOWN.characters ? `${value.slice(0, SHOWN.characters)}…` : value;
    if (typeof value === "function") return { kind: "other", text: `function ${value.name}` };
    if (typeof value !== "object" || value === null || value instanceof Error || value instanceof RegExp)
      return { kind: "other", text: String(value).slice(0, SHOWN.characters) };
    const type = String(Object.getPrototypeOf(value)?.constructor?.name ?? "Object");
    if (around.includes(value) || around.length >= SHOWN.depth) return { kind: "other", text: `${type} …` };
    const inside = [...around, value];
    const pair = ([key, item]: [unknown, unknown]) => [visit(key, inside), visit(item, inside)] as const;
    if (value instanceof Map) return { kind: "map", type, size: value.size, entries: some(value, pair) };
    if (Array.isArray(value) || value instanceof Set || isNumbers(value)) {
      const size = value instanceof Set ? value.size : value.length;
      return { kind: "list", type, size, items: some<unknown, Value>(value, (item) => visit(item, inside)) };
    }
    const fields = fieldsOf(value);
    return { kind: "object", type, size: fields.length, entries: some(fields, pair) };
  }

  return visit(whole, []);
}

/** About what engines need for a slot, an entry of a table and an object. */
const BYTES = { slot: 8, entry: 40, object: 64 };

/**
 * Whether what can be reached from these values takes more than so many bytes, by an estimate. A browser tells a worker
 * nothing of its memory, and ends the whole page when there is none left.
 */
export function isLargerThan(limit: number, roots: readonly unknown[]): boolean {
  const seen = new Set<object>();
  let bytes = 0;
  const add = (value: unknown) => {
    if (typeof value === "string") bytes += value.length;
    else if (typeof value === "object" && value !== null && !seen.has(value)) {
      seen.add(value);
      bytes += BYTES.object;
    }
  };
  roots.forEach(add);
  for (const value of seen) {
    if (ArrayBuffer.isView(value) || value instanceof ArrayBuffer) bytes += value.byteLength;
    else if (Array.isArray(value)) {
      bytes += BYTES.slot * value.length;
      for (let index = 0; index < value.length && bytes <= limit; index++) add(value[index]);
    } else if (value instanceof Map || value instanceof Set) {
      bytes += BYTES.entry * value.size;
      value.forEach((item: unknown, key: unknown) => {
        add(item);
        if (key !== item) add(key);
      });
    } else
      for (const key of Object.keys(value)) {
        bytes += BYTES.slot;
        add(Object.getOwnPropertyDescriptor(value, key)?.value);
      }
    if (bytes > limit) return true;
  }
  return bytes > limit;
}
