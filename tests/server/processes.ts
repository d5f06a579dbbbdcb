// The built server, its workers and Redis as processes of their own, for tests that kill them.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { onTestFinished, vi } from "vitest";
import { isInstalled } from "../support/installed.ts";
import { TROVE } from "../support/trove.ts";
import { clientOf, DAY, DOUBLE } from "./support.ts";

export const hasRedis = isInstalled("redis-server");
export const until = (check) => vi.waitUntil(check, { timeout: 100_000, interval: 50 });

/** Starts a program, and waits until it prints `ready`. `finished` is the test's own `onTestFinished`. */
export async function launch([command, ...args], ready, finished = onTestFinished) {
  const child = spawn(command, args, { stdio: ["ignore", "pipe", "pipe"] });
  const seen = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    child[name].on("data", (chunk) => {
      seen[name] += chunk;
    });
  }
  const exited = once(child, "exit");
  const kill = (signal = "SIGKILL") => {
    child.kill(signal);
    return exited;
  };
  finished(() => kill());
  await until(() => {
    if (child.exitCode !== null) throw new Error(`${command} ended: ${seen.stderr}${seen.stdout}`);
    return ready.test(seen.stdout);
  });
  return { pid: child.pid, seen, kill, match: ready.exec(seen.stdout) };
}

export const troveCommand = (...args) => [process.execPath, TROVE, ...args];

export async function launchServer(folder, options = [], finished = onTestFinished, wrapper = []) {
  const command = [...wrapper, ...troveCommand("server", "start", folder, "--port", "0", ...options)];
  const server = await launch(command, /running at (\S+)\/\n/, finished);
  return { ...server, url: server.match[1] };
}

export async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/** It keeps nothing on the disk, so a new one on the same port has forgotten everything. */
export const launchRedis = (port, finished) =>
  launch(
    ["redis-server", "--port", `${port}`, "--bind", "127.0.0.1", "--save", ""],
    /Ready to accept/,
    finished,
  );

/** Through the API alone, from the link that the first start prints. */
export async function setUpClass(server) {
  const visitor = clientOf(server.url);
  const join = async (code) =>
    clientOf(
      server.url,
      (await visitor.call("useInvitation", { code }, { password: "correct horse" })).token,
    );
  const [, code] = await until(() => /join\/(\w+)\n/.exec(server.seen.stdout));
  const teacher = await join(code);
  const { id: classId } = await teacher.call("createClass", {}, { name: "Programming 1" });
  const { students } = await teacher.call("uploadRoster", { classId }, "name\nAda\n");
  const terms = { source: DOUBLE, due: new Date(Date.now() + DAY).toISOString(), timeout: 60 };
  const { id: assignmentId } = await teacher.call("createAssignment", { classId }, terms);
  return { teacher, student: await join(students[0].invitation), classId, assignmentId };
}
