// The app in Chromium, served by a real `trove server`.
import { resolve } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { afterEach, describe, expect, onTestFinished } from "vitest";
import { ProcessPool } from "../../src/server/marking/process-pool.ts";
import { NO_MARKERS, startTestServer } from "../server/support.ts";
import { browserPath } from "./chromium.ts";
import { emptyStorage, lightBrowser, newProfile } from "./profiles.ts";
import { button, DESKTOP, expectAccessible } from "./support.ts";

const faults = [];
/** The test files of one process share these tabs, because a used tab loads the app much faster. */
const spareTabs = [];

async function newTab(options) {
  const page = await newProfile(await lightBrowser(), { ...DESKTOP, locale: "en-GB", ...options });
  page.context().on("weberror", (error) => faults.push(error.error().stack));
  // The browser logs each refusal, and those are part of these tests.
  page.context().on("console", (message) => {
    if (message.type() === "error" && !message.text().startsWith("Failed to load resource"))
      faults.push(message.text());
  });
  return page;
}

/** Only a plain desktop or phone is asked for often enough to be kept. */
function kindOf({ viewport, hasTouch, isMobile, ...others }) {
  return Object.keys(others).length === 0 ? JSON.stringify([viewport, hasTouch, isMobile]) : undefined;
}

async function takeTab(options) {
  const kind = kindOf(options);
  const at = spareTabs.findIndex((tab) => tab.kind === kind);
  if (at >= 0) return spareTabs.splice(at, 1)[0];
  const page = await newTab(options);
  return { kind, page, viewport: page.viewportSize() };
}

async function giveBack(tab, hasFailed) {
  const { kind, page, viewport } = tab;
  if (hasFailed || !kind) return page.context().close();
  page.removeAllListeners("dialog");
  await page.unrouteAll();
  await emptyStorage(page);
  await page.context().clearCookies();
  await page.setViewportSize(viewport);
  await page.mouse.move(-1, -1);
  spareTabs.push(tab);
}

/** `open(server, path, { as, ...options })` gives a page in an empty profile, signed in as that client if one is given. */
export function describeWithServer(name, suite) {
  return describe.skipIf(!browserPath && process.env.CI !== "true")(name, () => {
    const tabs = [];
    afterEach(async ({ task }) => {
      await Promise.all(tabs.splice(0).map((tab) => giveBack(tab, task.result?.state === "fail")));
      expect(faults.splice(0)).toEqual([]);
    });

    async function open(server, path, { as = undefined, colorScheme = "light", ...options } = {}) {
      const tab = await takeTab(options);
      tabs.push(tab);
      const { page } = tab;
      await page.context().setExtraHTTPHeaders(as ? { authorization: `Bearer ${as.token}` } : {});
      await page.emulateMedia({ colorScheme, media: null });
      await page.goto(`${server.url}/#${path}`);
      await page.locator("h1").waitFor();
      return page;
    }
    suite({ open });
  });
}

let lastPort = 0;

/** An empty server. It takes the last one's port if that is free, so that a used tab has the app in its cache. */
export async function ownServer(options = { markers: NO_MARKERS }) {
  // In a whole turn of the event loop, `fetch` learns that its connections to the last server are closed.
  await nextTurn().then(() => nextTurn());
  const server = await startTestServer({ ...options, port: lastPort }).catch(() => startTestServer(options));
  lastPort = Number(new URL(server.url).port);
  onTestFinished(server.close);
  return server;
}

let pool: ProcessPool | undefined;

/** Like `ownServer`, with real marking. One marker serves all these servers, and ends with this process. */
export function markingServer() {
  pool ??= new ProcessPool({ script: resolve("dist/node/marker-process.js"), size: 1, privatePaths: [] });
  const markers = { hasRoom: pool.hasRoom.bind(pool), mark: pool.mark.bind(pool), close: async () => {} };
  return ownServer({ markers });
}

export const link = (scope, name) => scope.getByRole("link", { name });
export const field = (scope, label) => scope.getByLabel(label, { exact: true });
export const sees = (scope, text) => scope.getByText(text).first().waitFor();
export const pathOf = (address) => new URL(address).hash.slice(1);

export async function fill(scope, values) {
  for (const [label, value] of Object.entries(values)) await field(scope, label).fill(value);
}

/** `files` is a path, or the text of each file by its name. */
export async function pick(page, buttonName, files) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, buttonName).click()]);
  const asFile = ([name, text]) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  await chooser.setFiles(typeof files === "string" ? files : Object.entries(files).map(asFile));
}

/** Axe finds nothing, and the page does not scroll sideways. */
export async function expectUsable(page) {
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize().width);
}
