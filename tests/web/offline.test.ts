import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { serveApp } from "../../src/terminal/web/server.ts";
import { scratchFolder } from "../support/trove.ts";
import { expectStat, press } from "./playing.ts";
import { announced, button, describeInBrowser, eventually } from "./support.ts";

describeInBrowser("the app on a static host", ({ open }) => {
  /** A copy of the app under a sub-path, visited once. */
  async function visit(path) {
    const root = scratchFolder();
    const folder = join(root, "class", "games");
    cpSync("dist/web", folder, { recursive: true });
    const server = await serveApp(root, 0);
    onTestFinished(() => server.close());
    const page = await open(path, { url: `${server.url}class/games/`, serviceWorkers: "allow" });
    await eventually(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
    return { page, folder, server };
  }

  test("works offline after one visit to the home screen, solver included", async () => {
    const { page, server } = await visit("/");
    await server.close();
    await page.locator(".home-game", { hasText: "Stones" }).click();
    await expectStat(page, "Par", 27);
    await page.goto(page.url().replace("#/stones", "?from=class#/pacman"));
    await button(page, "Hint").click();
    await eventually(() => announced(page)).toMatch(/^Hint: go/);
    expect(await page.locator(".notice").count()).toBe(0);
  });

  test("offers a new version, and keeps the game when it is taken", async () => {
    const { page, folder } = await visit("/pacman");
    const edit = (name, from, to) =>
      writeFileSync(join(folder, name), readFileSync(join(folder, name), "utf8").replace(from, to));
    edit("index.html", "<body>", '<body id="new">');
    edit("service-worker.js", /(index\.html.,\W*revision\W+)/, "$1new");

    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await button(page, "Update").waitFor();
    await page.reload();
    expect(await page.locator("#new").count()).toBe(0);
    await expectStat(page, "Moves", 0);
    await press(page, "r");
    await button(page, "Update").click();
    await page.locator("#new h1").waitFor();
    await expectStat(page, "Moves", 1);
  });
});
