import { expect, test } from "vitest";
import { solveLevel } from "../../src/games/solve.ts";
import { COURSE } from "../../src/web/levels/course.ts";
import { dailyPuzzle } from "../../src/web/levels/daily-puzzle.ts";
import { ARROWS, resultText, visit } from "./playing.ts";
import { pressAll } from "./shortcuts.ts";
import {
  button,
  DESKTOP,
  describeInBrowser,
  dialog,
  eventually,
  expectAccessible,
  expectAllInView,
  openFile,
  PHONE,
  savedFile,
  stat,
} from "./support.ts";

const parRoute = (saved) => String(solveLevel(saved).moves);
const routeOf = (id) => parRoute(COURSE.find((level) => level.id === id).saved);
const link = (page, name) => page.getByRole("link", { name });
const stars = (scope, count) => scope.getByRole("img", { name: `${count} of 3 stars` });
const progressFile = (results) => JSON.stringify({ trovekit: "progress", version: 1, results });
const exported = async (page) => JSON.parse(await savedFile(page, "Export progress")).results;
const stored = (page) => page.evaluate(() => JSON.parse(localStorage.getItem("trovekit:progress"))?.data);

async function win(page, route, starCount = 3) {
  await eventually(() => stat(page, "Par")).toMatch(/^\d+$/);
  await pressAll(page, route);
  await stars(page, starCount).waitFor();
}

/** The cards of levels not yet won are all alike, so axe sees only those at the two ends of each chapter. */
async function expectHomeAccessible(page) {
  await page
    .locator(".chapter li:not(:first-child, :last-child, :has(.level-won, [aria-current]))")
    .evaluateAll((cards) => {
      for (const card of cards) card.style.display = "none";
    });
  await expectAccessible(page);
}

describeInBrowser("the course", ({ open }) => {
  test("a win leads on to the next level, and its stars outlast a reload and a worse win", async () => {
    const page = await open("/");
    const route = routeOf("pacman/wrong-way");
    await link(page, "Begin").click();
    await win(page, route);
    await expectAllInView(page);
    await expectAccessible(page);
    await button(page, "Play again").click();
    await win(page, `UDUDUD${route}`, 1);
    await link(page, "Next: Roundabout").click();
    await page.getByText("You may not need to go all the way around.").waitFor();
    await link(page, "Home").click();
    await page.reload();
    await stars(link(page, "Wrong Way"), 3).waitFor();
    expect(await link(page, "Continue").getAttribute("href")).toBe("#/course/pacman/roundabout");
    expect(await exported(page)).toEqual({ "pacman/wrong-way": { stars: 3, moves: route.length } });
    await expectHomeAccessible(page);
  });

  test.each([
    ["a hint", "stones/combination-9", ["Hint"]],
    ["watching the solution", "pacman/antlers", ["Watch the solution", "Back to the game"]],
  ])("%s costs the third star, even after a reload", async (_, id, buttons) => {
    const page = await open(`/course/${id}`, PHONE);
    for (const name of buttons) await button(page, name).click();
    if (buttons[0] === "Hint") await page.locator(".play-remark", { hasText: "Hint:" }).waitFor();
    await page.reload();
    await win(page, routeOf(id), 2);
    await expectAllInView(page);
    await eventually(async () => (await stored(page))?.[id]?.stars).toBe(2);
  });

  test("Back returns to a level's card, a hunt is won by steering past nearest, and the last level leads home", async () => {
    const page = await open("/");
    await link(page, "The Vault").click();
    await page.getByRole("timer").waitFor();
    await page.goBack();
    await eventually(() => page.locator(":focus").getAttribute("href")).toBe("#/course/hunt/vault");
    expect((await link(page, "The Vault").boundingBox()).y).toBeLessThan(720);

    await page.goForward();
    await win(
      page,
      [...routeOf("hunt/vault")].map((move) => ARROWS[move]),
    );
    expect(await resultText(page)).toContain("You beat nearest");
    await expectAllInView(page);
    await expectAccessible(page);
    await page.keyboard.press("Enter");
    await stars(link(page, "The Vault"), 3).waitFor();
  });

  test("an import merges, and a bad file loses nothing", async () => {
    const page = await open("/", { ...PHONE, colorScheme: "dark" });
    const importFile = (results) => openFile(page, "stars.json", progressFile(results), "Import progress");
    await importFile({ "pacman/keep": { stars: 3, moves: 66 }, "hunt/vault": { stars: 1, moves: 70 } });
    await stars(link(page, "The Keep"), 3).waitFor();
    await expectHomeAccessible(page);
    const better = { "pacman/keep": { stars: 1, moves: 99 }, "hunt/vault": { stars: 2, moves: 40 } };
    await openFile(page, "stars.json", `\uFEFF${progressFile(better)}\r\n`);
    await page.getByText("Imported 1 better result.").waitFor();

    await importFile({ "pacman/snail": { stars: 3, moves: 60 }, "pacman/keep": { stars: 9, moves: 1 } });
    await dialog(page, "That could not be opened").getByText('stars.json: In "pacman/keep"').waitFor();
    await button(page, "OK").click();
    expect(await exported(page)).toEqual({ ...better, "pacman/keep": { stars: 3, moves: 66 } });
  });

  test("two tabs keep each other's stars", async () => {
    const home = await open("/");
    const other = await home.context().newPage();
    await other.goto(`${home.url()}course/pacman/roundabout`);
    await win(other, routeOf("pacman/roundabout"));
    await stars(link(home, "Roundabout"), 3).waitFor();
  });

  test("unreadable progress is set aside, and play goes on", async () => {
    const page = await open("/course/pacman/roundabout");
    await page.evaluate(() => localStorage.setItem("trovekit:progress", '{"version":1,"data":[]}'));
    await win(page, routeOf("pacman/roundabout"));
    const setAside = await page.evaluate(() => localStorage.getItem("trovekit:progress:unreadable-1"));
    expect(setAside).toBe('{"version":1,"data":[]}');
  });
});

describeInBrowser("the daily puzzle", ({ open }) => {
  test.each([
    ["Pacific/Auckland", "2027-03-08T11:30Z", DESKTOP],
    ["America/Los_Angeles", "2027-03-10T07:30Z", PHONE],
  ])("goes by the date in %s, and gives a line to copy", async (timezoneId, now, device) => {
    const page = await open("/nowhere", {
      ...device,
      timezoneId,
      permissions: ["clipboard-read", "clipboard-write"],
    });
    await page.clock.setFixedTime(new Date(now));
    if (device === PHONE) await visit(page, "/daily");
    else {
      await visit(page, "/");
      await link(page, "Solve it").click();
    }
    const route = parRoute(dailyPuzzle("2027-03-09"));
    await win(page, route);
    await button(page, "Copy").click();
    await eventually(() => page.evaluate(() => navigator.clipboard.readText())).toBe(
      `Trovekit 2027-03-09 ★★★ ${route.length} moves, par ${route.length}`,
    );
    await expectAllInView(page);
    if (device === PHONE) await expectAccessible(page);
    await link(page, "Home").click();
    await stars(page.getByRole("region", { name: "Daily puzzle" }), 3).waitFor();
  });
});
