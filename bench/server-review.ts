// Reviewing on the server. For a quick trial, set BENCH_STUDENTS to a smaller class than 500.
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { browserPath, launchBrowser, NO_BROWSER } from "../tests/web/chromium.ts";
import { type Figure, median, type Section, under } from "./measure.ts";
import { type BenchClass, copyAttempt, reportOf, startClass } from "./server-class.ts";
import PROBE from "./server-review-probe.js?raw";

const STUDENTS = Number(process.env.BENCH_STUDENTS ?? 500);
const ATTEMPTS_EACH = 3;
const IN_BROWSER = 30;
/** The time spent on each submission, in which the next one is fetched. */
const READING_MILLISECONDS = 1000;
const MODEL = "src/classroom/assignments/stones/model";

const percentile95 = (values: readonly number[]) =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * 0.95) - 1];

async function timedInto<Value>(times: number[], work: () => Promise<Value>): Promise<Value> {
  const start = performance.now();
  const value = await work();
  times.push(performance.now() - start);
  return value;
}

async function fillWithStones(server: BenchClass): Promise<void> {
  const body = new FormData();
  for (const name of readdirSync(MODEL))
    body.append("file", new Blob([readFileSync(join(MODEL, name), "utf8")]), name);
  const { id } = await server.students[0].client.call(
    "handIn",
    { assignmentId: server.assignmentId },
    { body },
  );
  const { correctness, reason } = await reportOf(server, id);
  if (correctness !== 100) throw new Error(`The model answer lacks full marks. ${reason}`);
  await copyAttempt(server, id, ATTEMPTS_EACH);
}

/** From the key to the frame after the one that draws the next student's code. The reviews are taken back afterwards. */
async function* inChromium({ url, teacher, teacherToken, assignmentId }: BenchClass): AsyncIterable<Figure> {
  const work = `The next Stones submission on screen, in a class of ${STUDENTS}`;
  if (!browserPath) return yield { work, measured: `Skipped. ${NO_BROWSER}` };
  const browser = await launchBrowser();
  try {
    const extraHTTPHeaders = { authorization: `Bearer ${teacherToken}` };
    const page = await browser.newPage({ extraHTTPHeaders, serviceWorkers: "block" });
    await page.addInitScript(PROBE);
    await page.goto(`${url}/#/assignments/${assignmentId}/review`);
    await page.locator(".source-line").first().waitFor();
    const times: number[] = [];
    while (times.length < Math.min(IN_BROWSER, STUDENTS - 1)) {
      await page.keyboard.press("u");
      await sleep(READING_MILLISECONDS);
      times.push(await page.evaluate<number>("timeNext()"));
    }
    yield under(`${work} (median ${Math.round(median(times))} ms): 95%`, percentile95(times), 200, "ms");
    await page.getByText(`${times.length} of ${STUDENTS} reviewed`).waitFor();
  } finally {
    await browser.close();
  }
  for (const { submissionId, isReviewed } of (await teacher.call("reviewList", { assignmentId })).entries)
    if (isReviewed) await teacher.call("review", { submissionId }, { body: { done: null } });
}

/** The whole class is reviewed, so the last requests see every review and comment. */
async function* review({ teacher, assignmentId }: BenchClass): AsyncIterable<Figure> {
  const [nexts, saves]: number[][] = [[], []];
  await teacher.call(
    "saveReusable",
    { assignmentId, commentId: "names" },
    { body: { text: "Name it better.", marks: -2 } },
  );
  for (let count = 0; count < STUDENTS; count++) {
    const { screen } = await timedInto(nexts, () => teacher.call("nextReview", { assignmentId }));
    if (screen?.progress.reviewed !== count) throw new Error(`Submission ${count + 1} did not appear.`);
    const submissionId = screen.submission.id;
    const body = { reusableId: "names", file: screen.sources[0].path, line: 1 };
    await timedInto(saves, () => teacher.call("saveComment", { submissionId, commentId: "one" }, { body }));
    await timedInto(saves, () =>
      teacher.call("review", { submissionId }, { body: { design: 45, done: true } }),
    );
  }
  const work = `The next Stones submission from the server, in a class of ${STUDENTS} (median ${Math.round(median(nexts))} ms): 95%`;
  yield under(work, percentile95(nexts), 200, "ms");
  yield { work: "Saving a comment or a mark: 95%", measured: `${Math.round(percentile95(saves))} ms` };
}

/** The copies are all alike, so this shows only that the server keeps answering. `similarity` times the comparing. */
async function* compare({ teacher, assignmentId }: BenchClass): AsyncIterable<Figure> {
  const waits: number[] = [];
  await teacher.call("compare", { assignmentId });
  for (;;) {
    const { state, error } = await timedInto(waits, () => teacher.call("comparison", { assignmentId }));
    if (state === "failed") throw new Error(error);
    if (state === "ready") break;
    await sleep(50);
  }
  yield under(`The slowest answer while ${STUDENTS} submissions are compared`, Math.max(...waits), 200, "ms");
}

export const run: Section = async function* () {
  const scratch = mkdtempSync(join(tmpdir(), "trove-bench-"));
  const server = await startClass(join(scratch, "class"), "stones", { size: STUDENTS });
  try {
    await fillWithStones(server);
    yield* inChromium(server);
    yield* review(server);
    yield* compare(server);
  } finally {
    await server.stop();
    rmSync(scratch, { recursive: true, force: true });
  }
};
