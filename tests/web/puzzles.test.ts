import { expect, test } from "vitest";
import { makeGameFile } from "../../src/games/catalogue.ts";
import { generateLevel } from "../../src/games/generate.ts";
import { solveLevel } from "../../src/games/solve.ts";
import { COURSE } from "../../src/web/levels/course.ts";
import { dailyPuzzle } from "../../src/web/levels/daily-puzzle.ts";
import { press } from "./playing.ts";
import {
  button,
  choose,
  describeInBrowser,
  eventually,
  expectAccessible,
  expectAllInView,
  openFile,
  PHONE,
  savedFile,
  stat,
} from "./support.ts";

const SMALL_PHONE = { ...PHONE, viewport: { width: 390, height: 664 } };
const link = (page, name) => page.getByRole("link", { name });
const sum = (page) => page.locator(".lock-sum").textContent();
const stars = (scope, count) => scope.getByRole("img", { name: `${count} of 3 stars` });

describeInBrowser("Stones puzzles", ({ open }) => {
  test("six stones fit a phone, the formula fills in, and a hint leads on after a reload", async () => {
    const { saved } = COURSE.find(({ id }) => id === "stones/master-lock");
    const page = await open("/", SMALL_PHONE);
    await openFile(page, "lock.json", JSON.stringify({ ...makeGameFile(saved), name: "Ada" }));
    await eventually(() => stat(page, "Par")).toBe("49");
    await press(page, "rprrrrrrd");
    await eventually(() => sum(page)).toBe("(3 × B − C) × D + E − F = 181");
    await expectAllInView(page);
    await expectAccessible(page);
    await page.reload();
    await button(page, "Hint").click();
    await page.locator(".play-remark", { hasText: "Hint: go left." }).waitFor();
    await press(page, solveLevel(saved).moves.slice(9));
    await stars(page, 2).waitFor();
  });

  test("a generated puzzle is the terminal's, and the editor changes, checks and keeps it", async () => {
    const page = await open("/generate/stones");
    await page.getByLabel("Seed").fill("7b");
    await choose(page, "Hard");
    const { value: made } = generateLevel({ game: "stones", seed: "7b", difficulty: "hard" });
    await eventually(() => sum(page)).toMatch(new RegExp(`D.* = ${made.level.combination}$`));
    await page.locator(".generator-preview[aria-busy=false]").waitFor();
    await button(page, "Edit").click();
    await page.getByLabel("Stone 1").waitFor();
    expect(JSON.parse(await savedFile(page))).toEqual(makeGameFile(made));
    await page.getByLabel("Formula").fill("A*(B");
    await page.getByText('at character 3: this "(" is never closed').waitFor();
    await page.getByLabel("Formula").fill("A-B");
    await page.getByLabel("Combination").fill("-9");
    await page.reload();
    await page.getByText("No order of the stones makes -9.").waitFor();
    await page.getByLabel("Stone 1").selectOption("1");
    await page.getByLabel("Stone 2").selectOption("9");
    await page.getByLabel("Combination").fill("-8");
    await page.getByText(/^1, 9 takes \d+ moves/).waitFor();
    await expectAccessible(page);
    await button(page, "Play").click();
    await button(page, "Hint").waitFor();
    expect(await sum(page)).toBe("A − B = −8");
    const file = await savedFile(page);
    await page.getByRole("button", { name: /^Share/ }).click();
    const shared = await open(
      new URL(await page.getByRole("dialog").getByRole("textbox").inputValue()).hash.slice(1),
    );
    await button(shared, "Hint").waitFor();
    expect(await savedFile(shared)).toBe(file);
  });
});

describeInBrowser("the calendar", ({ open }) => {
  test("opens a past day, keeps its game, and shows its stars, the streak and a text to copy", async () => {
    const page = await open("/nowhere", { ...SMALL_PHONE, timezoneId: "UTC" });
    await page.clock.setFixedTime(new Date("2027-03-01T12:00Z"));
    await link(page, "Back to the games").click();
    await link(page, "Calendar").click();
    expect(await button(page, "Tuesday 2 March, 0 stars").isDisabled()).toBe(true);
    await button(page, "Earlier month").click();
    const route = solveLevel(dailyPuzzle("2027-02-28", "stones")).moves;
    await link(page, /Stones/).click();
    await eventually(() => stat(page, "Par")).toBe(String(route.length));
    await press(page, route.slice(0, 3));
    await link(page, "Back to the calendar").click();
    await link(page, /Hunt/).click();
    await page.getByRole("heading", { name: "Daily Hunt" }).waitFor();
    await link(page, "Back to the calendar").click();
    await link(page, /Stones/).click();
    await eventually(() => stat(page, "Par")).toBe(String(route.length));
    await press(page, route.slice(3));
    expect(await page.getByLabel("Your result").inputValue()).toBe(
      `Trovekit Stones 2027-02-28 ★★★ ${route.length} moves, par ${route.length}`,
    );
    await link(page, "Back to the calendar").click();
    await button(page, "Sunday 28 February, 3 stars").waitFor();
    await page.getByRole("heading", { name: "1 day in a row" }).waitFor();
    expect(await page.getByLabel("Your results").inputValue()).toBe(
      "Trovekit 2027-02-28\nPacman ☆☆☆ Stones ★★★ Hunt ☆☆☆",
    );
    await expectAllInView(page);
    await expectAccessible(page);
    await page.evaluate(() => location.assign("#/daily/stones/2027-03-02"));
    await page.getByRole("heading", { name: "Not yet" }).waitFor();
  });
});
