import { expect, test } from "vitest";
import { Screen } from "../../src/classroom/assignments/pacman/screen.ts";

const MAP = "****\n*@ *\n****\n";

test.each([
  ["a changed cell brings its whole map", "\x1b[2;2H @", "****\n* @*\n****\n"],
  ["a map drawn again is seen again", `\x1b[H${MAP}`, MAP],
  ["text below the map comes alone", "Move? ", "Move? \n"],
  ["the screen is seen before each clearing", "one\x1b[2Jtwo\x1bcthree", "one\ntwo\nthree\n"],
  ["the second screen is not lost", "\x1b[?1049hYou win\x1b[?1049l", "You win\n"],
  ["a huge repeat is ignored", "a\x1b[2000000000b\x1b[2000000000L", "a\n"],
  ["moving the cursor changes nothing", "\x1b[1;2H", ""],
])("%s", async (_, output, seen) => {
  const screen = await Screen.open();
  expect(await screen.show(MAP)).toBe(MAP);
  expect(await screen.show(output)).toBe(seen);
});
