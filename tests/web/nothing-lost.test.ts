import { expect, test } from "vitest";
import { solveLevel } from "../../src/games/solve.ts";
import { dailyPuzzle } from "../../src/web/levels/daily-puzzle.ts";
import { drag, enter, listedLevels, place, startNew } from "./editor-support.ts";
import { answer, clickCell, huntFile, LURE, startPlacing, timer } from "./hunting.ts";
import { linkTo } from "./links.ts";
import { CORRIDOR, drop, expectStat, pacmanFile, press, reopen, secondTab, visit } from "./playing.ts";
import { openAfresh, pressAll, savedText } from "./shortcuts.ts";
import {
  button,
  cellsOf,
  describeInBrowser,
  dialog,
  eventually,
  expectAccessible,
  savedFile,
} from "./support.ts";

const storedNames = (page) => page.evaluate(() => Object.keys(localStorage));
const heading = (page, name) => page.getByRole("heading", { name }).waitFor();

async function selectLevel(page, number) {
  await button(page, "Level Select").click();
  await button(dialog(page, "Level Select"), `Level ${number}`).click();
  await page.getByText(`Level ${number}:`).first().waitFor();
}

function fillStorage() {
  for (let size = 2 ** 22, count = 0; size >= 1; count++) {
    try {
      localStorage.setItem(`other-${count}`, "x".repeat(size));
    } catch {
      size /= 2;
    }
  }
}

