// No acknowledged hand-in is lost or left unmarked. Each test mostly waits, so they run side by side.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, test } from "vitest";
import { hasSandbox } from "../support/trove.ts";
import {
  freePort,
  hasRedis,
  launch,
  launchRedis,
  launchServer,
  setUpClass,
  troveCommand,
  until,
} from "./processes.ts";
import { clientOf, formOf, RIGHT } from "./support.ts";

/** Right, and slow enough to be caught while it is marked. */
const SLOW = { "main.js": `for (const end = Date.now() + 400; Date.now() < end; );\n${RIGHT["main.js"]}` };

function folderFor(finished) {
  const folder = mkdtempSync(join(tmpdir(), "trove-server-"));
  finished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

const untilMarking = (client, { id }) =>
  until(async () => (await client.call("submission", { submissionId: id })).status === "marking");
const marksOf = (client, receipts) =>
  Promise.all(receipts.map(async ({ id }) => (await client.marked(id)).mark));
const childrenOf = (pid) =>
  readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").match(/\d+/g).map(Number);

describe.skipIf(!hasSandbox).concurrent("after", () => {
  test("kill -9 of a marker, and then of the server during a rush", async ({ expect, onTestFinished }) => {
    const folder = folderFor(onTestFinished);
    const first = await launchServer(folder, [], onTestFinished);
    const { student, assignmentId } = await setUpClass(first);
    const receipts = [await student.handIn(assignmentId, SLOW)];
    await untilMarking(student, receipts[0]);
    for (const pid of childrenOf(first.pid)) process.kill(pid, "SIGKILL");
    expect(await marksOf(student, receipts)).toEqual([100]);
    expect(first.seen.stderr).toContain("The marker ended with SIGKILL");

    const rush = Array.from({ length: 6 }, async () => {
      if (receipts.push(await student.handIn(assignmentId, RIGHT)) === 3) await first.kill();
    });
    await Promise.allSettled(rush);
    const again = clientOf((await launchServer(folder, [], onTestFinished)).url, student.token);
    expect(receipts.length).toBeGreaterThanOrEqual(3);
    expect(await marksOf(again, receipts)).toEqual(receipts.map(() => 100));
  });

  test("a full disk", async ({ expect, onTestFinished }) => {
    const folder = folderFor(onTestFinished);
    // The server's folder is a real file system of 4 MiB, which only it has mounted.
    const wrapper = [
      "bwrap",
      "--dev-bind",
      "/",
      "/",
      "--size",
      `${4 * 2 ** 20}`,
      "--tmpfs",
      folder,
      "--die-with-parent",
    ];
    const server = await launchServer(folder, [], onTestFinished, wrapper);
    const filler = `/proc/${childrenOf(server.pid)[0]}/root${folder}/filler`;
    const { student, teacher, assignmentId } = await setUpClass(server);
    const receipts = [await student.handIn(assignmentId, SLOW)];
    expect(() => writeFileSync(filler, Buffer.alloc(5 * 2 ** 20))).toThrow(/ENOSPC/);

    const refused = await student.send("handIn", { assignmentId }, formOf(RIGHT));
    expect([refused.status, (await refused.json()).message]).toEqual([
      507,
      expect.stringContaining("was not saved"),
    ]);
    expect((await teacher.send("release", { assignmentId })).status).toBe(507);
    expect((await teacher.send("createClass", {}, { name: "No room" })).status).toBe(507);
    await until(() => server.seen.stderr.includes("cannot be saved yet"));
    expect((await student.call("assignment", { assignmentId })).attempts).toMatchObject([
      { status: "marking" },
    ]);

    rmSync(filler);
    receipts.push(await student.handIn(assignmentId, RIGHT));
    expect(await marksOf(student, receipts)).toEqual([100, 100]);
    expect((await teacher.call("me")).classes).toHaveLength(1);
  });

  describe.skipIf(!hasRedis)("with workers,", () => {
    async function withQueue(finished) {
      const port = await freePort();
      const queue = ["--queue", `redis://127.0.0.1:${port}`];
      const startWorker = () =>
        launch(troveCommand("server", "worker", ...queue, "--jobs", "1"), /ready/, finished);
      const redis = await launchRedis(port, finished);
      const [server, worker] = await Promise.all([
        launchServer(folderFor(finished), queue, finished),
        startWorker(),
      ]);
      return { port, redis, server, worker, startWorker, ...(await setUpClass(server)) };
    }

    test("kill -9 of a worker", async ({ expect, onTestFinished }) => {
      const { server, worker, startWorker, student, assignmentId } = await withQueue(onTestFinished);
      const receipt = await student.handIn(assignmentId, SLOW);
      await untilMarking(student, receipt);
      await worker.kill();
      await startWorker();
      expect(await marksOf(student, [receipt])).toEqual([100]);
      expect(server.seen.stderr).toContain("A worker stopped while it was marking");
    });

    test("a lost Redis", async ({ expect, onTestFinished }) => {
      const { port, redis, server, worker, student, assignmentId } = await withQueue(onTestFinished);
      const receipts = [await student.handIn(assignmentId, SLOW)];
      await untilMarking(student, receipts[0]);
      await redis.kill();
      receipts.push(await student.handIn(assignmentId, RIGHT));
      await launchRedis(port, onTestFinished);
      expect(await marksOf(student, receipts)).toEqual([100, 100]);
      expect(server.seen.stderr).toContain("Redis has lost the job");
      expect(await Promise.all([server.kill("SIGTERM"), worker.kill("SIGTERM")])).toEqual([
        [0, null],
        [0, null],
      ]);
    });
  });
});
