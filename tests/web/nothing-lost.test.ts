import { expect, test } from "vitest";
import { clickCell, huntFile, LURE, startPlacing, timer } from "./hunting.ts";
import { linkTo } from "./links.ts";
import { CORRIDOR, drop, expectStat, pacmanFile, press } from "./playing.ts";
import { announced, button, cellsOf, describeInBrowser, eventually, expectAccessible } from "./support.ts";

const wayBack = (page) => button(page, "Bring it back");
const storedNames = (page) => page.evaluate(() => Object.keys(localStorage));
const stored = (page, slot) =>
  page.evaluate((key) => JSON.parse(localStorage.getItem(key))?.data, `trovekit:game:${slot}`);

describeInBrowser("a game in progress", ({ open }) => {
  test("comes back, with its hint, after any number of files have replaced it", async () => {
    const page = await open("/pacman");
    await press(page, "rh");
    await eventually(() => announced(page)).toContain("Hint");
    await press(page, "lr");
    await drop(page, "a.json", pacmanFile("RR"));
    await expectStat(page, "Moves", 2);
    await drop(page, "b.json", pacmanFile("L"));
    await expectStat(page, "Moves", 1);
    await expectAccessible(page);
    await wayBack(page).click();
    await expectStat(page, "Moves", 3);
    expect(await wayBack(page).count()).toBe(0);
    await eventually(() => stored(page, "pacman")).toMatchObject({ name: "Courtyard", usedHint: true });
  });

  test("comes back when the file was opened on another screen, and is not offered without moves", async () => {
    const page = await open("/pacman");
    await drop(page, "a.txt", CORRIDOR);
    await expectStat(page, "Par", 5);
    expect(await wayBack(page).count()).toBe(0);
    await press(page, "rr");
    await page.getByRole("link", { name: "Home" }).click();
    await eventually(() => page.title()).toBe("Trovekit");
    await drop(page, "b.txt", CORRIDOR);
    await wayBack(page).click();
    await expectStat(page, "Moves", 2);
  });

  test("comes back when it is a hunt that is half set up", async () => {
    const page = await open("/hunt/1");
    await startPlacing(page, 3);
    await clickCell(page, 30);
    await drop(page, "a.json", huntFile(LURE));
    await eventually(() => timer(page)).toBe("0:10");
    await drop(page, "b.json", huntFile(LURE, { seconds: 20 }));
    await eventually(() => timer(page)).toBe("0:20");
    await wayBack(page).click();
    await eventually(() => cellsOf(page, "square")).toEqual([30]);
  });

  test("is caught up with by a tab that was left behind, unless that tab went another way", async () => {
    const behind = await open("/pacman");
    const ahead = await behind.context().newPage();
    await ahead.goto(behind.url());
    await expectStat(ahead, "Moves", 0);
    async function comeBackAfter(keys, moves) {
      await press(ahead, keys);
      await eventually(async () => (await stored(behind, "pacman"))?.file.moves).toBe(moves);
      await behind.evaluate(() => dispatchEvent(new Event("focus")));
    }
    await comeBackAfter("rr", "RR");
    await expectStat(behind, "Moves", 2);
    await behind.evaluate(() => dispatchEvent(new Event("blur")));
    await comeBackAfter("zlr", "RLR");
    await press(behind, "z");
    await expectStat(behind, "Moves", 1);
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
    const page = await open("/");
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
