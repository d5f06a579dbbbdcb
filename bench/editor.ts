import type { Page } from "playwright-core";
import { unwrap } from "../src/core/problem.ts";
import { type Random, seededRandom } from "../src/core/random.ts";
import { generatePacman } from "../src/games/pacman/generate.ts";
import { floorCells } from "../src/games/pacman/layouts.ts";
import { type PacmanLevel, pacmanLevel } from "../src/games/pacman/level.ts";
import { solvePacman } from "../src/games/pacman/solve.ts";
import { countCpuTime, inBrowser, openAsFile } from "./browser.ts";
import probe from "./editor-probe.js?raw";
import { type Figure, median, under } from "./measure.ts";

const STROKES = 40;
const STROKES_WHILE_SOLVING = 10;

/** A drag that carries a ghost to a free cell, and the level that it leaves. */
interface Stroke {
  readonly from: number;
  readonly to: number;
  readonly level: PacmanLevel;
}

interface Frame {
  readonly isDrawn: boolean;
  readonly isSearching: boolean;
}

export function run(): AsyncIterable<Figure> {
  return inBrowser(probe, async function* (visit) {
    yield* regulationMap(await visit("/editor"));
    yield await whileSolving(await visit("/editor"));
  });
}

async function* regulationMap(page: Page): AsyncIterable<Figure> {
  const saved = unwrap(generatePacman({ seed: "bench", ghosts: 8, difficulty: "hard" }));
  await openAsFile(page, saved);
  await page.locator(".level-stats").getByText("Hard").waitFor();
  const random = seededRandom("strokes");
  const waits: number[] = [];
  const frames: Frame[] = [];
  const busyMs = await countCpuTime(page);
  let { level } = saved;
  while (waits.length < STROKES) {
    const stroke = strokeOn(level, random);
    const par = solvePacman(stroke.level).length;
    // Only a par that differs from the last shows that the new one is back.
    if (par === solvePacman(level).length) continue;
    await page.evaluate(`void (probe.wait = probe.watchPar(${par}))`);
    frames.push(await draw(page, stroke));
    waits.push(await page.evaluate<number>("probe.wait"));
    level = stroke.level;
  }
  const cpuMs = (await busyMs()) / STROKES;
  await page.close();
  const work = "Par back after a stroke on a 12 × 12 map with 8 ghosts";
  yield under(`${work}, median of ${STROKES}`, median(waits), 100, "ms");
  yield under(`${work}, slowest`, Math.max(...waits), 100, "ms");
  yield allDrawn("Those strokes drawn by the next frame", frames);
  yield {
    work: "Main-thread CPU time for a whole stroke: press, drag, release and par",
    measured: `${cpuMs.toFixed(1)} ms`,
  };
}

async function whileSolving(page: Page): Promise<Figure> {
  const saved = unwrap(generatePacman({ seed: "bench", style: "rooms", rows: 44, columns: 70, ghosts: 300 }));
  await openAsFile(page, saved);
  await page.getByText("It has 300 ghosts").waitFor();
  const random = seededRandom("strokes");
  const frames: Frame[] = [];
  for (let { level } = saved; frames.length < STROKES_WHILE_SOLVING; ) {
    const stroke = strokeOn(level, random);
    frames.push(await draw(page, stroke));
    level = stroke.level;
  }
  await page.close();
  return allDrawn(
    "Strokes drawn by the next frame during the search for par, with 300 ghosts",
    frames.filter(({ isSearching }) => isSearching),
  );
}

function strokeOn({ grid, start, ghosts, ghostIndex }: PacmanLevel, random: Random): Stroke {
  const from = random.pick(ghosts);
  const to = random.pick(floorCells(grid).filter((cell) => cell !== start && !ghostIndex.has(cell)));
  return {
    from,
    to,
    level: pacmanLevel(
      grid,
      start,
      ghosts.map((cell) => (cell === from ? to : cell)),
    ),
  };
}

async function draw(page: Page, { from, to, level }: Stroke): Promise<Frame> {
  const pointOf = (cell: number) =>
    page.evaluate<[number, number]>(`probe.pointOf(${cell}, ${level.grid.columns})`);
  await page.mouse.move(...(await pointOf(from)));
  await page.evaluate(`void (probe.frame = probe.watchDrag(${to}))`);
  await page.mouse.down();
  await page.mouse.move(...(await pointOf(to)));
  const frame = await page.evaluate<Frame>("probe.frame");
  await page.mouse.up();
  return frame;
}

function allDrawn(work: string, frames: readonly Frame[]): Figure {
  const count = frames.filter(({ isDrawn }) => isDrawn).length;
  return {
    work,
    measured: `${count} of ${frames.length}`,
    target: { text: "all", met: count > 0 && count === frames.length },
  };
}
