import { spawnSync } from "node:child_process";

const known = new Map<string, boolean>();

/** Whether `tool` is on the path and runs. Finding it is not enough: macOS has a `javac` without a JDK. */
export function isInstalled(tool: string) {
  if (!known.has(tool)) known.set(tool, spawnSync(tool, ["--version"]).status === 0);
  return known.get(tool);
}

export const hasJdk17 = () => Number(/javac (\d+)/.exec(spawnSync("javac", ["--version"]).stdout)?.[1]) >= 17;
