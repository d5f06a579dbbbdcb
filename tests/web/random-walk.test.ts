import { expect, test } from "vitest";
import { seededRandom } from "../../src/core/random.ts";
import { drop, expectStat, press, reopen, room, secondTab, visit } from "./playing.ts";
import { button, describeInBrowser, savedFile, stat } from "./support.ts";

const SEED = process.env.TEST_SEED ?? "1";
const STEPS = 12;

const expectNewGame = (page) => expectStat(page, "Moves", 0);

/** The game on screen as `[level, moves]`, as its file has them. */
async function shownGame(page) {
  const { moves = "", usedHint: _, ...level } = JSON.parse(await savedFile(page));
  return [JSON.stringify(level), moves];
}

async function goTo(page, path) {
  await visit(page, "/nowhere");
  await page.getByRole("heading", { name: "Off the map" }).waitFor();
  await visit(page, path);
  await page.locator(".game").waitFor();
}

describeInBrowser("a random walk over the app's actions", ({ open }) => {
  test(`leaves every game that had moves within reach (seed ${SEED})`, async () => {
    const random = seededRandom(SEED);
    const first = await open("/stones");
    await button(first, "Start").click();
    const tabs = [first, await secondTab(first)];
    let files = 0;
    const actions = [
      (page) => page.reload(),
      (page) => goTo(page, random.pick(["/pacman", "/stones", "/course/pacman/keep"])),
      (page) => reopen(page, /\d moves?/),
      (page) => button(page, "Restart").dispatchEvent("click"),
      async (page) => {
        await press(page, "s");
        if (!page.url().includes("course")) {
          await page.getByRole("dialog").waitFor();
          await press(page, ["Enter"]);
        }
        await expectNewGame(page);
      },
      async (page) => {
        const name = `map-${++files}.txt`;
        await drop(
          page,
          name,
          room(9, (row, column) => row === 7 && column === 1 + (files % 7)),
        );
        await page.getByText(name).waitFor();
      },
    ];

    const played = [];
    for (let step = 0; step < STEPS; step++) {
      const page = random.pick(tabs);
      await stat(page, "Moves");
      await press(
        page,
        Array.from({ length: 5 }, () => random.pick("lrrud")),
      );
      played.push(await shownGame(page));
      await page.evaluate(() => dispatchEvent(new Event("blur")));
      await random.pick(actions)(page);
    }

    await tabs[1].close();
    await visit(first, "/recent");
    await first.reload();
    await first.locator(".recent-games").waitFor();
    const reached = [];
    // Opening a card moves it to the top, so the last one is always one that has not been opened.
    for (let left = await first.locator(".recent-games li").count(); left > 0; left--) {
      await visit(first, "/recent");
      await first.locator(".recent-games button").last().click();
      await stat(first, "Moves");
      while (await button(first, "Redo").isEnabled()) await press(first, "yyyyy");
      reached.push(await shownGame(first));
    }
    const isReached = ([level, moves]) =>
      reached.some((game) => game[0] === level && game[1].startsWith(moves));
    expect(played.filter(([, moves]) => moves).length).toBeGreaterThan(STEPS / 2);
    expect(played.filter((game) => game[1] && !isReached(game))).toEqual([]);
  });
});
