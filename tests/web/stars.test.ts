import { expect, test } from "vitest";
import { withMoves, writeGame } from "../../src/games/catalogue.ts";
import { solveLevel } from "../../src/games/solve.ts";
import { COURSE } from "../../src/web/levels/course.ts";
import { dailyPuzzle } from "../../src/web/levels/daily-puzzle.ts";
import { CORRIDOR, drop, expectStat, press, starsShown, visit } from "./playing.ts";
import { button, describeInBrowser, eventually, savedFile } from "./support.ts";

const levelOf = (id) => COURSE.find((level) => level.id === id).saved;
const expectStars = (page, count) => eventually(() => starsShown(page)).toBe(`${count} of 3 stars`);
const expectRecorded = (page, id, stars) =>
  eventually(() =>
    page.evaluate((key) => JSON.parse(localStorage.getItem("trovekit:progress"))?.data[key]?.stars, id),
  ).toBe(stars);

async function takeHint(page) {
  await press(page, "h");
  await page.locator(".play-remark", { hasText: "Hint:" }).waitFor();
}

/** No search begins until the page's `release()` is called. */
function holdSearches() {
  const released = new Promise((resolve) => Object.assign(window, { release: resolve }));
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message) {
    released.then(() => post.call(this, message));
  };
}

/** No search can start until the page's `isMended` is set. */
function breakSearches() {
  window.Worker = class extends Worker {
    constructor(address, options) {
      super(window.isMended ? address : "missing.js", options);
    }
  };
}

describeInBrowser("stars", ({ open }) => {
  test("a hint stays with its file and with a copied solution, but not with a new game", async () => {
    const page = await open("/pacman");
    await drop(page, "corridor.txt", CORRIDOR);
    await expectStat(page, "Par", 5);
    expect(await savedFile(page)).not.toContain("usedHint");
    await takeHint(page);
    await press(page, "l");
    const hinted = await savedFile(page);
    await page.reload();
    await expectStat(page, "Moves", 1);
    await press(page, ["s", "Enter"]);
    await expectStat(page, "Moves", 0);
    await press(page, "lrrrr");
    await expectStars(page, 3);

    await button(page, "Watch the solution").click();
    await page.reload();
    await expectStat(page, "Par", 5);
    await expectStars(page, 3);
    await press(page, "zzzzzlrrrr");
    await expectStars(page, 2);

    await drop(page, "hinted.json", hinted);
    await expectStat(page, "Moves", 1);
    await press(page, "rrrr");
    await expectStars(page, 2);
  });

  test("a course or daily game counts when it is finished from its file, and Stones starts clean", async () => {
    const page = await open("/course/stones/combination-9", { timezoneId: "UTC" });
    await page.clock.setFixedTime(new Date("2027-03-09T12:00Z"));
    await takeHint(page);
    await button(page, "Start new game").click();
    await press(page, solveLevel(levelOf("stones/combination-9")).moves);
    await expectRecorded(page, "stones/combination-9", 3);

    for (const [id, level] of [
      ["pacman/wrong-way", levelOf("pacman/wrong-way")],
      ["daily/2027-03-09", dailyPuzzle("2027-03-09")],
    ]) {
      const route = [...solveLevel(level).moves];
      await drop(page, "game.json", writeGame(withMoves(level, route.slice(0, -2))));
      await expectStat(page, "Moves", route.length - 2);
      await press(page, route.slice(-2));
      await expectRecorded(page, id, 3);
    }
  });

  test("are recorded when par arrives after the screen was left, or after its search was cancelled", async () => {
    const page = await open("/course/pacman/wrong-way", { before: holdSearches });
    await press(page, solveLevel(levelOf("pacman/wrong-way")).moves);
    await expectRecorded(page, "pacman/wrong-way", 1);
    await visit(page, "/course/pacman/roundabout");
    await page.getByRole("heading", { name: "Roundabout" }).waitFor();
    await button(page, "Cancel").click();
    await press(page, solveLevel(levelOf("pacman/roundabout")).moves);
    await button(page, "Find par").click();
    await page.evaluate(() => window.release());
    await expectRecorded(page, "pacman/wrong-way", 3);
    await expectRecorded(page, "pacman/roundabout", 3);
  });

  test("are recorded for a win that outlived a failed search, a new attempt and a reload", async () => {
    const page = await open("/course/pacman/wrong-way", { before: breakSearches });
    await press(page, solveLevel(levelOf("pacman/wrong-way")).moves);
    await button(page, "Play again").click();
    await page.reload();
    await button(page, "Find par").waitFor();
    await expectRecorded(page, "pacman/wrong-way", 1);
    await page.evaluate(() => {
      window.isMended = true;
    });
    await visit(page, "/");
    await expectRecorded(page, "pacman/wrong-way", 3);
    expect(await page.evaluate(() => JSON.parse(localStorage["trovekit:waiting-wins"]).data)).toEqual([]);
  });

  test("are recorded for a waiting win that a backup brings to another browser", async () => {
    const page = await open("/course/pacman/wrong-way", { before: breakSearches });
    await press(page, solveLevel(levelOf("pacman/wrong-way")).moves);
    await expectRecorded(page, "pacman/wrong-way", 1);
    await visit(page, "/recent");
    const backup = await savedFile(page, "Back up everything");

    const elsewhere = await open("/");
    await drop(elsewhere, "backup.json", backup);
    await expectRecorded(elsewhere, "pacman/wrong-way", 3);
  });
});
