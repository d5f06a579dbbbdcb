import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { Page } from "playwright-core";
import { unwrap } from "../src/core/problem.ts";
import type { SavedPacman } from "../src/games/pacman/file.ts";
import { generatePacman } from "../src/games/pacman/generate.ts";
import { nearestFirstRoute } from "../src/games/pacman/solve.ts";
import { APP, countCpuTime, inBrowser, openAsFile, type Visit } from "./browser.ts";
import { type Figure, under } from "./measure.ts";
import probe from "./web-probe.js?raw";

const MOST_PRESSES = 200;
const HUNT_MS = 4000;
/** The screen's 60, less a frame or two lost at either end of the count. */
const SMOOTH = 58;

export function run(): AsyncIterable<Figure> {
  return inBrowser(probe, async function* (visit) {
    for (const path of ["/", "/pacman", "/hunt/1"]) yield await scriptSize(visit, path);
    for (const side of [12, 200]) {
      const saved = unwrap(generatePacman({ seed: "bench", rows: side, columns: side }));
      yield* pacman(await visit("/pacman"), saved);
    }
    yield* hunt(await visit("/hunt/3"));
  });
}

/** The solver's worker is left out: no screen waits for it. */
async function scriptSize(visit: Visit, path: string): Promise<Figure> {
  const page = await visit(path);
  const fetched = await page.evaluate<string[]>("probe.fetchedFirst");
  await page.close();
  const bytes = fetched
    .filter((name) => name.endsWith(".js") && !name.includes("/worker-"))
    .reduce((total, name) => total + gzipSync(readFileSync(APP + new URL(name).pathname)).length, 0);
  return under(
    `Gzipped JavaScript before the screen at #${path}`,
    bytes / 1000,
    path === "/" ? 30 : 100,
    "kB",
  );
}

async function* pacman(page: Page, saved: SavedPacman): AsyncIterable<Figure> {
  const map = `a ${saved.level.grid.rows} × ${saved.level.grid.columns} map`;
  await openAsFile(page, saved);
  await page.getByText("bench.json").waitFor();
  await page.getByRole("button", { name: "Watch the solution", disabled: false }).waitFor();

  // Short of the win, whose confetti is no part of a key press.
  const keys = nearestFirstRoute(saved.level).slice(0, -1).slice(0, MOST_PRESSES);
  const stop = await watch(page);
  const drawn = await page.evaluate<number>(`probe.play("${keys}")`);
  const { framesPerSecond, busyMs } = await stop();
  yield {
    work: `Key presses drawn by the next frame, on ${map}`,
    measured: `${drawn} of ${keys.length}`,
    target: { text: "all", met: drawn === keys.length },
  };
  yield under(`Main-thread CPU time for a key press, on ${map}`, busyMs / keys.length, 16, "ms");
  yield smoothness(`Frames while a key is held, on ${map}`, framesPerSecond);
}

async function* hunt(page: Page): AsyncIterable<Figure> {
  await page.getByRole("button", { name: "Quick start" }).click();
  await page.locator("[data-sprite=robot-2]").waitFor();
  const stop = await watch(page);
  await page.waitForTimeout(HUNT_MS);
  const { framesPerSecond, busyMs } = await stop();
  yield smoothness("Frames in a two-robot hunt", framesPerSecond);
  yield { work: "Main-thread CPU use in that hunt", measured: `${Math.round((busyMs / HUNT_MS) * 100)}%` };
}

/** Starts counting frames and the main thread's CPU time. The function it returns stops, and closes the page. */
async function watch(page: Page) {
  const cpuTime = await countCpuTime(page);
  await page.evaluate("probe.startCounting()");
  return async () => {
    const framesPerSecond = await page.evaluate<number>("probe.framesPerSecond");
    const busyMs = await cpuTime();
    await page.close();
    return { framesPerSecond, busyMs };
  };
}

function smoothness(work: string, framesPerSecond: number): Figure {
  return {
    work,
    measured: `${framesPerSecond.toFixed(1)} a second`,
    target: { text: `60 a second (${SMOOTH} or more)`, met: framesPerSecond >= SMOOTH },
  };
}
