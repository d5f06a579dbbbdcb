import { expect, test } from "vitest";
import { LURE, listed, runToEnd, skipToEnd, stopTime, withHunt } from "./hunting.ts";
import { expectStat, resultText } from "./playing.ts";
import {
  button,
  cellsOf,
  choose,
  describeInBrowser,
  dialog,
  eventually,
  expectAccessible,
  savedFile,
  stat,
} from "./support.ts";

const seek = (page, position) => page.getByRole("slider").fill(String(position));
const caption = (page) => page.locator(".sort-caption").textContent();

describeInBrowser("after a robot hunt", ({ open }) => {
  async function finished() {
    const page = await withHunt(open, LURE);
    await runToEnd(page);
    await page.keyboard.press("Escape");
    return page;
  }

  test("the sort splits, compares and merges; it can be skipped and run the other way", async () => {
    const page = await withHunt(open, LURE);
    await runToEnd(page);
    await stopTime(page);
    await button(dialog(page, "Sort By"), "Descending").click();
    const captions = [];
    for (let frame = 0; frame < 4; frame++) {
      await page.clock.runFor(450);
      captions.push(await caption(page));
    }
    expect(captions).toEqual([
      "Split 3 treasures into 2 and 1.",
      "Split 2 treasures into 1 and 1.",
      "Compare 75 and 100: the higher goes first.",
      "Merge 100 takes the next place.",
    ]);
    expect(await listed(page, "Haul, in pickup order")).toEqual(["circle 75", "triangle 100", "square 50"]);
    await button(page, "Skip").click();
    expect(await listed(page, "Sorted haul, descending")).toEqual(["triangle 100", "circle 75", "square 50"]);

    await button(page, "Sort ascending").click();
    expect(await caption(page)).toMatch(/^Start/);
    await page.clock.resume();
    await page.reload();
    await eventually(() => listed(page, "Sorted haul, ascending")).toEqual([
      "square 50",
      "circle 75",
      "triangle 100",
    ]);
  });

  test("the replay follows its slider and the arrow keys", async () => {
    const page = await finished();
    await button(page, "Replay").click();
    await seek(page, 6);
    expect([await cellsOf(page, "robot-1"), await stat(page, "Score")]).toEqual([[9], "175"]);
    await page.locator("h1").press("ArrowLeft");
    expect([await cellsOf(page, "robot-1"), await stat(page, "Score")]).toEqual([[8], "75"]);
  });

  test("Compare plays nearest and optimal side by side", async () => {
    const page = await finished();
    await eventually(() => resultText(page)).toContain("Nearest takes 3 steps more than optimal.");
    await button(page, "Compare").click();
    await seek(page, 3);
    expect(await cellsOf(page, "robot-1")).toEqual([6, 0]);
    await seek(page, 15);
    expect(await page.locator("figcaption").allTextContents()).toEqual([
      "Nearest 3 treasures worth 225 by step 15",
      "Optimal 3 treasures worth 225 by step 12",
    ]);
  });

  test("Run again keeps the set-up, with either strategy, and Start offers it for changing", async () => {
    const page = await finished();
    const before = JSON.parse(await savedFile(page));
    await choose(page, "Optimal");
    await button(page, "Run again").click();
    await skipToEnd(page);
    await page.keyboard.press("Escape");
    expect(JSON.parse(await savedFile(page))).toEqual({
      ...before,
      moves: ["LLLRRRRRRRRR"],
      usedHint: false,
    });
    await button(page, "Start").click();
    await dialog(page, "Score Assignment").waitFor();
    expect(await cellsOf(page, "triangle")).toEqual([9]);
  });

  test("the focus is not lost when Sort By closes", async () => {
    const page = await withHunt(open, LURE);
    await runToEnd(page);
    await dialog(page, "Sort By").waitFor();
    await page.keyboard.press("Escape");
    await eventually(() => page.locator("main :focus, header :focus").count()).toBe(1);
  });

  test("the search for the optimal plan can be cancelled", async () => {
    const before = () => {
      Worker.prototype.postMessage = () => {};
    };
    const page = await withHunt(open, LURE, {}, { before });
    await choose(page, "Optimal");
    await button(page, "Start").click();
    await page.getByRole("progressbar").waitFor();
    await expectAccessible(page);
    await button(page, "Cancel").click();
    await choose(page, "Nearest");
    await runToEnd(page);
    expect(await stat(page, "Step")).toBe("15");
  });

  test("a bot's replay opens with par's route beside its own", async () => {
    const page = await withHunt(open, LURE, { moves: ["RLLLLRRRRRRRRR"] });
    await eventually(() => resultText(page)).toContain("Par has 3 treasures worth 225 by step 12.");
    const cellsOn = async (tone) =>
      (await page.locator(`polyline.${tone}`).getAttribute("points")).split(" ").length;
    expect([await cellsOn("route-1"), await cellsOn("route-par")]).toEqual([15, 13]);
    await page.getByRole("checkbox", { name: "Par's route" }).uncheck();
    expect(await page.locator("polyline.route-par").count()).toBe(0);
  });

  test.each(["Nearest", "Optimal"])("%s carries on from where a replay stops", async (strategy) => {
    const page = await withHunt(open, LURE, { moves: ["LL."] });
    expect(await resultText(page)).toContain("The hunt is not over");
    await choose(page, strategy);
    await button(page, "Carry on").click();
    await skipToEnd(page);
    await expectStat(page, "Step", 13);
  });
});
