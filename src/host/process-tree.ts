import { spawnSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { HAS_PROC, listPids, outputsOf, readProcessTable } from "./process-table.ts";

export const IS_WINDOWS = process.platform === "win32";

/** A process can fork between our look and our kill, so we look again, but not for ever. */
const MOST_SWEEPS = 20;

/** A program and all that it starts. Make one just before the program is started. */
export class ProcessTree {
  /** An environment variable that every descendant inherits, so that it can be found wherever it goes. */
  readonly tag = `TROVE_RUN_${randomBytes(8).toString("hex").toUpperCase()}`;
  private readonly older = new Set(listPids());
  private root: number | undefined;
  private outputs: readonly string[] = [];

  setRoot(root: number): void {
    this.root = root;
    // A quick program may have redirected its output already, and a file or /dev/null is anyone's to hold.
    const ours = outputsOf(process.pid);
    this.outputs = outputsOf(root).filter((output) => output.startsWith("socket:") && !ours.includes(output));
  }

  /** Synchronous, so that it can run while this process exits. */
  kill({ rootIsAlive, endedWell }: { rootIsAlive: boolean; endedWell: boolean }): void {
    const { root } = this;
    if (root === undefined) return;
    if (IS_WINDOWS) {
      if (rootIsAlive) spawnSync("taskkill", ["/pid", String(root), "/t", "/f"], { windowsHide: true });
      return;
    }
    // Without /proc a search means running `ps`, which takes longer than most programs do.
    const sweeps = HAS_PROC || !endedWell ? MOST_SWEEPS : 0;
    const killed = new Set<number>();
    for (let sweep = 0; sweep < sweeps; sweep++) {
      const found = this.members(root).filter((pid) => !killed.has(pid));
      if (found.length === 0) break;
      for (const pid of [-root, ...found]) {
        forceKill(pid);
        killed.add(pid);
      }
    }
    forceKill(-root);
  }

  private members(root: number): number[] {
    const table = readProcessTable(this.older);
    const members = new Set<number>();
    for (const { pid, leader, environment, outputs } of table) {
      const holdsOutput = outputs.some((output) => this.outputs.includes(output));
      if (leader === root || environment.includes(this.tag) || holdsOutput) members.add(pid);
    }
    // A set's iterator also visits what is added on the way, so this reaches every generation.
    for (const member of members) {
      for (const { pid, parent } of table) if (parent === member) members.add(pid);
    }
    return [...members];
  }
}

function forceKill(pid: number): void {
  try {
    process.kill(pid, "SIGKILL");
  } catch {
    // It has gone already.
  }
}
