// Loading the marker takes longer than most commands do, so one process runs the built command for many tests.
// It is sent a line of {args, cwd, env}, and answers with a line of {status, stdout, stderr, hasEnded}.
import { execFileSync, spawn } from "node:child_process";
import { closeSync, mkdtempSync, openSync, readSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { outcomeOf, TROVE, trove as troveAlone, whereItCanRun } from "./trove.ts";

let pipes: { requests: number; replies: number } | undefined;

/** Named pipes can be waited for without a promise. The process ends when this one does, and closes them. */
function start() {
  const folder = mkdtempSync(join(tmpdir(), "trove-warm-"));
  const paths = ["requests", "replies"].map((name) => join(folder, name));
  execFileSync("mkfifo", paths);
  spawn(process.execPath, [resolve("tests/support/warm-process.mjs"), TROVE, ...paths], {
    stdio: "ignore",
  }).unref();
  const opened = { requests: openSync(paths[0], "w"), replies: openSync(paths[1], "r") };
  rmSync(folder, { recursive: true });
  return opened;
}

function readReply(replies) {
  const chunks = [];
  while (chunks.at(-1)?.at(-1) !== 10) {
    const buffer = Buffer.allocUnsafe(65536);
    const length = readSync(replies, buffer);
    if (length === 0) return { status: null, stdout: "", stderr: "The process was killed.", hasEnded: true };
    chunks.push(buffer.subarray(0, length));
  }
  return JSON.parse(Buffer.concat(chunks).toString());
}

/**
 * Like `trove` in trove.ts, which is the one for tests of signals, streams and what is cleaned up at the exit.
 * A command with input or variables of its own still gets a process of its own.
 */
export function trove(args, options = {}) {
  const { input, env = {}, cwd = "." } = options;
  if (input || Object.keys(env).length > 0 || process.platform === "win32") return troveAlone(args, options);
  pipes ??= start();
  const request = { args: whereItCanRun(args), cwd: resolve(cwd), env: process.env };
  writeFileSync(pipes.requests, `${JSON.stringify(request)}\n`);
  const reply = readReply(pipes.replies);
  if (reply.hasEnded) {
    for (const pipe of Object.values(pipes)) closeSync(pipe);
    pipes = undefined;
  }
  return outcomeOf(reply);
}
