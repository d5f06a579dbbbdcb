import { spawnSync } from "node:child_process";

/** Whether `tool` is on the path and runs. Finding it is not enough: macOS has a `javac` without a JDK. */
export const isInstalled = (tool: string) => spawnSync(tool, ["--version"]).status === 0;
