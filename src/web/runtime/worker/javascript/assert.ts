// Node's assert, with which learners test their own functions.
import { inspect } from "node-inspect-extracted";

type Comparison = (actual: unknown, expected: unknown) => boolean;

const IN_FULL = { depth: Infinity, maxArrayLength: Infinity, maxStringLength: Infinity, sorted: true };

/** Two values are alike if they print alike in full, which tells types, classes and cycles apart. */
export const isDeepStrictEqual: Comparison = (a, b) => inspect(a, IN_FULL) === inspect(b, IN_FULL);

// biome-ignore lint/suspicious/noDoubleEquals: this is what assert.equal means
const isLooselyEqual: Comparison = (a, b) => a == b || Object.is(a, b);

function isDeepEqual(a: unknown, b: unknown): boolean {
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return isLooselyEqual(a, b);
  if (isDeepStrictEqual(a, b)) return true;
  const keys = Object.keys(a);
  return (
    Array.isArray(a) === Array.isArray(b) &&
    keys.length > 0 &&
    keys.length === Object.keys(b).length &&
    keys.every((key) => key in b && isDeepEqual(Reflect.get(a, key), Reflect.get(b, key)))
  );
}

function fail(message: unknown = "Failed"): never {
  if (message instanceof Error) throw message;
  throw Object.assign(new Error(String(message)), { name: "AssertionError", code: "ERR_ASSERTION" });
}

function comparing(isAlike: Comparison, isWanted = true) {
  return (actual: unknown, expected: unknown, message?: unknown) => {
    if (isAlike(actual, expected) !== isWanted)
      fail(message ?? `${inspect(actual)} should ${isWanted ? "" : "not "}equal ${inspect(expected)}`);
  };
}

export function assertModule(isStrict: boolean) {
  const ok = (holds: unknown, message?: unknown) => {
    if (!holds) fail(message ?? "The expression evaluated to a falsy value");
  };
  const [isSame, isAlike] = isStrict ? [Object.is, isDeepStrictEqual] : [isLooselyEqual, isDeepEqual];
  return Object.assign(ok, {
    ok,
    fail,
    equal: comparing(isSame),
    notEqual: comparing(isSame, false),
    deepEqual: comparing(isAlike),
    notDeepEqual: comparing(isAlike, false),
    strictEqual: comparing(Object.is),
    notStrictEqual: comparing(Object.is, false),
    deepStrictEqual: comparing(isDeepStrictEqual),
    notDeepStrictEqual: comparing(isDeepStrictEqual, false),
  });
}
