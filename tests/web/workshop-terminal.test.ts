import { expect, test } from "vitest";
import { rowsOf } from "../../src/web/screens/workshop/stage/screen.ts";

const rowsFor = (text) => rowsOf([{ stream: "output", text }]);

test.each([
  ["\rloading 10%\rloading 100%\ncat\bp\n", "loading 100%\ncap\n"],
  [`${"old\n".repeat(99)}\x1b[H\x1b[2Jnew: `, "new: "],
  ["one\ntwo\n\x1b[2A\x1b[2Kfirst\x07", "first\ntwo"],
  [`\x1b[0m${"名前".repeat(150)} 👻 é`, `${"名前".repeat(150)} 👻 é`],
  ["\x1b]0;A title\x07\x1b]8;;https://example.org\x07<b>", "<b>"],
])("the console shows codes as a terminal does (%#)", async (text, shown) => {
  const rows = await rowsFor(text);
  expect(rows.map(({ spans }) => spans.map(({ text }) => text).join("")).join("\n")).toBe(shown);
});

test("the console keeps colours, and which text each row came from", async () => {
  const [first, second] = await rowsFor("a\x1b[1;38;5;196mb\x1b[0;48;2;1;2;3mc\nde");
  expect(first.spans).toMatchObject([
    { text: "a", style: { color: undefined } },
    { text: "b", style: { color: "rgb(255 0 0)", fontWeight: 700 } },
    { text: "c", style: { background: "#010203" } },
  ]);
  expect([first.source, second.source]).toEqual([30, 33]);
});