describeInBrowser("a game in progress", ({ open }) => {
  test("outlasts a backup whose mark is damaged, which is refused for that", async () => {
    const page = await open("/pacman");
    await press(page, "r");
    await drop(page, "backup.json", '{"trovekit": "Backup", "version": 1, "stores": {}}');
    await page.getByText('"trovekit" must be').waitFor();
    await expectStat(page, "Moves", 1);
  });

  test("that is too long for the list is offered back, and its dismissed warnings stay away", async () => {
    const page = await open("/pacman");
    await drop(page, "bot.json", pacmanFile("RL".repeat(126_000)));
    await button(page, "Dismiss the warnings").click();
    await press(page, ["s", "Enter"]);
    await expectStat(page, "Moves", 0);
    await button(page, "Bring it back").click();
    await page.reload();
    await expectStat(page, "Moves", "252,000");
    expect(await button(page, "Dismiss the warnings").count()).toBe(0);
  });

  test("comes back after a new game, a typed map, two files, playing on and a restart", async () => {
    const page = await open("/pacman");
    await pressAll(page, "rl".repeat(15));
    await press(page, ["s", "Enter"]);
    await expectStat(page, "Moves", 0);
    await press(page, "rlrs");
    await page.getByLabel("Your own map").fill(CORRIDOR);
    await button(page, "Play your map").click();
    await expectStat(page, "Par", 5);
    await drop(page, "a.json", pacmanFile("RR"));
    await expectStat(page, "Moves", 2);
    await press(page, "ll");
    await drop(page, "b.json", pacmanFile("L"));
    await expectStat(page, "Moves", 1);
    await page.reload();
    await page.getByRole("link", { name: "Recent games" }).click();
    await eventually(() => page.locator(".recent-games :is(strong, b)").allTextContents()).toEqual([
      "b.json",
      "1 move",
      "a.json",
      "4 moves",
      "Pasted map",
      "0 moves",
      "Courtyard",
      "3 moves",
      "Courtyard",
      "30 moves",
    ]);
    await expectAccessible(page);
    await reopen(page, "30 moves");
    await expectStat(page, "Moves", 30);
    await button(page, "Restart").click();
    await page.reload();
    await expectStat(page, "Moves", 0);
    await press(page, "yy");
    await expectStat(page, "Moves", 2);
    await reopen(page, "b.json");
    await expectStat(page, "Moves", 1);
    await page.reload();
    await page.getByRole("region", { name: "Warnings" }).waitFor();

    await visit(page, "/stones");
    await button(page, "Start").click();
    await press(page, [..."rlrlrlr", "s", "Enter"]);
    await expectStat(page, "Moves", 0);
    await visit(page, "/");
    await page.getByRole("link", { name: "Recent games" }).click();
    await page.getByRole("button", { name: "Combination 6 7 moves" }).click();
    await expectStat(page, "Moves", 7);
  });

  test("stays when it is a hunt's set-up: by Level Select, from the editor, and beside another tab", async () => {
    const page = await open("/hunt/2");
    await startPlacing(page, 3);
    await clickCell(page, 30);
    const expectSetUp = () => eventually(() => cellsOf(page, "square")).toEqual([30]);
    for (const number of [1, 2, 2]) await selectLevel(page, number);
    await expectSetUp();

    await visit(page, "/editor");
    await heading(page, "Editor");
    await drop(page, "lure.json", huntFile(LURE));
    await expectStat(page, "Par", 12);
    await button(page, "Play").click();
    await button(page, "Change set-up").click();
    await answer(page, "Score Assignment", { Square: 9 });
    await page.getByText("This changes a copy of “lure”").waitFor();
    await page.keyboard.press("Escape");
    await selectLevel(page, 2);
    await expectSetUp();

    const other = await secondTab(page);
    await drop(other, "a.json", huntFile(LURE, { level: 2, wishlist: { square: 1 }, moves: ["R"] }));
    await button(other, "Carry on").waitFor();
    await page.reload();
    await expectSetUp();
    await reopen(page, "Level 1 Set-up, 3 treasures");
    await heading(page, "Robot hunt");
    expect(await page.evaluate(() => localStorage.getItem("trovekit:hunt-1"))).toContain(
      '"scores.square":"9"',
    );
    await reopen(page, "Ran 1 step");
    await eventually(() => timer(page)).toMatch(/^0:/);
  });

  test("of the daily puzzle outlasts midnight, and its result outlasts End game", async () => {
    const page = await open("/nowhere", { timezoneId: "UTC" });
    await page.clock.setFixedTime(new Date("2027-03-08T23:59Z"));
    await visit(page, "/daily");
    await expectStat(page, "Moves", 0);
    const route = solveLevel(dailyPuzzle("2027-03-08")).moves;
    await press(page, route.slice(0, 4));
    await page.clock.setFixedTime(new Date("2027-03-09T00:01Z"));
    await page.reload();
    await expectStat(page, "Moves", 4);
    await visit(page, "/nowhere");
    await heading(page, "Off the map");
    await visit(page, "/daily");
    await expectStat(page, "Moves", 0);
    await reopen(page, "Monday 8 March");
    await expectStat(page, "Moves", 4);
    await pressAll(page, route.slice(4));
    await press(page, "e");
    await eventually(() => page.title()).toBe("Trovekit");
    await reopen(page, "Monday 8 March Won");
    await eventually(() => page.getByLabel("Your result").inputValue()).toContain("2027-03-08 ★★★");
  });

  test("from a link is never mistaken for the receiver's, and can be brought back", async () => {
    const page = await open(`/s/${linkTo(pacmanFile("RR"))}`);
    await button(page, "Back to the game").click();
    await button(page, "Restart").click();
    await press(page, "lr");
    await page.reload();
    await button(page, "Back to the shared game").click();
    await heading(page, "Replay");
    expect(JSON.parse(await savedText(page)).moves).toBe("RR");
  });

  test("and a level stay with their tab, and neither tab overwrites the other", async () => {
    const first = await open("/pacman");
    const second = await secondTab(first);
    await press(first, "rlr");
    await press(second, "r");
    for (const [page, moves] of [
      [first, 3],
      [second, 1],
      [first, 3],
    ]) {
      await page.reload();
      await expectStat(page, "Moves", moves);
    }

    const tabs = [first, second];
    for (const page of tabs) await visit(page, "/editor");
    for (const page of tabs) await startNew(page, "Pacman map");
    await place(first, "Ghost", [2, 2]);
    await place(second, "Ghost", [3, 3]);
    for (const page of tabs) await page.reload();
    await eventually(() => cellsOf(first, "ghost")).toEqual([26]);
    await eventually(() => cellsOf(second, "ghost")).toEqual([39]);
    await button(first, "My levels").click();
    await place(second, "Ghost", [4, 4]);
    await eventually(() => first.locator(".my-levels li").count()).toBe(2);
    await first.locator(".my-levels li:not([aria-current]) > button").click();
    await eventually(() => cellsOf(first, "ghost")).toEqual([39, 52]);
  });

  test("that found no room is asked about before a reload, and stored once there is some", async () => {
    const page = await open("/workshop/console");
    await page.evaluate(fillStorage);
    await page.getByRole("textbox", { name: /code\./ }).pressSequentially("# mine\n");
    await page.getByText("Browser storage is full").waitFor();
    const asked = page.waitForEvent("dialog");
    await page.evaluate(() => void setTimeout(() => location.reload()));
    expect((await asked).type()).toBe("beforeunload");
    await (await asked).dismiss();

    await page.evaluate(() => localStorage.removeItem("other-0"));
    await page.reload();
    await page.getByText("# mine").waitFor();
  });

  test("and a draft go into files when storage is full, and open in another browser", async () => {
    const page = await open("/pacman");
    await page.evaluate(fillStorage);
    await press(page, "rlre");
    await page.getByText("in Recent games only until this page is closed").waitFor();
    await visit(page, "/editor");
    await place(page, "Ghost", [9, 9], [10, 10]);
    await enter(page, "Columns", "10");
    await place(page, "Eraser", [0, 3]);
    await enter(page, "Columns", "12");
    await eventually(() => cellsOf(page, "ghost")).toEqual([117, 130]);
    await drag(page, [1, 1]);
    await press(page, "p");
    expect(await dialog(page, "Not ready to play").textContent()).toContain("could not store the draft");
    await press(page, ["Escape"]);
    const draft = await savedFile(page);
    await visit(page, "/recent");
    await page.getByText("could not store this list").waitFor();
    for (const dismiss of await button(page, "Dismiss").all()) await dismiss.click();
    const backup = await savedFile(page, "Back up everything");

    const elsewhere = await openAfresh(page, "/pacman");
    await press(elsewhere, "r");
    await drop(elsewhere, "draft.json", draft);
    await eventually(() => cellsOf(elsewhere, "ghost")).toEqual([117, 130]);
    await drop(elsewhere, "backup.json", `\uFEFF${backup.replaceAll("\n", "\r\n")}`);
    expect(await listedLevels(elsewhere)).toHaveLength(1);
    for (const moves of [3, 1]) {
      await reopen(elsewhere, `Courtyard ${moves} move`);
      await expectStat(elsewhere, "Moves", moves);
    }
  });

  test("survives a reload when it is a hunt from the editor, where Play starts afresh", async () => {
    const page = await open("/editor");
    await drop(page, "lure.json", huntFile(LURE));
    await expectStat(page, "Par", 12);
    await button(page, "Play").click();
    await button(page, "Steer it").click();
    await press(page, "ww");
    await page.reload();
    await expectStat(page, "Moves", 2);
    await page.goBack();
    await button(page, "Play").click();
    await expectStat(page, "Step", 0);
  });

  test("of a link is stored from its first move, and only for the last 20 links", async () => {
    const page = await open("/nowhere");
    const links = [...Array(22).keys()].map((more) => linkTo(`@ ${" ".repeat(more)}$`));
    const slotOf = (link) => `trovekit:game:link/${link.split(".")[2]}`;
    for (const [index, link] of links.entries()) {
      await page.goto(new URL(`#/s/${link}`, page.url()).href);
      await page.locator(`.piece[data-sprite^="ghost"][data-cell="${index + 2}"]`).waitFor();
      if (index < 21) await press(page, "r");
    }
    await page.reload();
    const kept = (await storedNames(page)).filter((name) => name.includes("link/"));
    expect(kept.sort()).toEqual(links.slice(1, 21).map(slotOf).sort());
  });
});
