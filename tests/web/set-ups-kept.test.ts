// A hunt's set-up, its steered moves and a search's scene, as a user would lose them. two-tabs.test.ts has the rest.
import { expect, test } from "vitest";
import { answer, clickCell, huntFile, LURE, pointAt, runToEnd, startPlacing, withHunt } from "./hunting.ts";
import { drop, expectStat, press, reopen, secondTab, visit } from "./playing.ts";
import {
  button,
  cellsOf,
  choose,
  describeInBrowser,
  dialog,
  eventually,
  PHONE,
  savedFile,
} from "./support.ts";

const SMALL_PHONE = { ...PHONE, viewport: { width: 390, height: 664 } };

async function expectCards(page, states) {
  await visit(page, "/recent");
  await eventually(() => page.locator(".recent-games b").allTextContents()).toEqual(states);
}

describeInBrowser("work that is not a game's moves", ({ open }) => {
  test("a set-up outlasts Quick start, a second tab and the eraser", async () => {
    const first = await open("/hunt/2");
    await button(first, "Start").click();
    await answer(first, "Score Assignment", { Square: 9 });
    await first.keyboard.press("Escape");
    await button(first, "Quick start").click();
    await reopen(first, "Set-up, 0 treasures");
    await button(first, "Start").click();
    expect(await first.getByLabel("Square").inputValue()).toBe("9");
    await first.keyboard.press("Escape");

    await startPlacing(first, 3);
    for (const cell of [30, 32]) await clickCell(first, cell);
    await first.reload();
    const page = await secondTab(first);
    await choose(page, "Eraser");
    await page.mouse.move(...(await pointAt(page, 29)));
    await page.mouse.down();
    await page.mouse.move(...(await pointAt(page, 33)));
    await page.mouse.up();
    await eventually(() => cellsOf(page, "square")).toEqual([]);
    await first.close();
    await page.reload();
    await button(page, "Undo").click();
    await eventually(() => cellsOf(page, "square")).toEqual([30, 32]);
    await press(page, "z");
    await visit(page, "/recent");
    await eventually(() => page.getByText(/^Set-up/).allTextContents()).toEqual([
      "Set-up, 1 treasure, 2 to redo",
      "Set-up, 2 treasures",
    ]);
  });

  test("steered moves outlast the other sort and Level Select, and go on from a file", async () => {
    const page = await withHunt(open, LURE);
    await button(page, "Steer it").click();
    await press(page, ["ArrowLeft", "w"]);
    const file = await savedFile(page);
    await button(page, "Level Select").click();
    await button(dialog(page, "Level Select"), "Level 2").click();
    await button(page, "Quick start").waitFor();
    await page.goBack();
    await button(page, "Hand back to the robots").click();
    await runToEnd(page);
    await button(dialog(page, "Sort By"), "Ascending").click();
    await button(page, "Steer it").click();
    await expectStat(page, "Moves", 2);
    await expectCards(page, ["2 moves"]);

    // The second file's moves are also the first of nearest's, so it opens as a paused hunt.
    const elsewhere = await open("/hunt/1");
    for (const [text, moves] of [
      [file, 2],
      [huntFile(LURE, { moves: ["RRR"] }), 3],
    ]) {
      await drop(elsewhere, "hunt.json", text);
      await button(elsewhere, "Steer it").click();
      await expectStat(elsewhere, "Moves", moves);
      await press(elsewhere, "w");
      await expectStat(elsewhere, "Moves", moves + 1);
    }
    await expectCards(elsewhere, ["4 moves", "3 moves"]);
  });

  test("a scene outlasts Reset, another search and its removal, and a phone shows Undo", async () => {
    const page = await open("/search/ripples", SMALL_PHONE);
    const { y, height } = await button(page, "Undo").boundingBox();
    expect(y + height).toBeLessThan((await page.locator(".search-steps").boundingBox()).y);
    await choose(page, "Ghost");
    const ghosts = async () => new Set(await cellsOf(page, "ghost")).size;
    for (const cell of [21, 23]) await page.touchscreen.tap(...(await pointAt(page, cell, 19)));
    await eventually(ghosts).toBe(3);
    await button(page, "Reset the scene").click();
    await page.reload();
    await button(page, "Undo").click();
    await eventually(ghosts).toBe(3);
    await press(page, "zz");
    await choose(page, "All ghosts");
    await press(page, "yy");
    await eventually(ghosts).toBe(3);

    const addresses = [];
    for (const map of ["@ $", "@  $"]) {
      await drop(page, "same.txt", map);
      await button(page, "Remove the scene").waitFor();
      addresses.push(page.url());
      await button(page, "Remove the scene").click();
      await button(page, "Reset the scene").waitFor();
    }
    await button(page.locator(".notice"), "Undo").click();
    await page.waitForURL(addresses[1]);
    await page.reload();
    await expectCards(page, ["Removed scene"]);
    await page.getByText("same.txt").click();
    await page.waitForURL(addresses[0]);
    await eventually(() => cellsOf(page, "ghost")).toEqual([2, 2]);
  });
});
