import { expect, test } from "vitest";
import { expectStat, press } from "./playing.ts";
import { describeInBrowser, eventually } from "./support.ts";

const KEY = "trovekit:game:pacman";
const stored = (page, key) => page.evaluate((name) => localStorage.getItem(name), key);

/** A game that only its version can make unreadable. */
function gameStoredBy(version) {
  const file = { game: "pacman", version: 1, map: ["*@  $*"], moves: "RR" };
  return JSON.stringify({ version, data: { file, name: "Corridor", usedHint: false } });
}

describeInBrowser("the browser's storage", ({ open }) => {
  async function openWithStored(text, moves = 0) {
    const page = await open("/");
    await page.evaluate((entry) => localStorage.setItem(...entry), [KEY, text]);
    await page.locator(".home-game", { hasText: "Pacman" }).click();
    await expectStat(page, "Moves", moves);
    return page;
  }

  test("keeps the game, with a version, through a reload straight after a move", async () => {
    const page = await open("/pacman");
    await press(page, "rr");
    await page.reload();
    await expectStat(page, "Moves", 2);
    expect(JSON.parse(await stored(page, KEY))).toMatchObject({
      version: 1,
      data: { file: { moves: "RR" } },
    });
  });

  test("reads data of its own version", async () => {
    const page = await openWithStored(gameStoredBy(1), 2);
    expect(await stored(page, `${KEY}:unreadable-1`)).toBeNull();
  });

  test.each([
    ["cut off", '{"version":1,"da'],
    ["of the wrong shape", '{"version":1,"data":{"file":{"game":"pacman"},"name":"","usedHint":false}}'],
    ["from a newer version", gameStoredBy(2)],
    ["null", "null"],
  ])("sets aside data that is %s", async (_, text) => {
    const page = await openWithStored(text);
    await page.getByText("It has been set aside").waitFor();
    await press(page, "r");
    await eventually(() => stored(page, KEY)).toContain('"moves":"R"');
    expect(await stored(page, `${KEY}:unreadable-1`)).toBe(text);
  });

  test("does not overwrite unreadable data when there is no room to set it aside", async () => {
    const page = await openWithStored("?".repeat(3_000_000));
    await press(page, "r");
    await page.getByText("Browser storage is full or blocked.").waitFor();
    expect(await page.evaluate((key) => localStorage.getItem(key).length, KEY)).toBe(3_000_000);
  });

  test("plays on when it is blocked, and keeps the game from screen to screen", async () => {
    const before = () =>
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("Denied", "SecurityError");
        },
      });
    const page = await open("/pacman", { before });
    await press(page, "rr");
    await page.getByText("Browser storage is full or blocked.").waitFor();
    await page.getByRole("link", { name: "Home" }).click();
    await page.locator(".home-game", { hasText: "Pacman" }).click();
    await expectStat(page, "Moves", 2);
  });
});
