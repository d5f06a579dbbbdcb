// Runs the built command as a user would, in a process of its own.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const TROVE = "dist/node/trove.js";

const REPORT_MEMORY = `data:text/javascript,import { writeSync } from "node:fs";
  import { isMainThread } from "node:worker_threads";
  if (isMainThread) process.on("exit", () => writeSync(3, String(process.resourceUsage().maxRSS)));`;

export interface Ran {
  readonly status: number;
  readonly stdout: string;
  readonly seconds: number;
  /** The peak, which only `runTrove` measures. */
  readonly megabytes: number;
}

export function runNode(args: readonly string[], input = ""): Ran {
  const start = performance.now();
  const { status, output } = spawnSync(process.execPath, args, {
    input,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
    stdio: ["pipe", "pipe", "pipe", "pipe"],
  });
  const seconds = (performance.now() - start) / 1000;
  const [, stdout, stderr, kilobytes] = output;
  if (status !== 0 && status !== 1) throw new Error(`node ${args.join(" ")} failed: ${stderr}`);
  return { status, stdout: stdout ?? "", seconds, megabytes: (Number(kilobytes) * 1024) / 1e6 };
}

export function runTrove(args: readonly string[], input = ""): Ran {
  return runNode(["--import", REPORT_MEMORY, TROVE, ...args], input);
}

export function inScratchFolder<Value>(work: (folder: string) => Value): Value {
  const folder = mkdtempSync(join(tmpdir(), "trove-bench-"));
  try {
    return work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
