// Each sample is all that one profile held. It must open whole as the user sees it, wherever it is kept by then.
import { expect, test } from "vitest";
import { field, listedLevels } from "../web/editor-support.ts";
import { answer, listed, skipToEnd } from "../web/hunting.ts";
import { emptyStorage } from "../web/profiles.ts";
import { savedText } from "../web/shortcuts.ts";
import { button, cellsOf, choose, dialog, eventually, openFile } from "../web/support.ts";
import { describeServedApp, expectShown, goTo } from "./app.ts";
import { jsonSample, sample } from "./samples.ts";

const HUNT = jsonSample("files/hunt.json");
const { moves: _, ...HUNT_LEVEL } = { ...HUNT, sort: "ascending" };

const savedGame = async (page, name) => JSON.parse(await savedText(page, name));
const isChosen = (page, name) => page.getByRole("radio", { name, exact: true }).isChecked();
const valuesIn = (scope) => scope.getByRole("textbox").evaluateAll((all) => all.map(({ value }) => value));

describeServedApp("what the released app stored opens whole:", ({ open }) => {
  /** Gives a function that starts the app on a sample and checks it. One tab serves many, as a new one is slow. */
  async function opener() {
    const page = await open("/nowhere", { timezoneId: "UTC", colorScheme: "light" });
    const { origin } = new URL(page.url());
    return async (name, path, check) => {
      await emptyStorage(page);
      await page.evaluate(
        (stored) => void Object.assign(localStorage, stored),
        jsonSample(name.includes("/") ? `${name}.json` : `storage/${name}.json`),
      );
      await page.goto(`${origin}/#${path}`);
      try {
        await check(page);
        expect(await page.evaluate(() => Object.keys(localStorage).join()), "set aside").not.toContain(
          "unreadable",
        );
      } catch (cause) {
        throw new Error(`${name}.json does not open whole.`, { cause });
      }
    };
  }

  test("games, levels and settings", async () => {
    const opens = await opener();
    await opens("theme", "/", (page) => button(page, "Day theme").waitFor());

    await opens("pacman", "/pacman", async (page) => {
      await page.getByText("Zoë's maze.txt").waitFor();
      expect(await savedGame(page)).toMatchObject(jsonSample("files/pacman.json"));
      await expectShown(page, "Par", 5);
      await page.keyboard.type("rrr");
      // A win at par, less a star for the hint that was taken.
      await page.getByRole("img", { name: "2 of 3 stars" }).waitFor();
    });

    await opens("stones", "/stones", async (page) => {
      await expectShown(page, "Moves left", 29);
      expect(await savedGame(page)).toMatchObject(jsonSample("files/stones.json"));
    });

    await opens("link", jsonSample("links.json")["pacman-level"], async (page) => {
      await expectShown(page, "Moves", 2);
      await page.keyboard.type("l");
      await page.reload();
      await expectShown(page, "Moves", 3);
      expect((await savedGame(page)).moves).toBe("RRL");
    });

    await opens("editor", "/editor/play", async (page) => {
      await expectShown(page, "Moves", 1);
      expect(await savedGame(page)).toMatchObject({ ...HUNT_LEVEL, moves: ["L"] });
      await goTo(page, "/editor");
      expect(await listedLevels(page)).toEqual(["Traps", "Half done"]);
      expect(await savedGame(page)).toMatchObject(HUNT_LEVEL);
      await button(page, "My levels").click();
      await page.getByRole("dialog").getByText("Half done").click();
      expect(await savedText(page)).toBe(sample("files/editor-map.txt"));
      // The ghost that a narrower map had cut off comes back.
      await field(page, "Columns").fill("12");
      await page.keyboard.press("Enter");
      await eventually(() => cellsOf(page, "ghost")).toEqual([14, 130]);
    });

    await opens("generator", "/generate/play", async (page) => {
      await expectShown(page, "Moves", 4);
      await goTo(page, "/generate");
      const values = (...names) => Promise.all(names.map((name) => field(page, name).inputValue()));
      expect(await values("Seed", "Rows", "Columns", "Ghosts")).toEqual(["class-1", "13", "16", "5"]);
      expect([await isChosen(page, "Cave"), await isChosen(page, "Easy")]).toEqual([true, true]);
      await choose(page, "Robot hunt");
      expect([...(await values("Treasures", "Robots")), await isChosen(page, "Level 3")]).toEqual([
        "6",
        "2",
        true,
      ]);
    });
  });

  test("recent games, programs and search scenes, also from a backup or a link", async () => {
    const links = jsonSample("76b8bc4/links.json");
    const expectProgram = (page) => page.locator(".cm-line", { hasText: 'console.log("Zoë");' }).waitFor();
    async function expectScene(page) {
      await eventually(() => cellsOf(page, "ghost")).toEqual([10, 10]);
      expect(await page.getByLabel("Method").first().inputValue()).toBe("dfs");
    }
    async function expectAll(page) {
      await page.getByText("second.txt").waitFor();
      await page.getByText("first.txt").click();
      await expectShown(page, "Moves", 2);
      await goTo(page, links.scene);
      await expectScene(page);
      await goTo(page, "/workshop/console");
      await page.getByRole("combobox", { name: "Language" }).selectOption("javascript");
      await expectProgram(page);
      await page.getByRole("button", { name: /^Start again/ }).click();
      await page.getByRole("dialog").getByText("Before a file was opened").waitFor();
    }
    const opens = await opener();
    await opens("76b8bc4/storage", "/recent", expectAll);
    await opens("theme", "/recent", async (page) => {
      await openFile(page, "backup.json", sample("76b8bc4/backup.json"), "Restore a backup");
      await expectAll(page);
    });
    await opens("theme", links.workshop, expectProgram);
    await opens("theme", links.search, expectScene);
  });

  test("each stage of a hunt's set-up", async () => {
    const opens = await opener();
    await opens("hunt-set-up-welcome", "/hunt/3", (page) => button(page, "Quick start").waitFor());

    for (const [stage, title, values] of [
      ["scores", "Score Assignment", ["50", "75", "100"]],
      ["treasures", "Treasure", ["6"]],
      ["robots", "Robot", ["1"]],
      ["wishlist", "Wishlist", ["0", "0", "0", "10"]],
    ]) {
      await opens(`hunt-set-up-${stage}`, "/hunt/3", (page) =>
        eventually(() => valuesIn(dialog(page, title))).toEqual(values),
      );
    }

    await opens("hunt-set-up-place-treasures", "/hunt/3", async (page) => {
      await button(page, "Next").click();
      await page.getByText("Place 1 more treasure").first().waitFor();
      expect([await cellsOf(page, "square"), await cellsOf(page, "circle")]).toEqual([[1], [2]]);
    });

    await opens("hunt-set-up-place-robots", "/hunt/3", async (page) => {
      await button(page, "Next").click();
      await page.getByText("Place 1 more robot").first().waitFor();
      expect(await cellsOf(page, "robot-1")).toEqual([0]);
    });

    await opens("hunt-set-up-timer", "/hunt/3", async (page) => {
      await answer(page, "Timer", { Minutes: 2 });
      await skipToEnd(page);
      await button(dialog(page, "Sort By"), "Ascending").click();
      expect(await savedGame(page)).toMatchObject({
        map: ["RsctR", "......*", ...Array(14).fill("")].map((row) => row.padEnd(24, ".")),
        scores: { square: -5, circle: 20, triangle: 7 },
        wishlist: { square: 1, circle: 0, triangle: 1 },
      });
    });
  });

  test("each later phase of a hunt", async () => {
    const opens = await opener();
    await opens("hunt-ready", "/hunt/3", async (page) => {
      await button(page, "Steer it").waitFor();
      expect(await isChosen(page, "Optimal")).toBe(true);
      expect(await savedGame(page)).toMatchObject(HUNT_LEVEL);
    });

    await opens("hunt-planning", "/hunt/3", async (page) => {
      await skipToEnd(page);
      await button(dialog(page, "Sort By"), "Ascending").click();
      expect(await savedGame(page)).toMatchObject({ ...HUNT_LEVEL, moves: ["LLLRRRRRRRRR"] });
    });

    await opens("hunt-steering", "/hunt/2", async (page) => {
      await expectShown(page, "Moves", 2);
      expect(await savedGame(page)).toMatchObject(jsonSample("files/hunt-two-robots.json"));
    });

    await opens("hunt-hunting", "/hunt/3", async (page) => {
      await expectShown(page, "Step", 3);
      expect(await savedGame(page)).toMatchObject({ ...HUNT_LEVEL, moves: ["RRR"] });
      expect(await button(page, "Pause").getAttribute("aria-pressed")).toBe("true");
    });

    await opens("hunt-over-sort-by", "/hunt/3", async (page) => {
      await button(dialog(page, "Sort By"), "Descending").click();
      expect(await savedGame(page)).toMatchObject(HUNT);
    });

    await opens("hunt-over-sort", "/hunt/3", async (page) => {
      await button(page, "Sort ascending").waitFor();
      await eventually(() => listed(page, "Sorted haul, descending")).toEqual([
        "circle 20",
        "triangle 7",
        "square 5",
      ]);
    });

    await opens("hunt-over-compare", "/hunt/3", async (page) => {
      expect(await button(page, "Compare").getAttribute("aria-pressed")).toBe("true");
      expect(await savedGame(page)).toMatchObject(HUNT);
    });

    await opens("hunt-over-replay", "/hunt/1", async (page) => {
      await button(page, "Carry on").waitFor();
      expect(await savedGame(page)).toMatchObject({ map: ["s..R.c...t"], moves: ["LLL."] });
    });
  });

  // Last, because a tab whose clock was set cannot be used again.
  test("progress", async () => {
    const opens = await opener();
    await opens("course", "/", async (page) => {
      expect(await savedGame(page, "Export progress")).toMatchObject(jsonSample("files/progress.json"));
      await page.clock.setSystemTime(new Date("2027-03-09T12:00Z"));
      for (const path of ["/course/pacman/roundabout", "/course/hunt/straggler"]) {
        await goTo(page, path);
        await expectShown(page, "Moves", 2);
      }
      await goTo(page, "/");
      const daily = page.getByRole("region", { name: "Daily puzzle" });
      await daily.getByRole("img", { name: "3 of 3 stars" }).waitFor();
    });
  });
});
