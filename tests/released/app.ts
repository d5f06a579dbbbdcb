import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { afterAll, beforeAll } from "vitest";
import { TROVE } from "../support/trove.ts";
import { describeInBrowser, eventually, savedFile, stat } from "../web/support.ts";

/** A suite against the app as `trove web` serves it. */
export function describeServedApp(name, suite) {
  describeInBrowser(name, ({ open }) => {
    let server: ChildProcess;
    let url = "";
    beforeAll(async () => {
      server = spawn(process.execPath, [TROVE, "web", "--port", "0", "--no-open"]);
      url = String(await once(server.stdout, "data")).trim();
    });
    afterAll(() => void server?.kill());
    suite({ open: (path, options) => open(path, { ...options, url }) });
  });
}

/** Goes to another screen without loading the page again, by way of one that shows nothing of the last. */
export async function goTo(page, path) {
  await page.goto(new URL("#/nowhere", page.url()).href);
  await page.getByRole("heading", { name: "Off the map" }).waitFor();
  await page.goto(new URL(`#${path}`, page.url()).href);
}

export const expectShown = (page, label, value) => eventually(() => stat(page, label)).toBe(String(value));
export const savedGame = async (page, name) => JSON.parse(await savedFile(page, name));
