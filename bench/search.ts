import type { Page } from "playwright-core";
import { positionOf } from "../src/core/grid.ts";
import { unwrap } from "../src/core/problem.ts";
import { generatePacman } from "../src/games/pacman/generate.ts";
import { floorCells } from "../src/games/pacman/layouts.ts";
import { pacmanLevel } from "../src/games/pacman/level.ts";
import { distancesFrom } from "../src/routing/distances.ts";
import { countCpuTime, inBrowser, openAsFile } from "./browser.ts";
import { type Figure, under } from "./measure.ts";
import probe from "./search-probe.js?raw";

const FRAME_MS = 16.7;
const PLAY_MS = 4000;
const DRAGS = 40;

export function run(): AsyncIterable<Figure> {
  return inBrowser(probe, async function* (visit) {
    yield* playing(await visit("/search"));
    yield* dragging(await visit("/search"));
  });
}

/** Opens a generated map whose one ghost is as far from Pacman as can be. */
async function openMap(page: Page, side: number) {
  const saved = unwrap(
    generatePacman({ seed: "bench", style: "rooms", rows: side, columns: side, ghosts: 1 }),
  );
  const { grid, start } = saved.level;
  const distances = distancesFrom(grid, start);
  const ghost = floorCells(grid).reduce((far, cell) => (distances[cell] > distances[far] ? cell : far));
  await openAsFile(page, { ...saved, level: pacmanLevel(grid, start, [ghost]) });
  await page.locator(`[data-sprite=ghost][data-cell="${ghost}"]`).first().waitFor();
  return { grid, start, ghost, distances };
}

async function* playing(page: Page): AsyncIterable<Figure> {
  await openMap(page, 200);
  // The walls are painted once, and that is no part of a step.
  await page.evaluate("probe.watchPlay(2000)");
  const busyMs = await countCpuTime(page);
  const { frames, fresh, seconds } = await page.evaluate<Record<string, number>>(
    `probe.watchPlay(${PLAY_MS})`,
  );
  const cpuMs = (await busyMs()) / fresh;
  await page.close();
  yield {
    work: "Breadth-first and A* playing side by side on 200 × 200",
    measured: `${(frames / seconds).toFixed(0)} frames a second, ${(fresh / seconds).toFixed(0)} with a new step`,
    target: { text: "60 frames a second", met: frames / seconds > 59 },
  };
  yield under("Main-thread CPU time for each frame with a new step", cpuMs, FRAME_MS, "ms");
}

async function* dragging(page: Page): AsyncIterable<Figure> {
  const { grid, start, ghost, distances } = await openMap(page, 41);
  const box = await page.locator(".board-world").first().boundingBox();
  if (!box) throw new Error("The board is not shown.");
  const moveTo = (cell: number) => {
    const { row, column } = positionOf(grid, cell);
    return page.mouse.move(
      box.x + ((column + 0.5) * box.width) / grid.columns,
      box.y + ((row + 0.5) * box.height) / grid.rows,
    );
  };
  // The farthest cells make the most work.
  const cells = floorCells(grid)
    .filter((cell) => cell !== start && cell !== ghost)
    .sort((a, b) => distances[b] - distances[a])
    .slice(0, DRAGS);
  await page.keyboard.press("End");
  await moveTo(ghost);
  await page.mouse.down();
  const busyMs = await countCpuTime(page);
  let drawn = 0;
  for (const cell of cells) {
    await page.evaluate(`void (probe.frame = probe.watchDrag(${cell}, ${distances[cell]}))`);
    await moveTo(cell);
    if (await page.evaluate<boolean>("probe.frame")) drawn++;
  }
  const cpuMs = (await busyMs()) / DRAGS;
  await page.close();
  yield {
    work: "Drags of the ghost on 41 × 41 with both searches redrawn by the next frame",
    measured: `${drawn} of ${DRAGS}`,
    target: { text: "all", met: drawn === DRAGS },
  };
  yield under("Main-thread CPU time for each of those drags", cpuMs, FRAME_MS, "ms");
}
