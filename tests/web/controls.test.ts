import { expect, test } from "vitest";
import { clickCell, guidance, pointAt, stopTime, withHunt } from "./hunting.ts";
import { RELEASED_LINKS } from "./links.ts";
import { CORRIDOR, expectStat, paste, press, resultText } from "./playing.ts";
import { button, cellsOf, choose, describeInBrowser, dialog, eventually, PHONE } from "./support.ts";

/** Sends touches as a screen does: each list is the fingers that are down. */
async function touch(page, ...moments) {
  const screen = await page.context().newCDPSession(page);
  // Dated, so that a busy machine cannot stretch a double tap.
  const timestamp = Date.now() / 1000;
  for (const [index, points] of moments.entries()) {
    await screen.send("Input.dispatchTouchEvent", {
      type: points.length > 0 ? "touchStart" : "touchEnd",
      touchPoints: points.map(([x, y], id) => ({ x, y, id })),
      timestamp: timestamp + index * 0.05,
    });
  }
}

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

describeInBrowser("the controls", ({ open }) => {
  test("play on a Russian layout, show a hint over a ghost, and lead on by Enter after a click on Undo", async () => {
    const page = await open("/pacman");
    await paste(page, CORRIDOR);
    await expectStat(page, "Par", 5);
    await page.dispatchEvent("body", "keydown", { key: "р", code: "KeyH" });
    await page.locator(".piece[data-sprite=ghost] ~ svg .hint-arrow").waitFor();
    await page.dispatchEvent("body", "keydown", { key: "к", code: "KeyR" });
    await expectStat(page, "Moves", 1);
    await button(page, "Undo").click();
    await press(page, "lrrrr");
    expect(await resultText(page)).toContain("No ghost is left");
    await press(page, ["Enter"]);
    await expectStat(page, "Moves", 0);

    const [picker] = await Promise.all([
      page.waitForEvent("filechooser"),
      button(page, "Open a file").click(),
    ]);
    expect(await picker.element().evaluate((input) => input.isConnected)).toBe(true);

    await paste(page, `Try this: example.org/#/s/${RELEASED_LINKS.stones.replace(/.{30}/g, "$&\n")} Bye!`);
    await eventually(() => page.url()).toContain(`#/s/${RELEASED_LINKS.stones}`);
  });

  test("of the set-up ignore a double click's second half, retype a second treasure, and erase by Ctrl-click", async () => {
    const page = await open("/hunt/1");
    await button(page, "Start").click();
    await button(dialog(page, "Score Assignment"), "Next").dblclick();
    await button(dialog(page, "Treasure"), "Next").dblclick();
    await page.getByRole("application").waitFor();
    expect(await cellsOf(page, "square")).toEqual([]);

    await clickCell(page, 30);
    await clickCell(page, 34);
    for (const cell of [30, 34]) {
      await clickCell(page, cell);
      await page.getByRole("radio", { name: "Circle" }).click();
    }
    expect(await cellsOf(page, "circle")).toEqual([30, 34]);

    // macOS asks for the menu while the left button is down.
    const [clientX, clientY] = await pointAt(page, 30);
    await page.mouse.move(clientX, clientY);
    await page.mouse.down();
    await page
      .getByRole("application")
      .evaluate((board, at) => board.dispatchEvent(new MouseEvent("contextmenu", at)), { clientX, clientY });
    await page.mouse.up();
    expect(await cellsOf(page, "circle")).toEqual([34]);
  });

  test("place nothing for a double tap on Next or a pinch, and zoom the field for a finger", async () => {
    const page = await open("/hunt/1", { ...PHONE, viewport: { width: 390, height: 664 } });
    await button(page, "Start").click();
    await press(page, ["Enter"]);
    const next = await middleOf(button(dialog(page, "Treasure"), "Next"));
    await touch(page, [next], [], [next], []);
    await page.getByRole("application").waitFor();
    const fingers = [await pointAt(page, 30), await pointAt(page, 60)];
    await touch(page, fingers.slice(0, 1), fingers, []);
    expect(await guidance(page)).toContain("treasure 1 of");

    await button(page, "Zoom in").click();
    await eventually(async () => (await page.locator(".board-world").boundingBox()).width / 24).toBe(36);
    await page.touchscreen.tap(...(await pointAt(page, 26)));
    await eventually(() => cellsOf(page, "square")).toEqual([26]);
  });

  test("pause by Space after a click on a speed, and tell of whole scores and of losses", async () => {
    const scores = { square: 1200, circle: 1210, triangle: 1249 };
    const wishlist = { square: 2, circle: 1, triangle: 1 };
    const page = await withHunt(open, ["Rsxsct"], { level: 3, scores, wishlist });
    await stopTime(page);
    await button(page, "Start").click();
    await choose(page, "2×");
    await press(page, [" "]);
    await page.locator(".hunt-paused").waitFor();
    await button(page, "Skip to the end").click();
    await button(page, "Ascending").click();
    await eventually(() => page.locator(".sort-card b").allTextContents()).toEqual(["1200", "1210", "1249"]);
    expect(await resultText(page)).toContain("Traps destroyed 1 square.");
  });

  test("of the generator replace what they offer, step from what was typed, and go back to the seed", async () => {
    const page = await open("/generate");
    const field = (name) => page.getByRole("textbox", { name });
    await field("Seed").click();
    await page.keyboard.type("x");
    expect(await field("Seed").inputValue()).toBe("x");
    await page.locator(".generator-preview[aria-busy=false]").waitFor();
    const bySeed = await field("Ghosts").inputValue();
    await field("Ghosts").click();
    await press(page, ["2", "ArrowUp"]);
    await eventually(() => field("Ghosts").inputValue()).toBe("3");
    await button(page, "Leave the ghosts to the seed").click();
    await eventually(() => field("Ghosts").inputValue()).toBe(bySeed);
  });
});
