import { spawnSync } from "node:child_process";
import { onExit } from "signal-exit";

// Windows has no process groups, and `taskkill /t` needs a living parent. But a process keeps its parent's id.

/** A program that has ended, and when it ran, in milliseconds since 1970. */
export interface Lifetime {
  readonly pid: number;
  readonly start: number;
  readonly end: number;
}

const LIST_PROCESSES = `Get-CimInstance Win32_Process | Where-Object CreationDate | ForEach-Object {
  $_.ProcessId, $_.ParentProcessId, ([DateTimeOffset]$_.CreationDate).ToUnixTimeMilliseconds() -join ' ' }`;
const HIDDEN = { windowsHide: true, timeout: 20_000 };

export function killTrees(pids: readonly number[]): void {
  if (pids.length > 0)
    spawnSync("taskkill", [...pids.flatMap((pid) => ["/pid", `${pid}`]), "/t", "/f"], HIDDEN);
}

/** Windows soon gives an id to another process, so a child counts only if it began while its parent ran. */
export function orphansIn(table: string, parents: readonly Lifetime[]): number[] {
  return [...table.matchAll(/^(\d+) (\d+) (\d+)/gm)].flatMap((row) => {
    const [, child, parent, born] = row.map(Number);
    return parents.some(({ pid, start, end }) => pid === parent && start <= born && born <= end)
      ? [child]
      : [];
  });
}

/** A search takes longer than most programs do, so one serves this many, unless a child is known to be left. */
const PARENTS_IN_A_SEARCH = 2000;

/** What programs that have ended may have left running. They are killed when this process ends, at the latest. */
export class Orphans {
  private readonly parents: Lifetime[] = [];
  private forgetExit?: () => void;

  add(parent: Lifetime): void {
    if (this.parents.push(parent) === 1) this.forgetExit = onExit(() => this.kill());
    if (this.parents.length >= PARENTS_IN_A_SEARCH) this.kill();
  }

  kill(): void {
    if (this.parents.length === 0) return;
    this.forgetExit?.();
    const args = ["-NoProfile", "-NonInteractive", "-Command", LIST_PROCESSES];
    const { stdout } = spawnSync("powershell", args, { ...HIDDEN, encoding: "latin1" });
    killTrees(orphansIn(stdout ?? "", this.parents.splice(0)));
  }
}
