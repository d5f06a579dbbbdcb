import { expect, test } from "vitest";
import { button, DESKTOP, describeInBrowser, eventually, expectAccessible, PHONE } from "./support.ts";

describeInBrowser("the home screen", ({ open }) => {
  test("a static host has no class screens", async () => {
    const page = await open("/");
    expect(await page.getByRole("link", { name: "My classes" }).count()).toBe(0);
    await page.goto(page.url().replace(/#.*/, "#/classes"));
    await page.getByRole("heading", { name: "Off the map" }).waitFor();
  });

  test.each([
    ["light", DESKTOP],
    ["dark", PHONE],
  ])("shows the three games without scrolling, in the %s theme", async (colorScheme, device) => {
    const page = await open("/", { ...device, colorScheme });
    for (const name of ["Stones", "Pacman", "Robot hunt"]) {
      const box = await page.locator(".home-game", { hasText: name }).boundingBox();
      expect(box.y + box.height).toBeLessThan(device.viewport.height);
    }
    await expectAccessible(page);
  });

  test("keeps the chosen theme after a reload", async () => {
    const page = await open("/", { colorScheme: "light" });
    await button(page, "Night theme").click();
    await page.reload();
    await eventually(() => page.evaluate(() => getComputedStyle(document.body).backgroundColor)).toBe(
      "rgb(17, 26, 44)",
    );
  });

  test("leads home from an unknown address", async () => {
    const page = await open("/nowhere");
    await expectAccessible(page);
    await page.getByRole("link", { name: "Back to the games" }).click();
    await eventually(() => page.title()).toBe("Trovekit");
  });
});
