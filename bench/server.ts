// The hand-in server under load. For a quick trial, set BENCH_STUDENTS to a smaller class than 500.
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import which from "which";
import { formatNumber } from "../src/core/text.ts";
import { runTrove } from "./command.ts";
import { type Figure, median, type Section, under } from "./measure.ts";
import {
  type BenchClass,
  copyAttempt,
  handIn,
  launch,
  launchTrove,
  peakMegabytes,
  reportOf,
  startClass,
} from "./server-class.ts";

const STUDENTS = Number(process.env.BENCH_STUDENTS ?? 500);
/** 500 students in 10 s. */
const MILLISECONDS_APART = 20;

const assignmentWith = (cases: number) =>
  `trovekit: assignment\nversion: 1\ntitle: Double\ntasks:\n${Array.from(
    { length: cases },
    (_, index) =>
      `  - { name: Task ${index}, marks: 10, cases: [{ input: [${index}], expect: "${2 * index}\\n" }] }\n`,
  ).join("")}`;
const ASSIGNMENT = assignmentWith(5);
const programOf = (student: number) => `# Student ${student}\nprint(2 * int(input()))\n`;

const range = (length: number) => Array.from({ length }, (_, index) => index);
const percentile95 = (values: readonly number[]) =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * 0.95) - 1];

async function timed<Value>(work: () => Promise<Value>) {
  const start = performance.now();
  const value = await work();
  return { value, milliseconds: performance.now() - start };
}

async function medianOf(runs: number, work: () => Promise<unknown>): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < runs; run++) times.push((await timed(work)).milliseconds);
  return median(times);
}

/** A fast wrong answer must not pass for a fast server. */
async function expectFullMarks({ teacher, assignmentId }: BenchClass): Promise<void> {
  const { rows } = await teacher.call("table", { assignmentId });
  const wrong = rows.filter(({ counting }) => counting?.mark !== 100);
  if (wrong.length > 0)
    throw new Error(`${wrong.length} students lack full marks: ${JSON.stringify(wrong[0])}`);
}

function markByCommand(scratch: string, ...args: string[]): number {
  const { status, seconds } = runTrove(["mark", join(scratch, "double.yaml"), "--sandbox", ...args]);
  if (status !== 0) throw new Error("trove mark did not give full marks.");
  return seconds;
}

/** Every student has the page open, with its stream of events. Ten pages a second are loaded, and the table each second. */
async function* rush(scratch: string): AsyncIterable<Figure> {
  const server = await startClass(join(scratch, "rush"), ASSIGNMENT, { size: STUDENTS, signedIn: STUDENTS });
  const { teacher, students, classId, assignmentId, url } = server;
  const leave = new AbortController();
  try {
    for (const { token } of students) {
      const { body } = await fetch(`${url}/api/assignments/${assignmentId}/events`, {
        headers: { authorization: `Bearer ${token}` },
        signal: AbortSignal.any([leave.signal]),
      });
      body?.pipeTo(new WritableStream()).catch(() => {});
    }
    const start = performance.now();
    const sent = Promise.all(
      range(STUDENTS).map(async (student) => {
        await sleep(student * MILLISECONDS_APART);
        return timed(() => handIn(server, student, programOf(student)));
      }),
    );
    const pages: Promise<{ milliseconds: number }>[] = [];
    let isDone = false;
    const done = sent
      .then(async (receipts) => {
        for (const { value } of receipts.slice(-8)) await reportOf(server, value.id);
        return (performance.now() - start) / 1000;
      })
      .finally(() => {
        isDone = true;
      });
    for (let turn = 0; !isDone; turn++) {
      const { client } = students[(turn * 7) % STUDENTS];
      const load = (): Promise<unknown> => {
        if (turn % 10 === 0) return teacher.call("table", { assignmentId });
        if (turn % 10 === 1) return fetch(`${url}/`).then((page) => page.text());
        return turn % 2 ? client.call("class", { classId }) : client.call("assignment", { assignmentId });
      };
      pages.push(timed(load));
      await sleep(100);
    }
    const seconds = await done;
    const memory = peakMegabytes(server.pid);
    await expectFullMarks(server);
    const times = async (all: readonly (Promise<{ milliseconds: number }> | { milliseconds: number })[]) =>
      (await Promise.all(all)).map(({ milliseconds }) => milliseconds);
    const within = (STUDENTS * MILLISECONDS_APART) / 1000;
    yield under(
      `${STUDENTS} students hand in within ${within} s, all acknowledged: 95% of receipts`,
      percentile95(await times(await sent)),
      1000,
      "ms",
    );
    yield under("Pages while that queue is marked: 95%", percentile95(await times(pages)), 200, "ms");
    yield under("The server's peak memory meanwhile", memory.own, 400, "MB");
    yield {
      work: "The peak memory of its marker processes, together",
      measured: `${Math.round(memory.children)} MB`,
    };
    const batch = markByCommand(scratch, "--each", join(scratch, "work"), "--fresh");
    yield under(
      `Marking them all (${seconds.toFixed(1)} s), against trove mark --each (${batch.toFixed(1)} s)`,
      seconds / batch,
      1.2,
      "times",
    );
  } finally {
    leave.abort();
    await server.stop();
  }
}

