import { expect, test } from "vitest";
import { unwrap } from "../../src/core/problem.ts";
import { levelText } from "../../src/games/catalogue.ts";
import { generateLevel } from "../../src/games/generate.ts";
import { solveLevel } from "../../src/games/solve.ts";
import { enter, field, listedLevels, place } from "./editor-support.ts";
import { ARROWS } from "./playing.ts";
import {
  button,
  cellsOf,
  choose,
  DESKTOP,
  describeInBrowser,
  eventually,
  expectAccessible,
  expectAllInView,
  PHONE,
  savedFile,
  stat,
} from "./support.ts";

const whenMade = (page) => page.locator('.generator-preview[aria-busy="false"]').waitFor();

describeInBrowser("the generator", ({ open }) => {
  test("gives the engine's level for each game's choices, also after a reload", async () => {
    const page = await open("/generate");
    await field(page, "Seed").fill("class-1");
    await choose(page, "Cave");
    await choose(page, "Hard");
    await enter(page, "Columns", "16");
    await button(page, "More rows").click();
    await enter(page, "Ghosts", "9");
    await eventually(() => stat(page, "Difficulty")).toBe("Hard");
    await page.reload();
    await whenMade(page);
    const both = { seed: "class-1", difficulty: "hard" };
    const map = generateLevel({ ...both, game: "pacman", style: "cave", rows: 13, columns: 16, ghosts: 9 });
    expect(await savedFile(page)).toBe(levelText(unwrap(map)));

    await choose(page, "Robot hunt");
    await choose(page, "Level 3");
    await enter(page, "Treasures", "6");
    await enter(page, "Robots", "2");
    await whenMade(page);
    const hunt = generateLevel({ ...both, game: "hunt", level: 3, treasures: 6, robots: 2 });
    expect(await savedFile(page)).toBe(levelText(unwrap(hunt)));
  });

  test("is one click from home, and a win leads on to another level", async () => {
    const page = await open("/");
    await page.getByRole("link", { name: "Generate a level" }).click();
    await field(page, "Seed").fill("fresh");
    await whenMade(page);
    await button(page, "Play").click();
    await page.getByRole("heading", { name: "Maze fresh" }).waitFor();
    const saved = unwrap(generateLevel({ game: "pacman", seed: "fresh" }));
    for (const move of solveLevel(saved).moves) await page.keyboard.press(ARROWS[move]);
    await button(page, "Another level").click();
    await eventually(() => cellsOf(page, "ghost")).not.toEqual([]);
    expect(await cellsOf(page, "ghost")).not.toEqual(saved.level.ghosts);
  });

  test("a level that arrives does not disturb the typing of a number", async () => {
    const page = await open("/generate");
    await eventually(() => cellsOf(page, "ghost")).not.toEqual([]);
    await field(page, "Ghosts").selectText();
    for (const digit of "20") {
      // Other seeds pick other numbers of ghosts. A click by script leaves the focus in the field.
      const { length } = await cellsOf(page, "ghost");
      while ((await cellsOf(page, "ghost")).length === length) {
        await button(page, "Another").dispatchEvent("click");
        await whenMade(page);
      }
      await page.keyboard.type(digit);
    }
    expect(await field(page, "Ghosts").inputValue()).toBe("20");
  });

  test("refuses an impossible request with the reason", async () => {
    const page = await open("/generate");
    await enter(page, "Ghosts", "100");
    expect(await page.getByRole("alert").textContent()).toBe(
      "A 12 × 12 map has room for 99 ghosts, not 100.",
    );
    expect(await field(page, "Ghosts").getAttribute("aria-invalid")).toBe("true");
    await enter(page, "Ghosts", "2");
    await choose(page, "Hard");
    await page.getByRole("alert").getByText("With fewer than 3 ghosts").waitFor();
    await expectAllInView(page);
    await expectAccessible(page);
  });

  test("hands a level to the editor without losing the draft", async () => {
    const page = await open("/editor");
    await place(page, "Ghost", [4, 4]);
    await page.getByRole("link", { name: "Generate" }).click();
    await field(page, "Seed").fill("keep");
    await whenMade(page);
    await button(page, "Edit").click();
    expect(await listedLevels(page)).toEqual(["Maze keep", "Untitled map"]);
    expect(await savedFile(page)).toBe(levelText(unwrap(generateLevel({ game: "pacman", seed: "keep" }))));
  });

  test.each([
    ["dark", DESKTOP],
    ["light", PHONE],
  ])("fits the screen and passes axe, in the %s theme", async (colorScheme, device) => {
    const page = await open("/generate", { ...device, colorScheme });
    for (const game of ["Pacman", "Robot hunt"]) {
      await choose(page, game);
      await whenMade(page);
      await expectAllInView(page);
    }
    await expectAccessible(page);
    await button(page, "Help").click();
    await expectAccessible(page);
  });
});
