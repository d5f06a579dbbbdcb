import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { LESSONS } from "../../src/classroom/lessons/courses.ts";
import { skipToEnd } from "./hunting.ts";
import { paste, press, visit } from "./playing.ts";
import { button, describeInBrowser, PHONE } from "./support.ts";

/** Controls that are too small or too wide, and parts of a screen that lie over each other. */
function layoutFaults() {
  const boxes = (selector) =>
    [...document.querySelectorAll(selector)]
      .map((element) => ({
        name: element.outerHTML.slice(0, 90),
        ...element.getBoundingClientRect().toJSON(),
      }))
      .filter(({ width }) => width > 0);
  const overlap = (a, b) =>
    a !== b && a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
  const parts = boxes(".notice, .game-stats, .game-stage, .game-footer, .game-panel");
  const rows = boxes(".game-panel > *");
  const others = boxes(".game-stage, .game-panel");
  return [
    ...boxes(".play-remark").filter(
      (remark) => remark.bottom > innerHeight || others.some((other) => overlap(remark, other)),
    ),
    ...boxes("a, button, input:not([type=checkbox])").filter(
      ({ width, height, left, right }) => Math.min(width, height) < 43.5 || left < 0 || right > innerWidth,
    ),
    ...parts.filter((part) => part.bottom > innerHeight || parts.some((other) => overlap(part, other))),
    ...rows.filter((row) => rows.some((other) => overlap(row, other))),
  ].map(({ name }) => name);
}

/** The height of the room for the sort, unless that is more than a third of the screen. */
function lowSortRoom() {
  const { height } = document.querySelector(".sort-room").getBoundingClientRect();
  return height > innerHeight / 3 ? [] : [height];
}

/** Titles that end in an ellipsis, and menus that are narrower than their longest choice. */
function cutShort() {
  const titles = [...document.querySelectorAll(".top-bar-title > *")].filter(
    (title) => title.scrollWidth > title.clientWidth,
  );
  const menus = [...document.querySelectorAll(".search select")].filter((menu) => {
    const { offsetWidth } = menu;
    menu.style.cssText = "width: max-content; flex: none";
    const isCut = menu.offsetWidth > offsetWidth;
    menu.style.cssText = "";
    return isCut;
  });
  return [...titles, ...menus].map(({ textContent }) => textContent);
}

/** Gives a function that expects no faults at any of the sizes. Changing the size costs less than opening a screen. */
function checkerAt(page, sizes) {
  const order = [...sizes];
  return async (findFaults, screen) => {
    for (const [width, height] of order) {
      if (page.viewportSize().width !== width) {
        await page.setViewportSize({ width, height });
        await page.waitForFunction((wanted) => document.documentElement.clientWidth === wanted, width);
        // A board learns its new size in one frame, and has it in the next.
        await page.evaluate(
          () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
        );
      }
      expect(await page.evaluate(findFaults), `${screen} at ${width} × ${height}`).toEqual([]);
    }
    // The next screen starts at the size that the page has now.
    order.reverse();
  };
}

describeInBrowser("on a real phone", ({ open }) => {
  test("of three sizes, controls are 44 px and nothing is covered", async () => {
    const page = await open("/", { ...PHONE, viewport: { width: 390, height: 664 } });
    const expectNone = checkerAt(page, [
      [390, 664],
      [844, 390],
      [320, 568],
    ]);
    const check = async (shown) => {
      await page.locator(shown).first().waitFor();
      await expectNone(layoutFaults, shown);
    };
    const go = (path) => page.evaluate((to) => location.assign(`#${to}`), path);
    await check(".level");
    await go("/editor");
    await check(".toolbar");
    await go("/generate");
    await check(".generator .board-frame");
    await go("/pacman");
    await check(".pacman-board");
    await press(page, "h");
    await check(".play-remark:has-text('Hint:')");
    await page.locator(".play-remark").evaluate((remark) => remark.append(" And a long reason.".repeat(5)));
    await check(".play-remark");
    await press(page, "rs");
    await check(".map-list");
    await press(page, ["Escape"]);
    await paste(page, readFileSync("levels/hunt/level-3.json", "utf8"));
    await check(".hunt-wishes");
    await button(page, "Start").click();
    await skipToEnd(page);
    await button(page, "Ascending").click();
    await check(".sort-card");
    await expectNone(lowSortRoom, "The sort's room");
    await button(page, "Replay").click();
    await check(".hunt-captioned .board-frame");
  });

  test("320 or 375 px wide, no lesson's title and no menu of a search is cut short", async () => {
    const page = await open("/search", { ...PHONE, viewport: { width: 320, height: 568 } });
    const expectNone = checkerAt(page, [
      [320, 568],
      [375, 568],
    ]);
    const screens = [
      ["/search", "Search"],
      ["/workshop/console", "Workshop"],
      ...LESSONS.map(({ id, title }) => [`/workshop/${id}`, title]),
    ];
    for (const [path, name] of screens) {
      await visit(page, path);
      await page.getByRole("heading", { name, level: 1 }).waitFor();
      await page.evaluate(() => document.fonts.ready);
      await expectNone(cutShort, name);
    }
  });

  test("on its side, both searches are in view", async () => {
    const page = await open("/search", { ...PHONE, viewport: { width: 844, height: 390 } });
    const { y, height } = await page.locator(".search-board").nth(1).boundingBox();
    expect(y + height).toBeLessThanOrEqual((await page.locator(".search-steps").boundingBox()).y);
  });
});
