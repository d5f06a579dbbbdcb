import { join } from "node:path";
import { expect, test } from "vitest";
import { MAX_FILE_BYTES, MAX_MOVES } from "../../src/core/limits.ts";
import { capitalised } from "../../src/core/text.ts";
import { scratchFolder } from "../support/trove.ts";
import { trove } from "../support/warm.ts";
import { CORRIDOR, drop, expectStat, pacmanFile, press, room } from "./playing.ts";
import { openAfresh } from "./shortcuts.ts";
import {
  announced,
  button,
  cellsOf,
  describeInBrowser,
  dialog,
  eventually,
  openFile,
  savedFile,
} from "./support.ts";

const folderWith = (content) => scratchFolder({ "maze.txt": content });

/** The lines that `trove inspect` prints on standard error, without their `warning:` or `error:`. */
function terminalSays(folder) {
  const { stderr } = trove(["inspect", "maze.txt"], { cwd: folder });
  return stderr
    .trim()
    .split("\n")
    .map((line) => line.replace(/^\w+: /, ""));
}

describeInBrowser("game files in the app", ({ open }) => {
  test("a saved game opens where it stopped, from any screen", async () => {
    const page = await open("/pacman");
    await drop(page, "corridor.txt", CORRIDOR);
    await expectStat(page, "Par", 5);
    await press(page, "lr");
    const file = await savedFile(page);
    expect(JSON.parse(file)).toEqual({ ...JSON.parse(pacmanFile("LR")), usedHint: false });

    const fresh = await openAfresh(page, "/");
    await openFile(fresh, "game.json", file);
    await expectStat(fresh, "Moves", 2);
    await openFile(
      fresh,
      "stones.json",
      '{"game": "stones", "version": 1, "combination": 9, "maxMoves": 30, "moves": "r"}',
    );
    await expectStat(fresh, "Moves left", 29);
    expect(fresh.url()).toMatch(/#\/stones$/);
    expect(await fresh.getByRole("dialog").count()).toBe(0);
  });

  test("a file takes the place of the stored game on the same map", async () => {
    const page = await open("/pacman");
    await openFile(page, "a.json", pacmanFile("RR"));
    await expectStat(page, "Moves", 2);
    await page.getByRole("link", { name: "Home" }).click();
    await eventually(() => page.title()).toBe("Trovekit");
    await openFile(page, "b.json", pacmanFile("L"));
    await expectStat(page, "Moves", 1);
    await page.reload();
    await expectStat(page, "Moves", 1);
  });

  test.each(["/pacman", "/editor"])("a progress file is imported at %s too", async (path) => {
    const page = await open(path);
    const results = { "pacman/wrong-way": { stars: 3, moves: 18 } };
    await drop(page, "progress.json", JSON.stringify({ trovekit: "progress", version: 1, results }));
    await page.getByText("Imported 1 better result.").waitFor();
    expect(await page.getByRole("dialog").count()).toBe(0);
  });

  test("a game cannot grow past what a file may hold", async () => {
    const page = await open("/pacman");
    await drop(page, "long.json", pacmanFile("RL".repeat(MAX_MOVES / 2)));
    await expectStat(page, "Moves", "1,000,000");
    await press(page, "r");
    await eventually(() => announced(page)).toBe("A game is limited to 1,000,000 moves.");
  });

  test("a finished game opens as a replay, with par's route beside it", async () => {
    const page = await open("/nowhere");
    await openFile(page, "bot.json", pacmanFile("RRRLLLL"));
    await page.getByLabel("Side by side").check();
    expect(await page.locator("figcaption").allTextContents()).toEqual(["Played 7 moves", "Par 5 moves"]);
    await page.getByRole("slider").fill("1");
    await eventually(() => cellsOf(page, "pacman")).toEqual([10, 8]);
    await page.getByRole("slider").press("End");
    await eventually(() => cellsOf(page, "pacman")).toEqual([8, 12]);
  });

  test("a map as people save it loads, with the terminal's warnings", async () => {
    const content = Buffer.from(`\ufeffMap 1\r\n${CORRIDOR.replaceAll("\n", "  \r\n")}`, "utf16le");
    const page = await open("/pacman");
    await openFile(page, "<b>maze.txt", content);
    await expectStat(page, "Par", 5);
    expect(await page.locator(".top-bar p").textContent()).toBe("<b>maze.txt");
    const warnings = await page
      .getByRole("region", { name: "Warnings" })
      .getByRole("listitem")
      .allTextContents();
    expect(warnings).toHaveLength(2);
    expect(warnings).toEqual(
      terminalSays(folderWith(content)).map((line) => capitalised(line.replace(/^maze\.txt[:,] /, ""))),
    );
  });

  test("a bad file is refused in the terminal's words, and the game stays", async () => {
    const page = await open("/pacman");
    await press(page, "r");
    // From the disk, because sending the browser a large file's content takes seconds.
    const refusal = async (folder) => {
      const [chooser] = await Promise.all([
        page.waitForEvent("filechooser"),
        button(page, "Open a file").click(),
      ]);
      await chooser.setFiles(join(folder, "maze.txt"));
      const message = await dialog(page, "That could not be opened").locator("p").textContent();
      await button(page, "OK").click();
      return message;
    };
    const tooLarge = Buffer.alloc(MAX_FILE_BYTES + 1, "*");
    for (const content of ["****\n*@$\n****", Buffer.from([0, 1, 2]), pacmanFile("U"), tooLarge]) {
      const folder = folderWith(content);
      expect([await refusal(folder)]).toEqual(terminalSays(folder));
    }
    expect(await refusal(folderWith(room(201, () => false)))).toContain(
      "the limit in the browser is 200 × 200",
    );
    await expectStat(page, "Moves", 1);
  });
});
