import { expect, test } from "vitest";
import { expectStat, press } from "./playing.ts";
import { button, describeInBrowser, eventually, expectAccessible, expectAllInView } from "./support.ts";

/** Reports a route and then searches for ever, as the real one does for a while on a hard map. */
const ENDLESS_WORKER = `onmessage = () => {
  postMessage({ isFinal: false, answer: { status: "best-found", length: 2, bound: 1, moves: "RR" } });
  for (;;);
}`;

describeInBrowser("the solver's worker", ({ open }) => {
  async function openPacmanWith(body) {
    const page = await open("/");
    await page
      .context()
      .route("**/worker-*.js", (route) => route.fulfill({ contentType: "text/javascript", body }), {
        times: 1,
      });
    await page.locator(".home-game", { hasText: "Pacman" }).click();
    return page;
  }

  test("shows progress while play goes on, ends on Cancel, and can be started again", async () => {
    const page = await openPacmanWith(ENDLESS_WORKER);
    await page.getByText("Finding par… Best found: 2 moves. Par is at least 1.").waitFor();
    await press(page, "r");
    await expectStat(page, "Moves", 1);
    await expectAllInView(page);
    await button(page, "Cancel").click();
    await eventually(() => page.workers().length).toBe(0);
    await expectStat(page, "Par", "≤2");
    await expectAccessible(page);
    await button(page, "Find par").click();
    await eventually(() => page.locator(".par-status").count()).toBe(0);
  });

  test("ends when its screen is left", async () => {
    const page = await openPacmanWith(ENDLESS_WORKER);
    await expectStat(page, "Par", "≤2");
    expect(page.workers()).toHaveLength(1);
    await page.getByRole("link", { name: "Home" }).click();
    await eventually(() => page.workers().length).toBe(0);
  });
});
