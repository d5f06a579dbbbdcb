// Browser profiles for the app's tests. Starting a page costs more than most tests do, so tabs are used again.
import type { Browser, Page } from "playwright-core";
import { launchBrowser } from "./chromium.ts";

let launched: Promise<Browser> | undefined;

/**
 * One for all the test files of this process, with which it ends. These tests read the page and its layout, never its
 * pixels, and no page lives long enough to gain from optimised code.
 */
export function lightBrowser() {
  launched ??= launchBrowser([
    "--force-gpu-mem-available-mb=0",
    "--disable-software-rasterizer",
    "--in-process-gpu",
    "--enable-features=NetworkServiceInProcess2",
    "--js-flags=--no-opt --no-maglev --liftoff-only --single-threaded-gc --min-semi-space-size=16 --no-flush-bytecode --no-memory-reducer",
  ]);
  return launched;
}

/** The workshop starts Python as soon as it opens, which takes seconds. This keeps the download from ever arriving. */
function holdBackPython() {
  const { fetch } = window;
  window.fetch = (address, options) =>
    /^(\.\/)?python\//.test(String(address)) ? new Promise(() => {}) : fetch(address, options);
}

/** A page in a new profile. The options are Playwright's for a context, plus `before` and `python`. */
export async function newProfile(browser: Browser, { before = undefined, python = false, ...options }) {
  const context = await browser.newContext({ reducedMotion: "reduce", serviceWorkers: "block", ...options });
  if (!python) await context.addInitScript(holdBackPython);
  if (before) await context.addInitScript(before);
  return context.newPage();
}

/** Leaves the app, and empties what it stored. The icon is a page of the same origin that runs no script. */
export async function emptyStorage(page: Page) {
  await page.goto(new URL("icon.svg", page.url()).href);
  await page.evaluate(() => {
    localStorage.clear();
    sessionStorage.clear();
  });
}

/** Gives a function that says whether the test did something to the tab that emptying its storage does not undo. */
function watchForChanges(page: Page) {
  let isChanged = false;
  const changes = [
    [page, "addInitScript emulateMedia exposeFunction route setViewportSize"],
    [page.clock, "install pauseAt setFixedTime setSystemTime"],
    [page.context(), "addInitScript close grantPermissions newCDPSession newPage route setOffline"],
  ];
  // Not with Vitest's spies, which it removes at the end of each test file.
  for (const [owner, methods] of changes) {
    for (const method of methods.split(" ")) {
      const original = owner[method].bind(owner);
      owner[method] = (...given) => {
        isChanged = true;
        return original(...given);
      };
    }
  }
  return () => page.isClosed() || isChanged;
}

const MOST_SPARE = 4;

/** Lends out empty profiles. `onNew` gets each page that had to be made, and the address of its app. */
export function profilePool(browser: Browser, onNew) {
  const [spare, lent] = [[], []];
  return {
    async take(url, options) {
      const isShared = !options.before && !options.python && !options.serviceWorkers;
      const key = isShared ? JSON.stringify([url, options]) : undefined;
      const at = spare.findIndex((profile) => profile.key === key);
      if (at >= 0) lent.push(...spare.splice(at, 1));
      else {
        const page = await newProfile(browser, options);
        onNew(page, url);
        lent.push({ key, page, isChanged: watchForChanges(page) });
      }
      return lent.at(-1).page;
    },
    async takeBack(hasFailed) {
      for (const profile of lent.splice(0)) {
        const { key, page, isChanged } = profile;
        if (hasFailed || !key || isChanged() || !page.url().startsWith("http")) await page.context().close();
        else {
          page.removeAllListeners("dialog");
          await emptyStorage(page);
          await page.mouse.move(-1, -1);
          spare.push(profile);
          if (spare.length > MOST_SPARE) await spare.shift().page.context().close();
        }
      }
    },
  };
}
