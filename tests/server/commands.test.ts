import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { describe, expect, onTestFinished, test } from "vitest";
import { backUp, restore } from "../../src/server/database/backup.ts";
import { connect, databaseFile, openDatabase } from "../../src/server/database/open.ts";
import { teacherWithLogin } from "../../src/server/people/accounts.ts";
import { hasSandbox, scratchFolder, startTrove } from "../support/trove.ts";
import {
  clientOf,
  DAY,
  makeClass,
  NO_MARKERS,
  PASSWORD,
  RIGHT,
  serverForAll,
  startTestServer,
} from "./support.ts";

/** Without blocking this process, in which the server runs. */
async function run(args, { cwd = undefined, ...env } = {}) {
  const { seen, status } = startTrove(args, { cwd, env: { ...process.env, ...env } });
  return { status: await status, ...seen };
}

async function ownServer(folder = undefined) {
  const server = await startTestServer({ markers: NO_MARKERS, folder });
  onTestFinished(server.close);
  return server;
}

test("a token is made while the server runs, and a backup made then restores whole", async () => {
  const server = await ownServer();
  const { stdout } = await run(["server", "token", server.folder, "teacher"]);
  expect(stdout).toMatch(/^\w+\n$/);
  const { students, assignmentId } = await makeClass(server);
  const { id } = await students[0].handIn(assignmentId, RIGHT);

  const scratch = scratchFolder();
  const [file, folder] = [join(scratch, "it's monday.db"), join(scratch, "new", "class")];
  expect((await run(["server", "backup", server.folder, file])).status).toBe(0);
  await students[0].handIn(assignmentId, RIGHT);
  expect((await run(["server", "restore", file, folder])).status).toBe(0);
  if (process.platform !== "win32")
    expect([file, folder, databaseFile(folder)].map((path) => statSync(path).mode & 0o077)).toEqual([
      0, 0, 0,
    ]);

  const teacher = clientOf((await ownServer(folder)).url, stdout.trim());
  expect(await teacher.call("table", { assignmentId })).toMatchObject({
    unmarked: 1,
    rows: [{ counting: { id, place: 1 } }, {}, {}],
  });
  expect(() => backUp(server.folder, file)).toThrow("already exists");
  await expect(restore(file, folder)).rejects.toThrow("already holds a database");
  await expect(teacherWithLogin(server.services.db, "user1", "")).rejects.toThrow("not a teacher");
});

test("a damaged backup is refused, and makes nothing", async () => {
  const scratch = scratchFolder({
    "notes.txt": "Not a database, but long enough to have a header.".repeat(9),
    empty: "",
  });
  await openDatabase(join(scratch, "class")).destroy();
  backUp(join(scratch, "class"), join(scratch, "whole"));
  writeFileSync(join(scratch, "cut"), readFileSync(join(scratch, "whole")).subarray(0, 50_000));
  for (const name of ["notes.txt", "empty", "cut", "missing"])
    await expect(restore(join(scratch, name), join(scratch, "new"))).rejects.toMatchObject({
      name: "ProblemError",
    });
  expect(existsSync(join(scratch, "new"))).toBe(false);
});

test("a newer database is refused untouched", async () => {
  const scratch = scratchFolder();
  const [old, newer] = [join(scratch, "old"), join(scratch, "newer")];
  await openDatabase(old).destroy();
  backUp(old, databaseFile(newer));
  const sqlite = connect(databaseFile(newer));
  sqlite.exec("pragma user_version = 999");
  sqlite.close();
  const before = readFileSync(databaseFile(newer));
  expect(() => openDatabase(newer)).toThrow("A newer Trovekit wrote this database");
  await expect(restore(databaseFile(newer), join(scratch, "new"))).rejects.toThrow("A newer Trovekit");
  expect([readdirSync(newer), before.equals(readFileSync(databaseFile(newer)))]).toEqual([
    ["trovekit.db"],
    true,
  ]);
});

