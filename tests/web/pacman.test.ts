import { expect, test } from "vitest";
import { BUILT_IN_MAPS } from "../../src/games/pacman/built-in.ts";
import {
  ARROWS,
  bestMoves,
  CORRIDOR,
  expectStat,
  paste,
  press,
  resultText,
  room,
  starsShown,
} from "./playing.ts";
import { announced, button, cellsOf, describeInBrowser, eventually, PHONE } from "./support.ts";

describeInBrowser("Pacman", ({ open }) => {
  async function openCorridor(options) {
    const page = await open("/pacman", options);
    await paste(page, CORRIDOR);
    await expectStat(page, "Par", 5);
    return page;
  }

  test("is one click from home, and is won at par with the arrow keys", async () => {
    const page = await open("/");
    await page.locator(".home-game", { hasText: "Pacman" }).click();
    const best = bestMoves(BUILT_IN_MAPS[0].text);
    await expectStat(page, "Par", best.length);
    await press(
      page,
      [...best].map((move) => ARROWS[move]),
    );
    expect(await resultText(page)).toContain(`${best.length} moves: par`);
    expect(await starsShown(page)).toBe("3 of 3 stars");
    expect(await announced(page)).toContain("No ghost is left!");
  });

  test("leaves only S, P and E of the menu after the win", async () => {
    const page = await openCorridor();
    await press(page, "RRRLLLLr");
    expect(await resultText(page)).toContain("7 moves: 2 over par (5).");
    await expectStat(page, "Moves", 7);
    expect(await page.getByRole("button", { name: /^Move / }).count()).toBe(0);
    for (const name of ["Start new game", "Print Map", "End game"])
      expect(await button(page, name).count()).toBe(1);
  });

  test("says that a move is blocked, and does not count it", async () => {
    const page = await openCorridor();
    await press(page, "u");
    await eventually(() => announced(page)).toBe("The way up is blocked.");
    await press(page, "l");
    await eventually(() => announced(page)).toBe(
      "Ghost touched. At row 2, column 2. Open: right. Moves: 1. Ghosts left: 1.",
    );
  });

  test("undoes, redoes and restarts", async () => {
    const page = await openCorridor();
    await press(page, "lrr");
    expect(await cellsOf(page, "de-ghost")).toEqual([8]);
    await press(page, ["z", "Control+z"]);
    expect(await cellsOf(page, "pacman")).toEqual([8]);
    await button(page, "Redo").click();
    await expectStat(page, "Moves", 2);
    await button(page, "Restart").click();
    expect(await cellsOf(page, "ghost")).toEqual([8, 12]);
  });

  test("gives one move as a hint, at the cost of the third star even after a reload", async () => {
    const page = await openCorridor();
    await press(page, "h");
    await eventually(() => announced(page)).toBe("Hint: go left.");
    await page.reload();
    await expectStat(page, "Par", 5);
    await press(page, "lrrrr");
    expect(await starsShown(page)).toBe("2 of 3 stars");
    await button(page, "Play again").click();
    await press(page, "lrrrr");
    expect(await starsShown(page)).toBe("3 of 3 stars");
  });

  test("shows the solution without touching the game", async () => {
    const page = await openCorridor({ reducedMotion: "no-preference" });
    await press(page, "r");
    await button(page, "Watch the solution").click();
    await eventually(() => cellsOf(page, "pacman")).toEqual([12]);
    await press(page, ["Escape"]);
    await eventually(() => cellsOf(page, "pacman")).toEqual([10]);
  });

  test("prints the map and the positions, ready to copy", async () => {
    const page = await openCorridor({ permissions: ["clipboard-read", "clipboard-write"] });
    await press(page, "lrp");
    expect(await page.getByLabel("Positions").inputValue()).toBe(
      "@ at row 2, column 3\n$ at row 2, column 6",
    );
    await button(page, "Copy the map").click();
    await eventually(() => page.evaluate(() => navigator.clipboard.readText())).toBe(
      "*******\n*#@  $*\n*******\n",
    );
  });

  test("starts a built-in map on S, and keys typed into its field move nothing", async () => {
    const page = await openCorridor();
    await press(page, "s");
    await page.getByLabel("Your own map").pressSequentially("*lr*");
    await button(page, "Play your map").click();
    expect(await page.getByRole("alert").textContent()).toMatch(/^Line 1, column 2/);
    await expectStat(page, "Moves", 0);
    await page.getByRole("button", { name: /^Rings/ }).click();
    await expectStat(page, "Par", bestMoves(BUILT_IN_MAPS[1].text).length);
    expect(await page.getByRole("dialog").count()).toBe(0);
  });

  test("E ends a game in progress, and says where it has gone", async () => {
    const page = await openCorridor();
    await press(page, "re");
    await page.getByText("Your last game is in Recent games.").waitFor();
    await eventually(() => page.title()).toBe("Trovekit");
    await page.goBack();
    await expectStat(page, "Moves", 0);
  });

  test("leaves the browser's shortcuts alone", async () => {
    const page = await openCorridor();
    const swallowed = await page.evaluate(() =>
      [
        { key: "r", ctrlKey: true },
        { key: "l", metaKey: true },
        { key: "ArrowLeft", altKey: true },
        { key: "r" },
      ].map(
        (keys) =>
          !document.body.dispatchEvent(
            new KeyboardEvent("keydown", { ...keys, bubbles: true, cancelable: true }),
          ),
      ),
    );
    expect(swallowed).toEqual([false, false, false, true]);
    await expectStat(page, "Moves", 1);
  });

  test("moves by a swipe and by the on-screen buttons", async () => {
    const page = await openCorridor(PHONE);
    const touch = await page.context().newCDPSession(page);
    await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: 200, y: 300 }] });
    await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x: 140, y: 305 }] });
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await eventually(() => cellsOf(page, "pacman")).toEqual([8]);
    await button(page, "Move Right").tap();
    await eventually(() => cellsOf(page, "pacman")).toEqual([9]);
  });

  test("follows the player across a 200 × 200 map, and draws only what is near", async () => {
    const page = await open("/pacman");
    await paste(
      page,
      room(200, (row, column) => row === 198 && column === 198),
    );
    await expectStat(page, "Par", 394);
    await press(page, "rd".repeat(45));
    const [frame, pacman] = await Promise.all(
      [".board-frame", ".sprite-pacman"].map((selector) => page.locator(selector).boundingBox()),
    );
    expect(Math.abs(pacman.x - frame.x - frame.width / 2)).toBeLessThan(40);
    expect(Math.abs(pacman.y - frame.y - frame.height / 2)).toBeLessThan(40);
    expect(await cellsOf(page, "ghost")).toEqual([]);
  });

  test("says why a map has no par", async () => {
    const page = await open("/pacman");
    await paste(page, "*****\n*@*$*\n*****");
    await page.getByText("The map cannot be won: the ghost at row 2, column 4 cannot be reached.").waitFor();
    expect(await button(page, "Watch the solution").isDisabled()).toBe(true);
  });
});