async function* idle(scratch: string): AsyncIterable<Figure> {
  const server = await startClass(join(scratch, "idle"), ASSIGNMENT, {});
  try {
    const byServer = await medianOf(5, async () =>
      reportOf(server, (await handIn(server, 0, programOf(0))).id),
    );
    await expectFullMarks(server);
    const byCommand = median(
      range(5).map(() => markByCommand(scratch, "--from", join(scratch, "work", "0"))),
    );
    const work = `An idle server, from upload to report (${(byServer / 1000).toFixed(2)} s), less trove mark (${byCommand.toFixed(2)} s)`;
    yield under(work, byServer / 1000 - byCommand, 0.5, "s");
  } finally {
    await server.stop();
  }
}

async function tableMilliseconds(scratch: string, size: number) {
  const server = await startClass(join(scratch, `table-${size}`), ASSIGNMENT, { size });
  const { teacher, assignmentId } = server;
  try {
    const { id } = await reportOf(server, (await handIn(server, 0, programOf(0))).id);
    await copyAttempt(server, id, 10);
    await expectFullMarks(server);
    const latest = await medianOf(7, () => teacher.call("table", { assignmentId }));
    await teacher.call("changeAssignment", { assignmentId }, { body: { counts: "best" } });
    return { latest, best: await medianOf(7, () => teacher.call("table", { assignmentId })) };
  } finally {
    await server.stop();
  }
}

async function* table(scratch: string): AsyncIterable<Figure> {
  const [small, large] = [
    await tableMilliseconds(scratch, STUDENTS),
    await tableMilliseconds(scratch, 10 * STUDENTS),
  ];
  for (const counts of ["latest", "best"] as const) {
    const [many, few] = [
      `${formatNumber(10 * STUDENTS)} students (${Math.round(large[counts])} ms)`,
      `${STUDENTS} (${Math.round(small[counts])} ms)`,
    ];
    yield under(
      `The class table with 10 attempts each, where the ${counts} counts: ${many} against ${few}`,
      large[counts] / small[counts],
      10,
      "times",
    );
  }
}

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

async function* workers(scratch: string): AsyncIterable<Figure> {
  const work = "Four workers against one, on programs that wait for a second";
  if (!which.sync("redis-server", { nothrow: true }))
    return yield { work, measured: "skipped: no redis-server" };
  const size = 16;
  const port = await freePort();
  const queue = ["--queue", `redis://127.0.0.1:${port}`];
  const running = [
    await launch(
      ["redis-server", "--port", `${port}`, "--bind", "127.0.0.1", "--save", ""],
      /Ready to accept/,
    ),
  ];
  try {
    const server = await startClass(join(scratch, "workers"), assignmentWith(1), {
      size,
      signedIn: size,
      options: queue,
    });
    running.push(server);
    const program = `number = int(input())\nimport time\ntime.sleep(1)\nprint(2 * number)\n`;
    const markSome = async (count: number) => {
      const receipts = await Promise.all(range(count).map((student) => handIn(server, student, program)));
      // One at a time, since asking for all of them at once would run into the server's limit on requests.
      for (const { id } of receipts) await reportOf(server, id);
    };
    async function withMore(count: number): Promise<number> {
      for (let added = 0; added < count; added++)
        running.push(await launchTrove(["server", "worker", ...queue, "--jobs", "1"], /ready/));
      // A worker's first job also finds its tools.
      await markSome(count + 1);
      const { milliseconds } = await timed(() => markSome(size));
      await expectFullMarks(server);
      return milliseconds;
    }
    const ratio = (await withMore(1)) / (await withMore(3));
    yield {
      work,
      measured: `${ratio.toFixed(2)} times as fast`,
      target: { text: "at least 3 times", met: ratio >= 3 },
    };
  } finally {
    for (const { stop } of running.reverse()) await stop();
  }
}

export const run: Section = async function* () {
  const scratch = mkdtempSync(join(tmpdir(), "trove-bench-"));
  const cache = process.env.TROVE_CACHE;
  process.env.TROVE_CACHE = join(scratch, "cache");
  try {
    writeFileSync(join(scratch, "double.yaml"), ASSIGNMENT);
    for (const student of range(STUDENTS)) {
      mkdirSync(join(scratch, "work", `${student}`), { recursive: true });
      writeFileSync(join(scratch, "work", `${student}`, "main.py"), programOf(student));
    }
    for (const part of [rush, idle, table, workers]) yield* part(scratch);
  } finally {
    process.env.TROVE_CACHE = cache ?? "";
    rmSync(scratch, { recursive: true, force: true });
  }
};