test("the frozen database of version 1 opens with its accounts, work, reviews and marks", async () => {
  const server = await ownServer(
    scratchFolder({ "trovekit.db": gunzipSync(readFileSync("tests/server/samples/version-1.db.gz")) }),
  );
  const signIn = async (login) =>
    clientOf(server.url, (await server.visitor.call("signIn", {}, { login, password: PASSWORD })).token);
  const [teacher, ada] = await Promise.all(["teacher", "ada"].map(signIn));
  const [{ id: classId }] = (await teacher.call("me")).classes;
  const [{ id: assignmentId }] = (await teacher.call("class", { classId })).assignments;
  expect(await (await teacher.call("gradebook", { assignmentId })).text()).toBe(
    [
      "name,id,team,mark,correctness,days_late,status,reason",
      "Ada,1,Red,90,100,0,marked,",
      "Ben,2,Red,90,100,0,marked,",
      "Cy,3,,45,50,1,marked,",
      "Dee,4,,,,0,needs-a-look,It has not been marked yet.",
      "Eve,5,,,,,missing,\n",
    ].join("\n"),
  );
  const { attempts } = await ada.call("assignment", { assignmentId });
  expect(attempts.map(({ revision, mark }) => [revision, mark])).toEqual([
    [1, 0],
    [2, 90],
  ]);
  expect((await ada.call("submission", { submissionId: attempts[0].id })).tasks[0].checks[0]).toMatchObject({
    status: "failed",
    input: ["2"],
  });
  expect(await ada.call("submission", { submissionId: attempts[1].id })).toMatchObject({
    files: [{ path: "main.js" }],
    teacherReview: { design: 40, comment: "Name it better." },
  });
});

test("without a sandbox the server does not start, and says what to do", async () => {
  const folder = join(scratchFolder(), "class");
  const { status, stderr } = await run(["server", "start", folder, "--port", "0"], { PATH: "" });
  expect([status, existsSync(folder)]).toEqual([2, false]);
  expect(stderr).toMatch(/only in a sandbox\..*--queue/);
  expect(stderr).not.toContain("--no-sandbox");
});

test("the app's page says that it comes from a server, and nothing beside the app is served", async () => {
  const appFolder = scratchFolder({ "web/index.html": "<head></head>", "web/assets/a.js": "1", secret: "2" });
  const server = await startTestServer({ markers: NO_MARKERS, appFolder: join(appFolder, "web") });
  onTestFinished(server.close);
  const get = (path) => fetch(server.url + path);
  for (const path of ["/", "/index.html?v=1"])
    expect(await (await get(path)).text()).toContain('<meta name="trovekit-server"');
  expect(Object.fromEntries((await get("/assets/a.js")).headers)).toMatchObject({
    "cache-control": expect.stringContaining("immutable"),
    "content-security-policy": "frame-ancestors 'self'",
    "x-content-type-options": "nosniff",
  });
  for (const path of ["/..%2fsecret", "/api/nothing"]) expect((await get(path)).status).toBe(404);
});

describe.skipIf(!hasSandbox)("trove submit", () => {
  const server = serverForAll();

  test("hands in a folder, prints the report, and asks before a late attempt", async () => {
    const { students, assignmentId } = await makeClass(server);
    const { url } = await students[0].call("assignment", { assignmentId });
    const cwd = scratchFolder({
      "src/main.js": RIGHT["main.js"],
      ".env": "SECRET=1",
      "node_modules/a/index.js": "",
    });
    const env = { cwd, TROVE_TOKEN: students[0].token, TROVE_CONFIG: scratchFolder() };
    const first = await run(["submit", url], env);
    expect([first.status, first.stdout]).toEqual([
      0,
      expect.stringMatching(/^Ada handed in 1 file for Double .*\nReceipt: [\s\S]*Correctness: 100\/100/),
    ]);

    server.time.ahead = 1.5 * DAY;
    const warned = await run(["submit", url], env);
    expect([warned.status, warned.stderr]).toEqual([2, expect.stringMatching(/at most 80 .*add --late/)]);
    const late = await run(
      ["submit", `${server.url}/api/assignments/${assignmentId}`, "src/main.js", "--late", "--json"],
      env,
    );
    expect(JSON.parse(late.stdout)).toMatchObject({ mark: 80, files: [{ path: "main.js" }] });
    expect((await students[0].call("assignment", { assignmentId })).attempts).toHaveLength(2);

    const signedOut = await run(["submit", url], { ...env, TROVE_TOKEN: "" });
    expect([signedOut.status, signedOut.stderr]).toEqual([
      2,
      expect.stringContaining("You are not signed in"),
    ]);
  });
});
