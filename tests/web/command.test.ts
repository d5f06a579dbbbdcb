import { once } from "node:events";
import { chmodSync, existsSync, readFileSync } from "node:fs";
import { request } from "node:http";
import { createServer } from "node:net";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { DEFAULT_PORT } from "../../src/terminal/web/command.ts";
import { scratchFolder, startTrove, trove } from "../support/trove.ts";
import { eventually } from "./support.ts";

async function startWeb(args, options) {
  const { seen } = startTrove(["web", ...args], options);
  await eventually(() => seen.stdout).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/\n$/);
  return { seen, url: new URL(seen.stdout) };
}

/** Sends the path as it is written, where `fetch` would tidy it. */
async function statusOf({ hostname, port }, path, options = {}) {
  const [response] = await once(request({ hostname, port, path, ...options }).end(), "response");
  response.resume();
  return response.statusCode;
}

/** Returns a port that is now taken, whether by this test or by someone before it. */
async function takePort(port) {
  const server = createServer().listen(port, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening").catch(() => {});
  return server.address()?.port ?? port;
}

describe("trove web", () => {
  test("prints its address and serves the app", async () => {
    const { url } = await startWeb(["--port", "0", "--no-open"]);
    const response = await fetch(url);
    expect(response.headers.get("content-type")).toMatch(/^text\/html/);
    expect(await response.text()).toBe(readFileSync("dist/web/index.html", "utf8"));

    const [script] = readFileSync("dist/web/index.html", "utf8").match(/assets\/[^"]+/);
    const keptFor = async (path) => (await fetch(new URL(path, url))).headers.get("cache-control");
    expect(await Promise.all(["/", script, "assets/gone.js"].map(keptFor))).toEqual([
      "no-cache",
      "max-age=31536000, immutable",
      null,
    ]);
  });

  test("serves nothing but the app's files, and outlives odd requests", async () => {
    const { url } = await startWeb(["--port", "0", "--no-open"]);
    for (const path of [
      "/../node/trove.js",
      "/..%2f..%2fpackage.json",
      "/%2e%2e/node/trove.js",
      "/%00",
      "/%",
    ]) {
      expect(await statusOf(url, path), path).toBe(404);
    }
    expect(await statusOf(url, "/", { method: "POST" })).toBe(405);
    expect(await statusOf(url, "/", { headers: { range: "bytes=9-2" } })).toBe(200);
  });

  test("picks another port when its default is taken", async () => {
    await takePort(DEFAULT_PORT);
    const { url } = await startWeb(["--no-open"]);
    expect(Number(url.port)).not.toBe(DEFAULT_PORT);
    expect(await statusOf(url, "/")).toBe(200);
  });

  test("refuses a chosen port that is taken, or is no port", async () => {
    const port = await takePort(0);
    expect(trove(["web", "--no-open", "--port", String(port)])).toMatchObject({
      status: 2,
      stdout: "",
      stderr: `error: Port ${port} is taken. Choose another, or leave out --port.\n`,
    });
    expect(trove(["web", "--port", "65536"])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("65,535"),
    });
  });

  test.skipIf(process.platform === "win32")("opens the address in the browser", async () => {
    const opener = '#!/bin/sh\nprintf %s "$1" > "$OPENED"\n';
    const folder = scratchFolder({ open: opener, "xdg-open": opener });
    for (const name of ["open", "xdg-open"]) chmodSync(join(folder, name), 0o755);
    const opened = join(folder, "opened");
    const { url } = await startWeb(["--port", "0"], { env: { PATH: folder, OPENED: opened } });
    await eventually(() => existsSync(opened) && readFileSync(opened, "utf8")).toBe(url.href);
  });

  test("goes on serving when there is no browser to open", async () => {
    const { url, seen } = await startWeb(["--port", "0"], { env: { PATH: scratchFolder() } });
    await eventually(() => seen.stderr).toContain("No browser could be opened.");
    expect(await statusOf(url, "/")).toBe(200);
  });
});
