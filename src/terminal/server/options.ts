// What the server's commands share.
import { join } from "node:path";
import { ProblemError, usageError } from "../../core/problem.ts";
import { quote } from "../../core/text.ts";
import { defaultJobs, openHost } from "../../host/host.ts";
import { SandboxRefusal } from "../../host/sandbox/refusal.ts";
import type { PoolOptions } from "../../server/marking/process-pool.ts";
import { BUILT } from "../io/package.ts";

export const CLASS_SCRIPT = join(BUILT, "class-process.js");

export function publicUrl(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin;
  throw usageError(
    `--url must be an address without a path, such as https://marks.example.org, not ${quote(text, 200)}.`,
  );
}

/** The address is not repeated, since it may hold a password. */
export function redisUrl(text: string): string {
  if (URL.canParse(text) && /^rediss?:$/.test(new URL(text).protocol)) return text;
  throw usageError("--queue must be the address of a Redis server, such as redis://127.0.0.1:6379.");
}

/** Throws a `ProblemError` that says what to do if this computer has no working sandbox. */
export function poolOptions(jobs: number | undefined, privatePaths: readonly string[]): PoolOptions {
  try {
    openHost({ sandbox: true, privatePaths }).close();
  } catch (error) {
    if (!(error instanceof SandboxRefusal)) throw error;
    const elsewhere =
      "Or start the server with --queue, and run trove server worker on a Linux computer: see docs/server.md.";
    throw new ProblemError({
      code: "cannot-start",
      message: `Students' programs are run only in a sandbox. ${error.reason} ${elsewhere}`,
    });
  }
  const size = jobs ?? defaultJobs();
  return { script: join(BUILT, "marker-process.js"), size, privatePaths };
}

export function stopOnSignal(close: () => Promise<unknown>): void {
  let closing: Promise<unknown> | undefined;
  for (const signal of ["SIGINT", "SIGTERM"]) {
    process.on(signal, () => {
      // A second signal does not wait.
      if (closing) process.exit();
      closing = close().finally(() => process.exit());
    });
  }
}
