import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { deserialize, serialize } from "node:v8";
import { shortestWalk } from "../src/routing/shortest-walk.ts";
import type { Walk, WalkProblem } from "../src/routing/walk.ts";

export interface TimedWalk extends Walk {
  readonly seconds: number;
  /** The process's peak memory so far. */
  readonly megabytes: number;
}

export function solveWithin(problem: WalkProblem, limitSeconds: number): TimedWalk {
  const start = performance.now();
  const seconds = () => (performance.now() - start) / 1000;
  const walk = shortestWalk(problem, { shouldStop: () => seconds() >= limitSeconds });
  return { ...walk, seconds: seconds(), megabytes: process.resourceUsage().maxRSS / 1024 };
}

/** Solves in a new process, as the command does: with nothing compiled yet, and memory of its own. */
export function solveCold(problem: WalkProblem, limitSeconds: number): TimedWalk {
  const script = fileURLToPath(new URL("routing-cold.js", import.meta.url));
  const input = serialize([problem, limitSeconds]);
  return deserialize(execFileSync(process.execPath, [script], { input, maxBuffer: 2 ** 26 }));
}
