import { spawnSync } from "node:child_process";
import { expect } from "vitest";

export const posix = process.platform !== "win32";

/** A command that runs a line of JavaScript. */
export const script = (source) => [process.execPath, "-e", source];

function isAlive(pid) {
  // A zombie is dead: it only waits for a parent to notice, and a container may have none that does.
  const state = spawnSync("ps", ["-o", "stat=", "-p", String(pid)], { encoding: "utf8" }).stdout.trim();
  return state !== "" && !state.startsWith("Z");
}

export async function expectGone(pids) {
  expect(pids.length).toBeGreaterThan(0);
  for (const pid of pids) expect(pid).toBeGreaterThan(0);
  await expect.poll(() => pids.filter(isAlive), { timeout: 20_000 }).toEqual([]);
}
