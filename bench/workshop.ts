import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { unwrap } from "../src/core/problem.ts";
import { generatePacman } from "../src/games/pacman/generate.ts";
import { inBrowser, openAsFile, openFile } from "./browser.ts";
import { type Figure, median, under } from "./measure.ts";
import probe from "./workshop-probe.js?raw";

const LANGUAGES = {
  Python: {
    bot: "bots/starter.py",
    stones: "tests/classroom/learners/stones.py",
    long: "total = 0\nfor n in range(500_000):\n    total += n\n",
    endless: "while True:\n    pass\n",
    file: "main.py",
  },
  JavaScript: {
    bot: "bots/starter.mjs",
    stones: "tests/classroom/learners/stones.cjs",
    long: "let total = 0;\nfor (let n = 0; n < 500_000; n++)\n  total += n;\n",
    endless: "while (true) {}\n",
    file: "main.js",
  },
};

type Language = (typeof LANGUAGES)[keyof typeof LANGUAGES];

export function run(): AsyncIterable<Figure> {
  return inBrowser(probe, async function* (visit) {
    for (const [name, language] of Object.entries(LANGUAGES)) {
      const page = await visit("/workshop");
      await page.emulateMedia({ reducedMotion: "reduce" });
      for await (const figure of measure(page, language))
        yield { ...figure, work: `${name}: ${figure.work}` };
      await page.close();
    }
  });
}

async function* measure(page: Page, { bot, stones, long, endless, file }: Language): AsyncIterable<Figure> {
  const press = (name: string) => page.evaluate<number>(`probe.press("${name}")`);
  async function load(source: string) {
    await openFile(page, file, source);
    await page
      .locator(".cm-line", { hasText: source.split("\n")[0] })
      .first()
      .waitFor();
  }
  async function repeat(times: number, work: () => Promise<number>): Promise<number[]> {
    const results = [];
    while (results.length < times) results.push(await work());
    return results;
  }

  await load(readFileSync(bot, "utf8"));
  // The starter is on the screen already, and a file that arrives later would end the run.
  await page.getByText(`Opened ${file}`).first().waitFor();
  yield { work: "the first Run ever", measured: `${((await press("Run")) / 1000).toFixed(2)} s` };
  await page.reload();
  await page.locator(".cm-line").first().waitFor();
  yield under("the first Run of a second visit", (await press("Run")) / 1000, 2, "s");

  await openAsFile(page, unwrap(generatePacman({ seed: "bench", rows: 12, columns: 12 })));
  await page.getByText("Run now plays bench.json").waitFor();
  const runs = await repeat(9, () => press("Run"));
  await page
    .getByText(/\d+ moves/)
    .first()
    .waitFor();
  yield under("a warm Run of the starter bot on 12 × 12, median of 9", median(runs), 78, "ms");

  await page.evaluate('location.hash = "/workshop/console"');
  await page.getByText("Check as").waitFor();
  await load(readFileSync(stones, "utf8"));
  const check = await press("Check");
  await page.getByRole("heading", { name: "Correctness: 100/100" }).waitFor();
  yield under("checking Stones", check / 1000, 0.5, "s");

  await load(long);
  await press("Step");
  await page.locator(".calls").waitFor();
  const last = await page.evaluate<number>("probe.lastStep()");
  const seek = (step: number) => page.evaluate<{ line: number; variables: number }>(`probe.seek(${step})`);
  const jumps = [];
  for (const part of [0.5, 0.1, 0.75, 0.3, 0.999]) jumps.push(await seek(Math.round(part * last)));
  let step = Math.round(0.999 * last);
  const steps = await repeat(20, async () => (await seek(--step)).variables);
  const of = `of ${last.toLocaleString("en")} steps`;
  yield under(`a step back near the end ${of}, slowest of 20`, Math.max(...steps), 50, "ms");
  yield under(
    "a far jump: line, board and output, slowest of 5",
    Math.max(...jumps.map(({ line }) => line)),
    50,
    "ms",
  );
  yield under(
    "a far jump: calls and variables, slowest of 5",
    Math.max(...jumps.map(({ variables }) => variables)),
    252,
    "ms",
  );

  await load(endless);
  await page.getByRole("button", { name: "Run", exact: true }).click();
  await page.waitForTimeout(500);
  yield under("Stop in an endless loop", await press("Stop"), 500, "ms");
}
