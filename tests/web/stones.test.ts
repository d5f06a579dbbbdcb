import { expect, test } from "vitest";
import { bestMoves, expectStat, press, resultText, starsShown } from "./playing.ts";
import { announced, button, describeInBrowser, dialog, eventually, savedFile } from "./support.ts";

const stateLine = (page) => page.locator(".state-line").textContent();
const formula = (page) => page.locator(".lock-sum").textContent();

async function answer(page, combination, maxMoves, name) {
  await page.getByLabel("Combination for the chest").fill(combination);
  await page.getByLabel("Maximum allowed moves").fill(maxMoves);
  await page.getByLabel("Player name").fill(name);
  await page.keyboard.press("Enter");
}

describeInBrowser("Stones", ({ open }) => {
  async function start(...answers) {
    const page = await open("/stones");
    await answer(page, ...answers);
    await dialog(page, "New game").waitFor({ state: "detached" });
    return page;
  }

  test("is won on the last allowed move, and the chest opens", async () => {
    const page = await start("8", "25", "Jack");
    await expectStat(page, "Par", 25);
    await press(page, bestMoves('{"game": "stones", "version": 1, "combination": 8, "maxMoves": 25}'));
    expect(await stateLine(page)).toBe("Jack(5) (1) (2) (3) (4) Treasure\\8/(5)");
    expect(await resultText(page)).toContain("You unlocked the treasure!");
    expect(await starsShown(page)).toBe("3 of 3 stars");
    expect(await page.locator(".sprite-chest-open").count()).toBe(1);
  });

  test("is lost when the moves run out, and undo takes that back", async () => {
    const page = await start("8", "3", "Jill");
    await press(page, ["ArrowRight", "ArrowUp"]);
    await button(page, "Right").click();
    expect(await stateLine(page)).toBe("Jill#(2) (1) @(2) %(3) $(4) Treasure/8\\(5)");
    await eventually(() => announced(page)).toContain("You lose.");
    await press(page, "z");
    await expectStat(page, "Moves left", 1);
  });

  test("is lost at once with no moves allowed", async () => {
    expect(await resultText(await start("5", "0", "Jill"))).toContain("You lose.");
  });

  test("fills in the formula as stones are placed", async () => {
    const page = await start("6", "100", "Jack");
    expect(await formula(page)).toBe("(A + B) × C = 6");
    await press(page, "rrrrprd");
    expect(await formula(page)).toBe("(4 + B) × C = 6");
    await press(page, "llprrdlllprrrd");
    expect(await formula(page)).toBe("(4 + 3) × 2 ≠ 6");
  });

  test("puts each wrong answer's message at its field, and keeps the rest", async () => {
    const page = await open("/stones");
    await answer(page, "4", "1e1", "Jill");
    const described = (label) =>
      page
        .getByLabel(label)
        .evaluate((input) => document.getElementById(input.getAttribute("aria-describedby"))?.textContent);
    await eventually(() => described("Combination for the chest")).toMatch(/^Invalid combination\./);
    expect(await described("Maximum allowed moves")).toMatch(/^Invalid number of moves\./);
    await eventually(() => page.locator(":focus").inputValue()).toBe("4");
    expect(await page.getByLabel("Player name").inputValue()).toBe("Jill");
  });

  test("keeps a name as text, and the game through a reload and in a file", async () => {
    const name = "<img src=x> rpd";
    const page = await start("7", "50", name);
    await press(page, "rp");
    await page.reload();
    expect(await stateLine(page)).toBe(`${name}#(1) (1) @(2) %(3) $(4) Treasure/7\\(5)`);
    expect(JSON.parse(await savedFile(page))).toEqual({
      game: "stones",
      version: 1,
      combination: 7,
      maxMoves: 50,
      name,
      moves: "rp",
      usedHint: false,
    });
  });

  test("says so when too few moves are left for a hint to help", async () => {
    const page = await start("8", "25", "Jack");
    await press(page, "lh");
    await eventually(() => announced(page)).toContain("the shortest win takes 25 moves, not 24");
  });
});
