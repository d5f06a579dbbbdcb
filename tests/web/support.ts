import { readFile } from "node:fs/promises";
import AXE from "axe-core/axe.min.js?raw";
import { afterEach, beforeAll, describe, expect } from "vitest";
import { serveApp } from "../../src/terminal/web/server.ts";
import { browserPath, NO_BROWSER } from "./chromium.ts";
import { lightBrowser, profilePool } from "./profiles.ts";

export const DESKTOP = { viewport: { width: 1280, height: 720 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** `expect.poll`, patient enough for a busy machine. */
export const eventually = (read) => expect.poll(read, { timeout: 30_000 });

async function startApp() {
  const faults = [];
  function collectFaults(page, url) {
    const context = page.context();
    context.on("weberror", (error) => faults.push(error.error().stack));
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on("request", (request) => {
      if (/^http/.test(request.url()) && !request.url().startsWith(url))
        faults.push(`Asked for ${request.url()}`);
    });
  }
  const { url } = await serveApp("dist/web", 0);
  return { url, faults, profiles: profilePool(await lightBrowser(), collectFaults) };
}
/** The test files of one process share the server and the tabs. */
let started: ReturnType<typeof startApp> | undefined;

/**
 * A suite against the built app. `open(path, options)` gives a page in an empty profile; the options are
 * Playwright's for a context, plus `before`, a function to run in the page ahead of the app, and `python: true`
 * for a test that runs Python.
 * A test also fails if a page throws, logs an error or asks another origin for anything.
 */
export function describeInBrowser(name, suite) {
  if (!browserPath && process.env.CI !== "true") {
    process.stderr.write(`Skipped the browser tests "${name}". ${NO_BROWSER}\n`);
    return describe.skip(name, () => suite({}));
  }
  return describe(name, () => {
    let app: Awaited<ReturnType<typeof startApp>>;
    beforeAll(async () => {
      started ??= startApp();
      app = await started;
    });
    afterEach(async ({ task }) => {
      await app.profiles.takeBack(task.result?.state === "fail");
      expect(app.faults.splice(0)).toEqual([]);
    });

    async function open(path, { url = app.url, ...options } = {}) {
      const page = await app.profiles.take(url, { ...DESKTOP, ...options });
      await page.goto(`${url}#${path}`);
      await page.locator("h1").waitFor();
      return page;
    }
    suite({ open });
  });
}

export const button = (scope, name) => scope.getByRole("button", { name, exact: true });
export const choose = (scope, name) => scope.getByRole("radio", { name, exact: true }).check();
export const dialog = (page, name) => page.getByRole("dialog", { name, exact: true });

/** The value of the `Stat` with this label. */
export const stat = (page, label) =>
  page
    .locator(".stat", { has: page.getByText(label, { exact: true }) })
    .locator("dd")
    .textContent();

/** What screen readers were last told. */
export const announced = (page) => page.locator("body > .announcer").textContent();

/** The cells of the board's pieces of one sprite. */
export const cellsOf = (page, sprite) =>
  page
    .locator(`.piece[data-sprite="${sprite}"]`)
    .evaluateAll((all) => all.map((piece) => Number(piece.dataset.cell)));

/** On a phone, the top bar's file buttons are in a menu. */
async function unfoldFor(page, name) {
  const isFolded = (await button(page, "More").isVisible()) && !(await button(page, name).isVisible());
  if (isFolded) await button(page, "More").click();
}

export async function openFile(page, name, content, buttonName = "Open a file") {
  await unfoldFor(page, buttonName);
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, buttonName).click()]);
  await chooser.setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
}

/** The text of the file that a click on this button saves. */
export async function savedFile(page, name = "Save to a file") {
  await unfoldFor(page, name);
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFile(await download.path(), "utf8");
}

export async function expectAccessible(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(`${AXE}\n;0`);
  const faults = await page.evaluate(async () => {
    // Every rule runs, but describing each element that passes would take most of the time.
    const { violations } = await window.axe.run({ resultTypes: ["violations"], selectors: false });
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
  });
  expect(faults).toEqual([]);
}

/** Neither the page nor the side panel scrolls, and every control is inside the window. */
export async function expectAllInView(page) {
  const outside = await page.evaluate(() => {
    const scrolling = [...document.querySelectorAll("html, .game-panel")].filter(
      (box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1,
    );
    const cutOff = [...document.querySelectorAll("button, a, input, .board-frame")].filter((element) => {
      const { top, left, bottom, right } = element.getBoundingClientRect();
      return top < 0 || left < 0 || bottom > innerHeight || right > innerWidth;
    });
    return [...scrolling, ...cutOff].map((element) => element.outerHTML.slice(0, 100));
  });
  expect(outside).toEqual([]);
}
