import fc from "fast-check";
import { expect, test } from "vitest";
import { decodeText, parseJson } from "../../src/core/decode.ts";

const NAME = "Šárka O’Neill €";
const utf16 = Buffer.from(`\uFEFF${NAME}`, "utf16le");

test.each([
  ["UTF-8", Buffer.from(NAME)],
  ["UTF-8 with two byte-order marks", Buffer.from(`\uFEFF\uFEFF${NAME}`)],
  ["UTF-16 LE", utf16],
  ["UTF-16 BE", Buffer.from(utf16).swap16()],
  ["Windows-1252", Buffer.from("\x8a\xe1rka O\x92Neill \x80", "latin1")],
])("%s is read", (_, bytes) => {
  expect(decodeText(bytes)).toEqual({ ok: true, value: NAME });
});

test.each([
  ['{"a": 1,\r\r\n "b" 2}', "a colon is expected", 2, 6],
  ['{"a": [1, 2', "a closing ] is expected", 1, 12],
  ["{“a”: 1}", "straight double quotes", 1, 2],
  ['{\n// mine\n"a": 1}', "comments are not allowed", 2, 1],
  ['{"a": "C:\\maps"}', "backslash", 1, 7],
  ["{}{}", "extra text after its end", 1, 3],
])("%j is refused with its cause and place", (text, cause, line, column) => {
  const message = expect.stringContaining(cause);
  expect(parseJson(text).problem).toEqual({ code: "broken-json", message, line, column });
});

test("nesting is refused where it passes the limit, and lists side by side are not nesting", () => {
  expect(parseJson("[".repeat(8_000_000)).problem).toMatchObject({ line: 1, column: 101 });
  expect(parseJson('{"a":'.repeat(1_000_000)).problem.message).toContain("more than 100 levels deep");
  expect(parseJson("[".repeat(100) + "]".repeat(100)).ok).toBe(true);
  expect(parseJson(JSON.stringify(Array(200).fill([{}]))).ok).toBe(true);
});

test("exactly what JSON.parse takes is taken", () => {
  const pieces = [...'{}[]",:\\/*-+.0019eEu \t\n\r\v\f\0\u00a0\u2028\uFEFF', "true", "null", '"a"', ""];
  const edits = fc.tuple(fc.json({ maxDepth: 2 }), fc.nat(), fc.nat(2), fc.constantFrom(...pieces));
  fc.assert(
    fc.property(edits, ([json, place, removed, piece]) => {
      const at = place % (json.length + 1);
      const text = json.slice(0, at) + piece + json.slice(at + removed);
      const result = parseJson(text);
      if (result.ok) expect(result.value).toEqual(JSON.parse(text));
      else expect(() => JSON.parse(text)).toThrow(SyntaxError);
    }),
    { numRuns: 3000 },
  );
});
