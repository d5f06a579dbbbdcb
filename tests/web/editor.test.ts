import { expect, test } from "vitest";
import {
  drag,
  enter,
  field,
  listedLevels,
  place,
  pointOf,
  savedMap,
  startNew,
  stillNeeded,
} from "./editor-support.ts";
import { runToEnd } from "./hunting.ts";
import { press } from "./playing.ts";
import { openAfresh, savedText } from "./shortcuts.ts";
import {
  announced,
  button,
  cellsOf,
  choose,
  describeInBrowser,
  dialog,
  eventually,
  expectAccessible,
  expectAllInView,
  PHONE,
  stat,
} from "./support.ts";

describeInBrowser("drawing in the editor", ({ open }) => {
  test("a map is drawn, shared, opened with nothing stored and won", async () => {
    const page = await open("/editor");
    await drag(page, [0, 3], [2, 3]);
    await place(page, "Ghost", [3, 1], [3, 2], [3, 4], [2, 4], [1, 4]);
    await eventually(() => stillNeeded(page)).toEqual(["It has 5 ghosts, not 6 to 8."]);
    await drag(page, [1, 5]);
    await page.getByRole("heading", { name: "A regulation map" }).waitFor();
    await eventually(() => stat(page, "Par")).toBe("8");
    await button(page, "Share").click();
    const link = await field(page, "Link").inputValue();

    const friend = await openAfresh(page, new URL(link).hash.slice(1));
    await eventually(() => cellsOf(friend, "ghost")).toEqual([16, 17, 28, 37, 38, 40]);
    // The step to the left runs into the drawn wall, and so does not count.
    await press(
      friend,
      ["Down", "Down", "Right", "Right", "Right", "Up", "Left", "Up", "Right"].map((way) => `Arrow${way}`),
    );
    await eventually(() => announced(friend)).toContain("8 moves: par, the fewest possible!");
  });

  test("a cut-off ghost is marked while the stroke is still going on, and undo frees it", async () => {
    const page = await open("/editor");
    await place(page, "Ghost", [10, 10]);
    await place(page, "Wall", [9, 10]);
    const { x, y } = await pointOf(page, [10, 9]);
    await page.mouse.move(x, y);
    await page.mouse.down();
    await eventually(() => stillNeeded(page)).toContain("The ghost at row 11, column 11 cannot be reached.");
    expect(await page.locator(".piece.unreachable").getAttribute("data-cell")).toBe("130");
    await page.mouse.up();
    await eventually(() => stat(page, "Par")).toBe("–");
    await press(page, ["Control+z"]);
    await eventually(() => stat(page, "Par")).toBe("18");
    await button(page, "Redo").click();
    await eventually(() => page.locator(".mark-warning").count()).toBe(1);
  });

  test("the keyboard alone draws, carries and erases, and typing a name draws nothing", async () => {
    const page = await open("/editor");
    await page.getByRole("application").focus();
    await press(page, ["ArrowDown", "ArrowDown", "ArrowRight"]);
    await page.keyboard.down("Shift");
    await press(page, ["ArrowRight", "ArrowRight"]);
    await page.keyboard.up("Shift");
    await press(page, ["Delete", "2", "ArrowRight", "Enter"]);
    await eventually(() => announced(page)).toBe("row 3, column 5: ghost");
    await press(page, ["Shift+ArrowUp"]);
    await field(page, "Name").pressSequentially("zp1");
    expect((await savedMap(page)).slice(1, 3)).toEqual(["*@  $      *", "***        *"]);
  });

  test("a finger draws a line, also when zoomed in", async () => {
    const page = await open("/editor", PHONE);
    await enter(page, "Columns", "20");
    await button(page, "Zoom in").tap();
    await page.locator(".minimap").waitFor();
    const touch = await page.context().newCDPSession(page);
    await touch.send("Input.dispatchTouchEvent", {
      type: "touchStart",
      touchPoints: [await pointOf(page, [4, 2])],
    });
    await touch.send("Input.dispatchTouchEvent", {
      type: "touchMove",
      touchPoints: [await pointOf(page, [4, 6])],
    });
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    expect((await savedMap(page))[4]).toBe("* *****            *");
  });

  test("a wrong size gets its message, and what shrinking cuts off comes back after a reload", async () => {
    const page = await open("/editor");
    await place(page, "Ghost", [10, 10]);
    await enter(page, "Rows", "201");
    expect(await page.getByRole("alert").textContent()).toBe("Enter a whole number from 3 to 200.");
    await enter(page, "Rows", "11");
    await eventually(() => cellsOf(page, "ghost")).toEqual([]);
    await page.reload();
    await button(page, "More rows").click();
    await eventually(() => cellsOf(page, "ghost")).toEqual([130]);
  });

  test("Play and back keeps the map, the undo history and the game on Pacman's own screen", async () => {
    const page = await open("/pacman");
    await eventually(() => cellsOf(page, "ghost")).not.toEqual([]);
    const ownGhosts = await cellsOf(page, "ghost");
    await page.goto(page.url().replace("/pacman", "/editor"));
    await place(page, "Ghost", [1, 2], [5, 5]);
    await button(page, "Play").click();
    await page.getByRole("heading", { name: "Untitled map" }).waitFor();
    await press(page, ["ArrowRight"]);
    await eventually(() => cellsOf(page, "de-ghost")).toEqual([14]);
    await page.getByRole("link", { name: "Back to the editor" }).click();
    await button(page, "My levels").waitFor();
    await button(page, "Undo").click();
    await eventually(() => cellsOf(page, "ghost")).toEqual([14]);
    await page.goto(page.url().replace("/editor", "/pacman"));
    await eventually(() => cellsOf(page, "ghost")).toEqual(ownGhosts);
  });

  test("a hunt is drawn, given its rules, saved and run", async () => {
    const page = await open("/editor");
    await startNew(page, "Hunt field");
    await place(page, "Robot", [0, 0]);
    await place(page, "Square", [0, 2], [0, 9]);
    await place(page, "Circle", [0, 4]);
    await place(page, "Trap", [0, 6]);
    await page.getByRole("button", { name: /^Rules/ }).click();
    await choose(page, "Level 3");
    const [scores, wishlist] = ["Scores", "Wishlist"].map((name) => page.getByRole("group", { name }));
    await field(wishlist, "Triangle").fill("0");
    await field(wishlist, "Square").fill("7");
    await field(scores, "Circle").fill("abc");
    await enter(page, "Minutes", "0");
    await eventually(() => page.getByRole("alert").allTextContents()).toEqual([
      "The time limit must be from 1 second to 60 minutes.",
      "Enter a whole number, such as 50 or -10.",
      "You placed 2 squares but asked for 7.",
    ]);
    await expectAccessible(page);
    await field(wishlist, "Square").fill("1");
    await field(scores, "Circle").fill("-5");
    await enter(page, "Seconds", "20");
    await eventually(() => stat(page, "Par")).toBe("4");
    expect(JSON.parse(await savedText(page))).toMatchObject({
      level: 3,
      seconds: 20,
      map: expect.arrayContaining(["R.s.c.x..s.............."]),
      scores: { square: 50, circle: -5, triangle: 100 },
      wishlist: { square: 1, circle: 1, triangle: 0 },
    });
    await button(page, "Play").click();
    await runToEnd(page);
    await dialog(page, "Sort By").waitFor();
    expect(await stat(page, "Score")).toBe("45");
    await press(page, ["Escape"]);
    await page.getByRole("link", { name: "Back to the editor" }).click();
    await button(page, "Undo").click();
    await page.getByText("Level 1 · 1:00").waitFor();
    expect(await page.evaluate(() => localStorage.getItem("trovekit:hunt-3"))).toBeNull();
  });

  test("a draft that is no level says why it cannot be played, and survives a reload in the list", async () => {
    const page = await open("/editor");
    await place(page, "Ghost", [4, 4]);
    await place(page, "Eraser", [1, 1]);
    await field(page, "Name").fill("<b>Mine</b>");
    await button(page, "Play").click();
    expect(await dialog(page, "Not ready to play").textContent()).toContain("The map has no @ for Pacman.");
    await press(page, ["Escape"]);
    await startNew(page, "Hunt field");
    await place(page, "Circle", [1, 1]);
    await page.reload();
    await eventually(() => cellsOf(page, "circle")).toEqual([25]);
    expect(await listedLevels(page)).toEqual(["Untitled hunt", "<b>Mine</b>"]);
    await button(page, "My levels").click();
    await page.getByRole("button", { name: /^<b>Mine/ }).click();
    await eventually(() => cellsOf(page, "ghost")).toEqual([52]);
  });

  test.each([
    ["light", {}, [/^Rules/, "New", "Help"]],
    ["dark", { ...PHONE, colorScheme: "dark" }, ["My levels", "Play"]],
  ])("the screen fits, and it and its dialogs pass axe, in the %s theme", async (_, device, openers) => {
    const page = await open("/editor", device);
    await place(page, "Ghost", [4, 4]);
    await expectAllInView(page);
    await startNew(page, "Hunt field");
    await place(page, "Robot", [1, 1]);
    await expectAllInView(page);
    await expectAccessible(page);
    for (const name of openers) {
      await page.getByRole("button", { name }).click();
      await page.getByRole("dialog").waitFor();
      await expectAccessible(page);
      await press(page, ["Escape"]);
    }
  });
});
