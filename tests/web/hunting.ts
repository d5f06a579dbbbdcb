// What the tests of the robot hunt share.
import { button, choose, dialog, openFile } from "./support.ts";

/** Nearest takes the circle first and needs 15 steps; par is 12. The robot starts on cell 3. */
export const LURE = ["s..R.c...t"];

export const huntFile = (map, more) =>
  JSON.stringify({ game: "hunt", version: 1, level: 1, seconds: 10, map, ...more });

/** A page on which this hunt has been opened from a file. */
export async function withHunt(open, map, more = {}, options = {}) {
  const page = await open(`/hunt/${more.level ?? 1}`, options);
  await openFile(page, "hunt.json", huntFile(map, more));
  await page.getByRole("timer").waitFor();
  return page;
}

/** From now on time passes only through `page.clock.runFor`. */
export async function stopTime(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
}

export const timer = (page) => page.getByRole("timer").textContent();
export const guidance = (page) => page.locator(".hunt-guidance").textContent();

/** The texts in the list of this name. */
export const listed = (page, name) =>
  page.getByRole("list", { name, exact: true }).getByRole("listitem").allTextContents();

export async function runToEnd(page) {
  await button(page, "Start").click();
  await skipToEnd(page);
}

/** A short hunt may be over before the button can be pressed. */
export async function skipToEnd(page) {
  await page.getByRole("timer").waitFor();
  const result = page.getByRole("region", { name: "Result" });
  await button(page, "Skip to the end").or(result).waitFor();
  await page.evaluate(() => document.querySelector('[aria-label="Skip to the end"]')?.click());
  await result.waitFor();
}

/** Fills a window's fields by their labels, and presses Enter. */
export async function answer(page, title, values = {}) {
  const window = dialog(page, title);
  for (const [label, value] of Object.entries(values)) await window.getByLabel(label).fill(String(value));
  await window.getByRole("textbox").first().press("Enter");
}

/** The message at a field of the open window. */
export const errorAt = (page, label) =>
  page
    .locator(".field", { has: page.getByLabel(label) })
    .getByRole("alert")
    .textContent();

/** The middle of a cell, in the page. */
export async function pointAt(page, cell, columns = 24) {
  const { x, y, width } = await page.locator(".board-world").first().boundingBox();
  const size = width / columns;
  return [x + ((cell % columns) + 0.5) * size, y + (Math.floor(cell / columns) + 0.5) * size];
}

export const clickCell = async (page, cell) => page.mouse.click(...(await pointAt(page, cell)));

export async function startPlacing(page, treasures) {
  await button(page, "Start").click();
  await answer(page, "Score Assignment");
  await answer(page, "Treasure", { "Number of treasures": treasures });
}

/** Sets out `[type, cell]` pairs and a robot on cell 0, and goes on to the next window. */
export async function setOut(page, treasures) {
  await startPlacing(page, treasures.length);
  for (const [type, cell] of treasures) {
    await choose(page, type);
    await clickCell(page, cell);
  }
  await button(page, "Next").click();
  await answer(page, "Robot");
  await clickCell(page, 0);
  await button(page, "Next").click();
}
