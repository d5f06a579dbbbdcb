// The app in Chromium, served by a real `trove server`.
import { afterEach, describe, expect, onTestFinished } from "vitest";
import { NO_MARKERS, startTestServer } from "../server/support.ts";
import { browserPath } from "./chromium.ts";
import { lightBrowser, newProfile } from "./profiles.ts";
import { button, DESKTOP, expectAccessible } from "./support.ts";

/** `open(server, path, { as, ...options })` gives a page in a fresh profile, signed in as that client if one is given. */
export function describeWithServer(name, suite) {
  return describe.skipIf(!browserPath && process.env.CI !== "true")(name, () => {
    const contexts = [];
    const faults = [];
    afterEach(async () => {
      await Promise.all(contexts.splice(0).map((context) => context.close()));
      expect(faults.splice(0)).toEqual([]);
    });

    async function open(server, path, { as = undefined, ...options } = {}) {
      const page = await newProfile(await lightBrowser(), {
        ...DESKTOP,
        locale: "en-GB",
        extraHTTPHeaders: as ? { authorization: `Bearer ${as.token}` } : {},
        ...options,
      });
      const context = page.context();
      contexts.push(context);
      context.on("weberror", (error) => faults.push(error.error().stack));
      // The browser logs each refusal, and those are part of these tests.
      context.on("console", (message) => {
        if (message.type() === "error" && !message.text().startsWith("Failed to load resource"))
          faults.push(message.text());
      });
      await page.goto(`${server.url}/#${path}`);
      await page.locator("h1").waitFor();
      return page;
    }
    suite({ open });
  });
}

export async function ownServer(options = { markers: NO_MARKERS }) {
  const server = await startTestServer(options);
  onTestFinished(server.close);
  return server;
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
