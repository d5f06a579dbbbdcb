import { expect, test } from "vitest";
import {
  answer,
  clickCell,
  errorAt,
  guidance,
  listed,
  pointAt,
  setOut,
  skipToEnd,
  startPlacing,
  stopTime,
  timer,
} from "./hunting.ts";
import { expectStat, press } from "./playing.ts";
import {
  announced,
  button,
  cellsOf,
  choose,
  describeInBrowser,
  dialog,
  eventually,
  PHONE,
  savedFile,
} from "./support.ts";

const TWO = [
  ["Square", 2],
  ["Circle", 4],
];

async function drag(page, from, to) {
  await page.mouse.move(...(await pointAt(page, from)));
  await page.mouse.down();
  await page.mouse.move(...(await pointAt(page, to)));
  await page.mouse.up();
}

describeInBrowser("setting up a robot hunt", ({ open }) => {
  test("asks in the rules' order, and runs the hunt that was set up", async () => {
    const page = await open("/hunt/3");
    await button(page, "Start").click();
    await answer(page, "Score Assignment", { Square: -5, Circle: 20, Triangle: 7 });
    await answer(page, "Treasure", { "Number of treasures": 3 });
    for (const [index, type] of ["Square", "Circle", "Triangle"].entries()) {
      await choose(page, type);
      await clickCell(page, index + 1);
    }
    await button(page, "Next").click();
    await answer(page, "Robot", { "Number of robots": 2 });
    await clickCell(page, 0);
    await clickCell(page, 4);
    await button(page, "Next").click();
    expect(await dialog(page, "Wishlist").locator(".field").allTextContents()).toEqual([
      "Square Quantity1 placed",
      "Triangle Quantity1 placed",
      "Circle Quantity1 placed",
      "Traps to scatter0 to 100",
    ]);
    await answer(page, "Wishlist", { Square: 1, Triangle: 1 });
    await answer(page, "Timer", { Minutes: 2 });
    await skipToEnd(page);
    await button(dialog(page, "Sort By"), "Ascending").click();
    await eventually(() => listed(page, "Sorted haul, ascending")).toEqual(["square -5", "triangle 7"]);

    const file = JSON.parse(await savedFile(page));
    expect(file).toMatchObject({ level: 3, seconds: 120, sort: "ascending", moves: ["R", "L"] });
    expect(file.map[0]).toMatch(/^RsctR/);
    expect(file.map.join("").match(/x/g)).toHaveLength(10);
  });

  test("moves, retypes and removes pieces, and draws walls", async () => {
    const page = await open("/hunt/1");
    await startPlacing(page, 2);
    await clickCell(page, 30);
    await drag(page, 30, 33);
    expect(await cellsOf(page, "square")).toEqual([33]);
    await clickCell(page, 33);
    await clickCell(page, 60);
    await clickCell(page, 60);
    await choose(page, "Triangle");
    expect([await cellsOf(page, "square"), await cellsOf(page, "triangle")]).toEqual([[], [60]]);

    await clickCell(page, 0);
    await clickCell(page, 1);
    expect(await guidance(page)).toContain("You asked for 2 treasures.");
    await page.mouse.click(...(await pointAt(page, 0)), { button: "right" });
    await button(page, "Next").click();
    expect(await guidance(page)).toBe("Place 1 more treasure first, or press Scatter.");

    await choose(page, "Wall");
    await drag(page, 58, 63);
    await choose(page, "Eraser");
    await clickCell(page, 62);
    await button(page, "Scatter").click();
    await button(page, "Next").click();
    await answer(page, "Robot");
    await button(page, "Scatter").click();
    await button(page, "Next").click();
    await answer(page, "Timer", { Seconds: 9 });
    await skipToEnd(page);
    await page.keyboard.press("Escape");
    expect(JSON.parse(await savedFile(page)).map[2].slice(10, 16)).toMatch(/^\*\*t\*[^*]\*$/);
  });

  test("works by keyboard alone", async () => {
    const page = await open("/hunt/1");
    const atField = () =>
      eventually(() => page.evaluate(() => document.activeElement.role)).toBe("application");
    await press(page, ["s", "Enter", "2", "Enter"]);
    await atField();
    await press(page, ["Enter", "3", "ArrowRight", "Enter", "Delete", "ArrowDown", "Enter"]);
    expect(await announced(page)).toBe("Triangle at row 2, column 2. 2 of 2 treasures placed.");
    await press(page, ["Enter", "ArrowRight", "Enter", "s", "Enter"]);
    await atField();
    await press(page, ["ArrowRight", "Enter", "s", "Tab", "5", "Enter"]);
    await dialog(page, "Sort By").waitFor();
    await page.keyboard.press("Enter");
    await eventually(() => announced(page)).toBe(
      "Hunt complete: every treasure is collected. Sorted descending: 100 and 50.",
    );
  });

  test("works by touch, on a field that stands upright", async () => {
    const page = await open("/hunt/1", PHONE);
    await startPlacing(page, 2);
    for (const cell of [17, 383]) await page.touchscreen.tap(...(await pointAt(page, cell, 16)));
    expect(await cellsOf(page, "square")).toEqual([17, 383]);
  });

  test("loses nothing by Back, Escape or a reload", async () => {
    const page = await open("/hunt/2");
    await setOut(page, [...TWO, ["Circle", 6]]);
    await dialog(page, "Wishlist").getByLabel("Circle").fill("2");
    await page.keyboard.press("Escape");
    await button(page, "Back").click();
    await button(dialog(page, "Robot"), "Back").click();
    await button(page, "Back").click();
    await answer(page, "Treasure", { "Number of treasures": 2 });
    await page.reload();
    await expectStat(page, "Treasures", "3/2");
    expect(await guidance(page)).toContain("Remove 1 treasure");
    await page.mouse.click(...(await pointAt(page, 2)), { button: "right" });
    await button(page, "Next").click();
    await answer(page, "Robot");
    await button(page, "Next").click();
    expect(await dialog(page, "Wishlist").getByLabel("Circle").inputValue()).toBe("2");
    expect([await cellsOf(page, "circle"), await cellsOf(page, "robot-1")]).toEqual([[4, 6], [0]]);
  });

  test("puts a message at a score of abc, and at a count out of range", async () => {
    const page = await open("/hunt/1");
    await button(page, "Start").click();
    await answer(page, "Score Assignment", { Circle: "abc" });
    expect(await errorAt(page, "Circle")).toBe("Enter a whole number, such as 50 or -10.");
    expect(await page.getByRole("alert").count()).toBe(1);
    await answer(page, "Score Assignment", { Circle: 1 });
    await answer(page, "Treasure", { "Number of treasures": 16 });
    expect(await errorAt(page, "Number of treasures")).toBe("Enter a whole number from 2 to 15.");
  });

  test("refuses a wishlist type by type, a blank quantity, an empty list and a walled-off wish", async () => {
    const page = await open("/hunt/2");
    await setOut(page, [...TWO, ["Triangle", 23]]);
    await answer(page, "Wishlist");
    expect(await page.getByRole("alert").textContent()).toContain("The wishlist asks for nothing.");
    await answer(page, "Wishlist", { Square: 2, Circle: "" });
    expect(await errorAt(page, "Square")).toBe("You placed 1 square but asked for 2.");
    expect(await errorAt(page, "Circle")).toBe("Enter a whole number, or 0 for none.");

    await page.keyboard.press("Escape");
    await choose(page, "Wall");
    for (const cell of [22, 47]) await clickCell(page, cell);
    expect(await guidance(page)).toContain("No robot can reach a treasure that is crossed out.");
    await button(page, "Next").click();
    await answer(page, "Wishlist", { Square: 0, Circle: 0, Triangle: 1 });
    expect(await errorAt(page, "Triangle")).toContain("no robot can reach one");
  });

  test("refuses a blank, a zero and a negative time", async () => {
    const page = await open("/hunt/1");
    await setOut(page, TWO);
    await answer(page, "Timer");
    expect(await errorAt(page, "Minutes")).toBe("Enter minutes, seconds or both.");
    await answer(page, "Timer", { Minutes: 0, Seconds: "00" });
    expect(await errorAt(page, "Seconds")).toBe("The time limit must be from 1 second to 60 minutes.");
    await answer(page, "Timer", { Minutes: 1, Seconds: -5 });
    expect(await errorAt(page, "Seconds")).toBe("Enter a whole number of seconds, 0 or more.");
    await stopTime(page);
    await answer(page, "Timer", { Minutes: "", Seconds: 5 });
    expect(await timer(page)).toBe("0:05");
  });

  test("Level Select leads from 2 to 3 and back, and clears a level when asked", async () => {
    const page = await open("/hunt/2");
    for (const [from, level] of [
      [2, 3],
      [3, 2],
      [2, 1],
    ]) {
      await button(page, "Quick start").click();
      await page.locator(".hunt-robot").first().waitFor();
      await page.keyboard.press("l");
      await button(page, `Clear Level ${from}`).click();
      await button(page, "Quick start").waitFor();
      await page.keyboard.press("l");
      await button(dialog(page, "Level Select"), `Level ${level}`).click();
      await page.getByRole("heading", { name: `Level ${level}` }).waitFor();
      expect(page.url()).toMatch(new RegExp(`#/hunt/${level}$`));
      expect(await page.locator(".piece, dialog, [role=timer]").count()).toBe(0);
    }
  });

  test("keeps the field that Quick start replaces, and saves no half set-up", async () => {
    const page = await open("/hunt/1");
    await startPlacing(page, 2);
    await clickCell(page, 5);
    await button(page, "Save to a file").click();
    await button(dialog(page, "The hunt is not set up yet"), "OK").click();
    await button(page, "Back").click();
    await page.keyboard.press("Escape");
    await button(page, "Quick start").click();
    await button(page, "Show").click();
    await page.getByRole("button", { name: "Set-up, 1 treasure" }).click();
    await eventually(() => cellsOf(page, "square")).toEqual([5]);
  });
});
