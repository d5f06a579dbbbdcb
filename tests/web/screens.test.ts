import { expect, test } from "vitest";
import { expectStat, pacmanFile, paste, press, room, visit } from "./playing.ts";
import { pressAll } from "./shortcuts.ts";
import { button, describeInBrowser, dialog, expectAccessible, expectAllInView, PHONE } from "./support.ts";

async function checkScreen(page) {
  await expectAccessible(page);
  await expectAllInView(page);
}

async function checkDialog(page, key, name) {
  await press(page, key);
  await dialog(page, name).waitFor();
  await expectAccessible(page);
  await press(page, ["Escape"]);
  await dialog(page, name).waitFor({ state: "detached" });
}

async function checkReplay(page) {
  await button(page, "Replay").click();
  await page.getByLabel("Side by side").check();
  await checkScreen(page);
  await button(page, "Back to the game").click();
}

async function checkStones(page) {
  await page.getByLabel("Maximum allowed moves").fill("x");
  await press(page, ["Enter"]);
  await page.getByRole("alert").waitFor();
  await expectAccessible(page);
  await page.getByLabel("Maximum allowed moves").fill("30");
  await page.getByLabel("Player name").fill("W".repeat(500));
  await press(page, ["Enter"]);
  await expectStat(page, "Moves left", 30);
  await press(page, "rp");
  await checkScreen(page);
  await checkDialog(page, "?", "How to play");
  await pressAll(page, "r".repeat(28));
  await checkScreen(page);
  await checkReplay(page);
}

async function checkPacman(page) {
  await press(page, "r");
  await checkScreen(page);
  await checkDialog(page, "s", "Start new game");
  await checkDialog(page, "p", "Print Map");
  await checkDialog(page, "?", "How to play");
  await paste(page, pacmanFile("LRRR"));
  await expectStat(page, "Par", 5);
  await press(page, "r");
  await checkScreen(page);
  await checkReplay(page);
  await paste(
    page,
    room(200, (row, column) => row === 5 && column === 5),
  );
  await expectStat(page, "Par", 8);
  await checkScreen(page);
}

describeInBrowser("every screen of Stones and Pacman", ({ open }) => {
  test.each([
    ["on a desktop by day", {}],
    ["on a phone at night", { ...PHONE, colorScheme: "dark" }],
  ])("is accessible and all in view %s", async (_, device) => {
    const page = await open("/stones", device);
    await checkStones(page);
    await visit(page, "/pacman");
    await page.locator(".pacman-board").waitFor();
    await checkPacman(page);
  });

  test("returns the focus to the button that opened a dialog", async () => {
    const page = await open("/pacman");
    await button(page, "Help").focus();
    await press(page, ["Enter"]);
    await button(page, "Got it").press("Enter");
    await dialog(page, "How to play").waitFor({ state: "detached" });
    expect(await page.locator(":focus").getAttribute("aria-label")).toBe("Help");
  });

  test.each([
    ["reduce", false, {}],
    ["no-preference", true, { reducedMotion: "no-preference" }],
  ])("with a motion preference of %s, things move: %s", async (_, moves, options) => {
    const page = await open("/pacman", options);
    await page.locator(".board-frame").waitFor();
    await press(page, "ru");
    expect(await page.evaluate(() => document.getAnimations().length > 0)).toBe(moves);
  });
});
