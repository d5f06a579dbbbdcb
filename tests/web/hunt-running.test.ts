import { expect, test } from "vitest";
import { guidance, huntFile, LURE, listed, runToEnd, stopTime, timer, withHunt } from "./hunting.ts";
import { expectStat, resultText } from "./playing.ts";
import {
  announced,
  button,
  cellsOf,
  choose,
  describeInBrowser,
  dialog,
  eventually,
  openFile,
  savedFile,
  stat,
} from "./support.ts";

describeInBrowser("a running robot hunt", ({ open }) => {
  /** A hunt that has just begun, on a stopped clock. */
  async function begun(map = LURE, more = {}) {
    const page = await withHunt(open, map, more);
    await stopTime(page);
    await button(page, "Start").click();
    return page;
  }

  test("takes five steps a second, and shows the target, the trail, the haul and the wishlist", async () => {
    const page = await begun();
    expect(await guidance(page)).toBe("The robot heads for the circle at row 1, column 6.");
    await page.clock.runFor(1000);
    expect([await timer(page), await stat(page, "Score")]).toEqual(["0:09", "75"]);
    expect(await cellsOf(page, "robot-1")).toEqual([8]);
    expect(await announced(page)).toBe("Robot 1 collected a circle: 75 points.");
    expect(await page.locator(".mark-target").getAttribute("transform")).toBe("translate(9 0)");
    expect(await page.locator("polyline.trail").getAttribute("points")).toMatch(/^3.5,0.5 .* 7.5,0.5$/);
    expect(await listed(page, "Robot 1's haul")).toEqual(["circle"]);
    expect((await listed(page, "To collect")).join()).toMatch(
      /Squares: 0\/1.*Triangles: 0\/1.*Circles: 1\/1/,
    );

    await choose(page, "4×");
    await page.clock.runFor(250);
    expect(await stat(page, "Step")).toBe("10");
  });

  test("Pause stops everything, and pressed twice within a second leaves the clock where it was", async () => {
    const page = await begun();
    await page.clock.runFor(800);
    for (const pausedFor of [300, 60_000]) {
      await button(page, "Pause").click();
      await page.clock.runFor(pausedFor);
      await button(page, "Pause").click();
      expect([await timer(page), await stat(page, "Step")]).toEqual(["0:10", "4"]);
    }
    await page.clock.runFor(1000);
    expect([await timer(page), await stat(page, "Step")]).toEqual(["0:09", "9"]);
  });

  test("an open window holds the clock, and a hidden tab pauses the hunt", async () => {
    const page = await begun();
    await button(page, "Help").click();
    await page.clock.runFor(2000);
    await page.keyboard.press("Escape");
    await page.clock.runFor(400);
    await page.evaluate(() => {
      Object.defineProperty(document, "hidden", { value: true });
      document.dispatchEvent(new Event("visibilitychange"));
    });
    await page.clock.runFor(2000);
    expect(await stat(page, "Step")).toBe("2");
    expect(await button(page, "Pause").getAttribute("aria-pressed")).toBe("true");
  });

  test("comes back paused after a reload, and from a saved file", async () => {
    const page = await begun();
    await page.clock.runFor(600);
    const file = await savedFile(page);
    expect(JSON.parse(file).moves).toEqual(["RRR"]);
    await button(page, "Pause").click();
    await page.clock.resume();
    await page.reload();
    const other = await open("/");
    await openFile(other, "hunt.json", file);
    for (const resumed of [page, other]) {
      await expectStat(resumed, "Step", 3);
      await choose(resumed, "8×");
      await button(resumed, "Pause").click();
      await dialog(resumed, "Sort By").waitFor();
      expect(await stat(resumed, "Step")).toBe("15");
    }
  });

  test.each([2, 3])("on Level %i, too short a time stops at 0:00 and sorts what there is", async (level) => {
    const wishlist = { square: 1, circle: 1, triangle: 1 };
    const page = await begun(["R.s..c....t"], { level, seconds: 1, wishlist });
    await page.clock.runFor(5000);
    await button(dialog(page, "Sort By"), "Descending").click();
    await button(page, "Skip").click();
    expect(await timer(page)).toBe("0:00");
    expect(await resultText(page)).toMatch(/Timeout\s+The time ran out. Still wanted: 1 triangle./);
    expect(await listed(page, "Sorted haul, descending")).toEqual(["circle 75", "square 50"]);
  });

  test("a trap that destroys the only square exhausts the hunt, with the shortfall", async () => {
    const page = await begun(["Rs.x.c.t"], { level: 3, wishlist: { square: 1, circle: 1 } });
    await page.clock.runFor(600);
    expect(await announced(page)).toBe("Robot 1 lost a square in a trap.");
    expect(await listed(page, "Robot 1's haul")).toEqual(["square, lost"]);
    await page.clock.runFor(5000);
    expect(await dialog(page, "Sort By").textContent()).toContain(
      "No wanted treasure can be reached. Still wanted: 1 square.",
    );
  });

  test("a haul of one treasure is shown as sorted", async () => {
    const page = await withHunt(open, ["Rs.c"], { level: 2, wishlist: { square: 1 } });
    await runToEnd(page);
    await button(dialog(page, "Sort By"), "Ascending").click();
    expect(await listed(page, "Sorted haul, ascending")).toEqual(["square 50"]);
    expect(await page.locator(".sort-caption").textContent()).toBe(
      "Sorted There is only one treasure, so it is already sorted.",
    );
  });

  test.each([
    ["time runs out first", ["R......sc"]],
    ["all is walled off", ["R*sc"]],
  ])("there is no sort when %s", async (_, map) => {
    const page = await withHunt(open, map, { seconds: 1 });
    await runToEnd(page);
    expect(await resultText(page)).toContain("Nothing was collected");
    expect(await page.locator("dialog").count()).toBe(0);
    expect(await button(page, "Sort").isDisabled()).toBe(true);
  });

  test("shows a file's warnings, and a bad file leaves the hunt alone", async () => {
    const page = await withHunt(open, ["R.s*c"]);
    expect(await page.getByRole("region", { name: "Warnings" }).textContent()).toContain(
      "No robot can reach the circle",
    );
    await openFile(page, "bad.json", huntFile(["R.s"]));
    await button(dialog(page, "That could not be opened"), "OK").click();
    expect(await cellsOf(page, "circle")).toEqual([4]);
  });

  test("sets aside a stored hunt that it cannot read", async () => {
    const page = await open("/");
    await page.evaluate(() => localStorage.setItem("trovekit:hunt-1", '{"version":1,"data":{"phase":7}}'));
    await page.goto(`${page.url()}hunt/1`);
    await button(page, "Quick start").click();
    await eventually(() => stat(page, "Step")).not.toBe("0");
    expect(await page.evaluate(() => localStorage["trovekit:hunt-1:unreadable-1"])).toContain('"phase":7');
  });
});
