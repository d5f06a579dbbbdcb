import { spawn, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { onTestFinished } from "vitest";

/** The built command, as users run it. */
export const TROVE = resolve("dist/node/trove.js");

export const hasSandbox =
  spawnSync("bwrap", ["--unshare-all", "--ro-bind", "/", "/", "--proc", "/proc", "true"]).status === 0;

/** On a machine without the sandbox, a test marks its class unconfined. A test that sets the PATH decides for itself. */
export const whereItCanRun = (args, env = {}) =>
  hasSandbox || env.PATH !== undefined || args.includes("--sandbox")
    ? args
    : args.flatMap((word) => (word === "--each" ? ["--no-sandbox", word] : word));

export const outcomeOf = ({ status, stdout, stderr }) => ({
  status,
  stdout,
  stderr,
  get json() {
    return JSON.parse(stdout);
  },
});

export function trove(args, { input = "", cwd = undefined, env = {} } = {}) {
  return outcomeOf(
    spawnSync(process.execPath, [TROVE, ...whereItCanRun(args, env)], {
      input,
      cwd,
      env: { ...process.env, ...env },
      encoding: "utf8",
      maxBuffer: 2 ** 28,
      timeout: 100_000,
    }),
  );
}

/** The command while it runs, for a test that types, waits and signals. */
export function startTrove(args, options = {}) {
  const child = spawn(process.execPath, [TROVE, ...whereItCanRun(args)], options);
  const seen = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    child[name].on("data", (chunk) => {
      seen[name] += chunk;
    });
  }
  child.stdin.on("error", () => {});
  onTestFinished(() => void child.kill("SIGKILL"));
  return { child, seen, status: new Promise((done) => child.on("close", done)) };
}

/** A folder that lasts for one test, with these files in it. An object is written as JSON. */
export function scratchFolder(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "trove-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    const isRaw = typeof content === "string" || content instanceof Uint8Array;
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), isRaw ? content : JSON.stringify(content));
  }
  return folder;
}
