import { expect, test } from "vitest";
import { prettyJson } from "../../src/core/json.ts";
import { parseWholeNumber, printable } from "../../src/core/text.ts";

test("control characters are spelled out, and other text is left alone", () => {
  expect(printable("\u001b[2J\u009b\u202eZoë 李")).toBe("\\x1b[2J\\x9b\\u202eZoë 李");
});

test("JSON holds no raw control character, and still means the same", () => {
  const name = "a\u001b\u009b\u007f\u202e";
  expect(prettyJson(name)).toBe('"a\\u001b\\u009b\\u007f\\u202e"\n');
  expect(JSON.parse(prettyJson(name))).toBe(name);
});

test.each(["", " ", "1e1", "0x7", "6.0", "6 6", "six"])("%j is not a whole number", (text) => {
  expect(parseWholeNumber(text)).toBeUndefined();
});

test("a whole number may have a sign, zeros and spaces round it", () => {
  expect([" 7 ", "+7", "007", "-7", "-0"].map(parseWholeNumber)).toEqual([7, 7, 7, -7, 0]);
});
