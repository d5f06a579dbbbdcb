import { button, choose, savedFile } from "./support.ts";

export const field = (scope, name) => scope.getByRole("textbox", { name, exact: true });
export const stillNeeded = (page) => page.locator(".check-unmet").allTextContents();
export const savedMap = async (page) => (await savedFile(page)).trimEnd().split("\n");

/** Where a cell, given as `[row, column]` from 0, is on the screen. */
export function pointOf(page, [row, column]) {
  return page.locator(".board-world").evaluate(
    (world, [row, column]) => {
      const { left, top } = world.getBoundingClientRect();
      const size = Number.parseFloat(getComputedStyle(world).getPropertyValue("--cell"));
      return { x: left + (column + 0.5) * size, y: top + (row + 0.5) * size };
    },
    [row, column],
  );
}

/** One stroke of the mouse through the cells; a click, if there is one. */
export async function drag(page, ...cells) {
  for (const [index, cell] of cells.entries()) {
    const { x, y } = await pointOf(page, cell);
    await page.mouse.move(x, y);
    if (index === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

export async function place(page, tool, ...cells) {
  await choose(page, tool);
  for (const cell of cells) await drag(page, cell);
}

export async function enter(page, name, text) {
  await field(page, name).fill(text);
  await field(page, name).press("Enter");
}

export async function startNew(page, kind) {
  await button(page, "New").click();
  await button(page, kind).click();
}

export async function listedLevels(page) {
  await button(page, "My levels").click();
  await page.locator(".my-levels").waitFor();
  const names = await page.locator(".my-levels strong").allTextContents();
  await page.keyboard.press("Escape");
  return names;
}
