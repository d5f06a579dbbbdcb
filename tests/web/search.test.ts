import { expect, test } from "vitest";
import { paste } from "./playing.ts";
import {
  announced,
  button,
  cellsOf,
  describeInBrowser,
  eventually,
  expectAccessible,
  expectAllInView,
  openFile,
  PHONE,
  savedFile,
} from "./support.ts";

const COLUMNS = 19;
const counts = (page) => page.locator(".search-counts dd").allTextContents();
const picture = (page) =>
  page
    .locator("canvas.search-cells")
    .first()
    .evaluate((canvas) => canvas.toDataURL());

async function pointOf(page, row, column) {
  const { x, y, width } = await page.locator(".board-world").first().boundingBox();
  return { x: x + ((column + 0.5) * width) / COLUMNS, y: y + ((row + 0.5) * width) / COLUMNS };
}

describeInBrowser("the search screen", ({ open }) => {
  test("two tabs follow each other's changes to a scene", async () => {
    const first = await open("/search");
    const second = await first.context().newPage();
    await second.goto(first.url());
    for (const [page, other, row] of [
      [first, second, 2],
      [second, first, 6],
    ]) {
      const { x, y } = await pointOf(page, row, 11);
      await page.mouse.click(x, y);
      await eventually(async () => (await counts(other)).at(-1)).toBe(row === 2 ? "14" : "16");
      await eventually(() => button(other, "Undo").isEnabled()).toBe(true);
    }
  });

  test("steps both ways, and a dragged scene is kept and shared", async () => {
    const page = await open("/search");
    await page.locator("canvas.search-cells").first().waitFor();
    for (let step = 0; step < 3; step++) await page.keyboard.press("ArrowRight");
    await eventually(() => announced(page)).toMatch(
      /^Step 3\. Breadth-first: Take \(4, 7\).* A\*: Take \(5, 8\)/,
    );
    expect(await page.locator(".search-code [aria-current]").allTextContents()).toEqual([
      "  take the oldest cell",
      "  take the cell with lowest f",
    ]);
    const third = await picture(page);
    await page.keyboard.press("End");
    await eventually(() => counts(page)).toEqual(["111", "14", "14", "24", "14", "14"]);
    expect(await picture(page)).not.toBe(third);
    await page.getByRole("slider").fill("3");
    await eventually(() => picture(page)).toBe(third);
    await expectAllInView(page);
    await expectAccessible(page);

    const [from, to] = [await pointOf(page, 4, 16), await pointOf(page, 4, 9)];
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y);
    await eventually(async () => (await counts(page)).slice(3)).toEqual(["3", "3", "3"]);
    await page.mouse.up();
    await page.getByLabel("Method").first().selectOption("dfs");
    await button(page, "Share").click();
    const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
    await page.keyboard.press("Escape");
    await page.getByRole("combobox", { name: "Scene" }).selectOption("pocket");
    await page.getByText("walks into the pocket").waitFor();
    await page.goBack();
    await page.reload();
    const moved = [4 * COLUMNS + 9, 4 * COLUMNS + 9];
    await eventually(() => cellsOf(page, "ghost")).toEqual(moved);
    await button(page, "Reset the scene").click();
    await page.getByText("like a ripple").waitFor();
    await paste(page, `Look: ${link}`);
    await page.waitForURL(/search\/my-/);
    await eventually(() => cellsOf(page, "ghost")).toEqual(moved);
    expect(await page.getByLabel("Method").first().inputValue()).toBe("dfs");
  });

  test("opens a file, is edited by keyboard, explains a ghost that is cut off, and is in a backup", async () => {
    const page = await open("/search/ties");
    await openFile(page, "mine.txt", "******\r\n*@  $*\r\n******\r\n");
    await eventually(() => cellsOf(page, "ghost")).toEqual([10, 10]);
    await page.getByRole("application").first().focus();
    for (const key of ["Delete", "Shift+ArrowRight", "ArrowRight", "Enter"]) await page.keyboard.press(key);
    await eventually(() => announced(page)).toContain("No path: walls cut off row 2, column 5");
    expect(await cellsOf(page, "pacman")).toEqual([8, 8]);
    await page.getByRole("radio", { name: "All ghosts" }).check();
    await page.getByText("There is no route").first().waitFor();

    const address = page.url();
    await page.evaluate(() => location.assign("#/recent"));
    const backup = await savedFile(page, "Back up everything");
    await page.goto(address);
    await button(page, "Remove the scene").click();
    await page.getByText("like a ripple").waitFor();
    await openFile(page, "backup.json", backup);
    await page.getByText("The backup is restored.").waitFor();
    await page.getByRole("combobox", { name: "Scene" }).selectOption("Yours: mine.txt");
    await eventually(() => cellsOf(page, "pacman")).toEqual([8]);
  });

  test("on a phone at night, proves par and takes a drag by touch", async () => {
    const page = await open("/search/lure", {
      ...PHONE,
      viewport: { width: 390, height: 664 },
      colorScheme: "dark",
    });
    await eventually(() => counts(page)).toEqual(["90", "90", "21"]);
    await page.locator("[aria-busy=false]").waitFor();
    await page.keyboard.press("End");
    await eventually(() => announced(page)).toContain("par is 72 moves. Nearest-first took 18 more");
    await expectAccessible(page);

    const touch = await page.context().newCDPSession(page);
    await touch.send("Input.dispatchTouchEvent", {
      type: "touchStart",
      touchPoints: [await pointOf(page, 8, 11)],
    });
    await touch.send("Input.dispatchTouchEvent", {
      type: "touchMove",
      touchPoints: [await pointOf(page, 9, 13)],
    });
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await eventually(() => cellsOf(page, "pacman")).toEqual([9 * COLUMNS + 13]);
    await page.getByText("The route meets the bound").first().waitFor();

    await page.getByRole("radio", { name: "One ghost" }).check();
    await page.locator(".search-code").first().waitFor();
    const misfits = await page
      .locator("a, button, input, select")
      .evaluateAll((controls) =>
        controls
          .map((control) => control.getBoundingClientRect().toJSON())
          .filter(({ width, height, right }) => width > 0 && (Math.min(width, height) < 43.5 || right > 390)),
      );
    expect(misfits).toEqual([]);
  });
});
