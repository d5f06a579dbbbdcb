// What the sections that measure the built app in Chromium share.
import type { Page } from "playwright-core";
import { type SavedGame, writeGame } from "../src/games/catalogue.ts";
import { serveApp } from "../src/terminal/web/server.ts";
import { browserPath, launchBrowser, NO_BROWSER } from "../tests/web/chromium.ts";
import type { Figure } from "./measure.ts";

export const APP = "dist/web";

/** Opens one of the app's paths in a fresh profile. */
export type Visit = (path: string) => Promise<Page>;

/** `probe` is a script to run in each page ahead of the app. */
export async function* inBrowser(
  probe: string,
  measure: (visit: Visit) => AsyncIterable<Figure>,
): AsyncIterable<Figure> {
  if (!browserPath) {
    yield { work: "The browser app", measured: `Skipped. ${NO_BROWSER}` };
    return;
  }
  const [browser, server] = await Promise.all([launchBrowser(), serveApp(APP, 0)]);
  try {
    yield* measure(async (path) => {
      const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, serviceWorkers: "block" });
      await page.addInitScript(probe);
      await page.goto(`${server.url}#${path}`);
      await page.locator("h1").waitFor();
      return page;
    });
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }
}

/** Opens the game as a file named `bench.json`. */
export function openAsFile(page: Page, saved: SavedGame): Promise<void> {
  return openFile(page, "bench.json", writeGame(saved));
}

export async function openFile(page: Page, name: string, text: string): Promise<void> {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    page.getByLabel("Open a file").click(),
  ]);
  await chooser.setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
}

/** The function it returns gives the milliseconds that the page's main thread has worked since. */
export async function countCpuTime(page: Page): Promise<() => Promise<number>> {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Performance.enable");
  const threadSeconds = async () =>
    (await devTools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ThreadTime")
      ?.value ?? NaN;
  const start = await threadSeconds();
  return async () => ((await threadSeconds()) - start) * 1000;
}
