// What the tests of Stones and Pacman share.
import { unwrap } from "../../src/core/problem.ts";
import { readGame } from "../../src/games/catalogue.ts";
import { solveLevel } from "../../src/games/solve.ts";
import { eventually, stat } from "./support.ts";

/** Par is 5: left once, then right four times. Pacman starts on cell 9. */
export const CORRIDOR = "*******\n*$@  $*\n*******\n";

export const pacmanFile = (moves) =>
  JSON.stringify({ game: "pacman", version: 1, map: CORRIDOR.trim().split("\n"), moves });

export const bestMoves = (text) => solveLevel(unwrap(readGame(text))).moves;

export const ARROWS = { U: "ArrowUp", D: "ArrowDown", L: "ArrowLeft", R: "ArrowRight" };

export async function press(page, keys) {
  for (const key of keys) await page.keyboard.press(key);
}

export const expectStat = (page, label, value) => eventually(() => stat(page, label)).toBe(String(value));

export const resultText = (page) => page.getByRole("region", { name: "Result" }).innerText();
export const starsShown = (page) => page.locator(".result .stars").getAttribute("aria-label");

export function paste(page, text) {
  return page.evaluate((pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", pasted);
    document.activeElement.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);
}

export async function drop(page, name, text) {
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([file.text], file.name));
      return transfer;
    },
    { name, text },
  );
  await page.dispatchEvent("main", "drop", { dataTransfer });
}

/** A walled room with a ghost on each cell that `hasGhost` picks. Pacman starts at its top left. */
export function room(side, hasGhost) {
  const symbol = (row, column) => {
    if (row % (side - 1) === 0 || column % (side - 1) === 0) return "*";
    if (row === 1 && column === 1) return "@";
    return hasGhost(row, column) ? "$" : " ";
  };
  const indexes = [...Array(side).keys()];
  return indexes.map((row) => indexes.map((column) => symbol(row, column)).join("")).join("\n");
}

/** Goes to another screen without loading the page again. */
export const visit = (page, path) => page.goto(new URL(`#${path}`, page.url()).href);

/** Opens the first recent game whose card has these words. */
export async function reopen(page, words) {
  await visit(page, "/recent");
  await page.getByRole("button", { name: words }).first().click();
  await page.locator(".game").waitFor();
}

export async function secondTab(page) {
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  await tab.locator("h1").waitFor();
  return tab;
}
