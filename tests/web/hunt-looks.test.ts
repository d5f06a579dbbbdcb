import { test } from "vitest";
import { answer, skipToEnd } from "./hunting.ts";
import {
  button,
  choose,
  DESKTOP,
  describeInBrowser,
  dialog,
  expectAccessible,
  expectAllInView,
  PHONE,
} from "./support.ts";

describeInBrowser("every phase and window of the robot hunt", ({ open }) => {
  test.each([
    ["light", DESKTOP],
    ["dark", PHONE],
  ])(
    "is accessible and in view with the fullest field, in the %s theme",
    { timeout: 300_000 },
    async (colorScheme, device) => {
      const page = await open("/hunt/3", { ...device, colorScheme });
      async function check(action) {
        await action;
        await expectAllInView(page);
        await expectAccessible(page);
      }
      const click = (name) => button(page, name).click();
      /** For a screen that axe has already seen with other contents. */
      const checkFit = (action) => action.then(() => expectAllInView(page));

      await check();
      await check(click("Level Select"));
      await page.keyboard.press("Escape");
      await click("Start");
      await check(answer(page, "Score Assignment", { Square: "abc" }));
      await checkFit(answer(page, "Score Assignment", { Square: 50 }));
      await answer(page, "Treasure", { "Number of treasures": 15 });
      await checkFit(click("Scatter"));
      await check(click("Next"));
      await answer(page, "Robot", { "Number of robots": 2 });
      await check(click("Scatter"));
      await check(click("Next"));
      await check(answer(page, "Wishlist", { Square: 5, Triangle: 5, Circle: 5, Traps: 0 }));
      await answer(page, "Timer", { Minutes: 1 });
      await check(page.keyboard.press("p"));
      await choose(page, "8×");
      await click("Help");
      await expectAccessible(page);
      await page.keyboard.press("Escape");
      await check(skipToEnd(page));
      await button(dialog(page, "Sort By"), "Descending").click();
      for (const view of ["Sort", "Compare", "Replay"]) {
        await click(view);
        await check(page.getByRole("slider").fill("4"));
      }
      await check(click("Steer it"));
      await checkFit(click("Hand back to the robots"));
    },
  );
});
