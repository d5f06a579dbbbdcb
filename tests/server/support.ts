// Starts a server in this process, on a port that the system picks, and makes a class on it.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import * as v from "valibot";
import { afterAll, beforeAll, vi } from "vitest";
import { addressOf, ROUTES } from "../../src/classroom/api/routes.ts";
import { ProcessPool } from "../../src/server/marking/process-pool.ts";
import { createUser, teacherWithLogin } from "../../src/server/people/accounts.ts";
import { startServer } from "../../src/server/server.ts";

export const DAY = 86_400_000;
export const PASSWORD = "correct horse";

export const DOUBLE = `trovekit: assignment
version: 1
title: Double
tasks:
  - name: Small
    marks: 50
    cases:
      - input: [2]
        expect: "4\\n"
  - name: Large
    marks: 50
    cases:
      - input: [70707]
        expect: "141414\\n"
        hidden: true
`;

const byLine = (answer) => ({
  "main.js": `require("readline").createInterface({ input: process.stdin }).once("line", (n) => {\n  console.log(${answer});\n  process.exit();\n});\n`,
});
/** Answers to `DOUBLE` that earn 100, 50 (the hidden case fails) and 0. */
export const [RIGHT, HALF, WRONG] = ["n * 2", "4", "0"].map(byLine);

/** Marks nothing, so every attempt stays in the queue. It needs no sandbox and no build. */
export const NO_MARKERS = { hasRoom: () => false, mark: () => new Promise(() => {}), close: async () => {} };

/**
 * `call(route, params, body, query)` gives the reply's JSON, and throws unless it is a success that fits the route's
 * schema. `send` gives the `Response`, whatever it is. A body is an object, text, bytes or a `FormData`.
 */
export function clientOf(url, token = undefined) {
  function send(name, params = {}, body = undefined, query = {}, headers = {}) {
    const { method, path } = addressOf(ROUTES[name], params);
    const isJson = body?.constructor === Object;
    return fetch(`${url}${path}?${new URLSearchParams(query)}`, {
      method,
      redirect: "manual",
      headers: {
        ...(token && { authorization: `Bearer ${token}` }),
        ...(isJson && { "content-type": "application/json" }),
        ...headers,
      },
      body: isJson ? JSON.stringify(body) : body,
    });
  }
  async function call(name, ...rest) {
    const response = await send(name, ...rest);
    const { status = 200, reply } = ROUTES[name];
    if (response.status !== status) throw new Error(`${name}: ${response.status} ${await response.text()}`);
    if (typeof reply === "string") return response;
    const json = await response.json();
    v.assert(reply, json);
    return json;
  }
  const handIn = (assignmentId, files, query = {}) => call("handIn", { assignmentId }, formOf(files), query);
  const marked = (submissionId) =>
    vi.waitFor(
      async () => {
        const view = await call("submission", { submissionId });
        if (view.status === "queued" || view.status === "marking")
          throw new Error(`It is still ${view.status}.`);
        return view;
      },
      { timeout: 100_000, interval: 50 },
    );
  /** Hands in, and waits for the report. */
  const attempt = async (...given) => marked((await handIn(...given)).id);
  return { url, token, send, call, handIn, marked, attempt };
}

export function formOf(files) {
  const form = new FormData();
  for (const [path, content] of Array.isArray(files) ? files : Object.entries(files))
    form.append("file", new Blob([content]), path);
  return form;
}

/**
 * Real marking needs `hasSandbox` and the last build. `server.time.ahead` moves the server's clock, in milliseconds,
 * and `server.logs` has its log. Call `close` at the end.
 */
export async function startTestServer({ markers = undefined, folder: given = undefined, ...options } = {}) {
  const folder = given ?? mkdtempSync(join(tmpdir(), "trove-server-"));
  const time = { ahead: 0 };
  const logs = [];
  const pool = { script: resolve("dist/node/marker-process.js"), size: 2, privatePaths: [folder] };
  const server = await startServer({
    ...{ folder, host: "127.0.0.1", port: 0, appFolder: resolve("dist/web") },
    classScript: resolve("dist/node/class-process.js"),
    log: { write: (line) => logs.push(line) },
    clock: () => Date.now() + time.ahead,
    openMarkers: () => markers ?? new ProcessPool(pool),
    ...options,
  });
  const { db, auth, now } = server.services;
  const url = server.localUrl;
  let accounts = 0;
  return {
    ...server,
    ...{ url, folder, time, logs, visitor: clientOf(url) },
    teacher: async (login = "teacher") =>
      clientOf(url, await auth.newToken(await teacherWithLogin(db, login, now()))),
    /** Someone who is signed in and in no class. They have no password, which saves the time of a hash. */
    async newcomer(name = "Newcomer") {
      const id = await createUser(db, { name, login: `user${++accounts}`, isTeacher: false }, now());
      return clientOf(url, await auth.newToken(id));
    },
    async close() {
      await server.close();
      if (!given) rmSync(folder, { recursive: true, force: true });
    },
  };
}

/** One server for all the tests of a file or a `describe`. It is filled in before the first of them. */
export function serverForAll(options = {}) {
  const server = {};
  beforeAll(async () => void Object.assign(server, await startTestServer(options)));
  afterAll(() => server.close());
  return server;
}

/** A class of invented students who have joined, with one assignment that is due in a day unless `terms` say otherwise. */
export async function makeClass(
  server,
  { roster = "name,id\nAda,1\nBen,2\nCy,3\n", login = "teacher", ...terms } = {},
) {
  const teacher = await server.teacher(login);
  const { id: classId } = await teacher.call("createClass", {}, { name: "Programming 1" });
  async function join({ id, name, invitation }) {
    const client = await server.newcomer(name);
    await client.call("joinByInvitation", { code: invitation });
    return { ...client, memberId: id, name };
  }
  const students = await Promise.all(
    (await teacher.call("uploadRoster", { classId }, roster)).students.map(join),
  );
  const assistant = await join(
    await teacher.call("addStaff", { classId }, { name: "Tia", role: "assistant" }),
  );
  const due = new Date(Date.now() + server.time.ahead + DAY).toISOString();
  const { id: assignmentId } = await teacher.call(
    "createAssignment",
    { classId },
    { source: DOUBLE, due, ...terms },
  );
  return { teacher, assistant, students, classId, assignmentId };
}
