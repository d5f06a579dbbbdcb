import { expect, test } from "vitest";
import { openFile } from "../web/support.ts";
import { describeServedApp, goTo, savedGame } from "./app.ts";
import { jsonSample, sample } from "./samples.ts";

const LINKS = jsonSample("links.json");

describeServedApp("the released app's addresses and files", ({ open }) => {
  test("each route leads to its screen", async () => {
    const page = await open("/");
    for (const [path, heading] of Object.entries(jsonSample("routes.json"))) {
      // Each of the course's levels has a heading of its own, so the last screen cannot pass for it.
      if (path.startsWith("/course/")) await page.goto(new URL(`#${path}`, page.url()).href);
      else await goTo(page, path);
      await page.locator("h1", { hasText: heading }).waitFor();
    }
  });

  test("links open whole", async () => {
    const page = await open("/nowhere");
    for (const [name, file, differences] of [
      ["pacman-level", "pacman.json", { moves: undefined }],
      ["pacman-game", "pacman.json", {}],
      ["stones-game", "stones.json", {}],
      ["hunt-level", "hunt.json", { sort: "ascending", moves: undefined }],
      ["hunt-game", "hunt-two-robots.json", {}],
    ]) {
      await goTo(page, LINKS[name]);
      const opened = { moves: undefined, ...(await savedGame(page)) };
      expect(opened, name).toMatchObject({ ...jsonSample(`files/${file}`), ...differences });
    }
  });

  test("saved games and exported progress open whole", async () => {
    const page = await open("/");
    await openFile(page, "progress.json", sample("files/progress.json"), "Import progress");
    await page.getByText("Imported 3").first().waitFor();
    expect(await savedGame(page, "Export progress")).toMatchObject(jsonSample("files/progress.json"));
    for (const name of ["pacman.json", "stones.json", "hunt.json", "hunt-two-robots.json"]) {
      await goTo(page, "/");
      await openFile(page, name, sample(`files/${name}`));
      expect(await savedGame(page)).toMatchObject(jsonSample(`files/${name}`));
    }
  });
});
