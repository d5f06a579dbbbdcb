import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, readlinkSync } from "node:fs";

export interface ProcessEntry {
  readonly pid: number;
  readonly parent: number;
  /** Its session on Linux, and its process group elsewhere. */
  readonly leader: number;
  /** Its environment, as one text to search. */
  readonly environment: string;
  /** What its standard output and standard error lead to, where the system tells. */
  readonly outputs: readonly string[];
}

export const HAS_PROC = process.platform === "linux";

/** A process may end, or belong to another user, at any point while we look at it. */
function orElse<Value>(read: () => Value, fallback: Value): Value {
  try {
    return read();
  } catch {
    return fallback;
  }
}

/** Every process id on Linux, and none elsewhere. */
export function listPids(): number[] {
  const names = HAS_PROC ? orElse(() => readdirSync("/proc"), []) : [];
  return names.map(Number).filter(Number.isInteger);
}

export function outputsOf(pid: number): string[] {
  if (!HAS_PROC) return [];
  return [1, 2].flatMap((fd) => orElse(() => [readlinkSync(`/proc/${pid}/fd/${fd}`)], []));
}

/** The living processes, less those in `older`, which saves reading about most of them. */
export function readProcessTable(older: ReadonlySet<number>): ProcessEntry[] {
  if (!HAS_PROC) return askPs();
  return listPids().flatMap((pid) => (older.has(pid) ? [] : orElse(() => readProc(pid), [])));
}

function readProc(pid: number): ProcessEntry[] {
  const stat = readFileSync(`/proc/${pid}/stat`, "latin1");
  // The fields follow the program's name, which may itself hold spaces and brackets.
  const [state, parent, , session] = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
  if (state === "Z") return [];
  const environment = orElse(() => readFileSync(`/proc/${pid}/environ`, "latin1"), "");
  return [{ pid, parent: Number(parent), leader: Number(session), environment, outputs: outputsOf(pid) }];
}

function askPs(): ProcessEntry[] {
  const withEnvironment = process.platform === "darwin" ? "-E" : "-e";
  const { stdout } = spawnSync("ps", ["-A", "-ww", withEnvironment, "-o", "pid=,ppid=,pgid=,command="], {
    encoding: "latin1",
    maxBuffer: 64 * 1024 * 1024,
  });
  return [...(stdout ?? "").matchAll(/^ *(\d+) +(\d+) +(\d+) (.*)$/gm)].map((row) => ({
    pid: Number(row[1]),
    parent: Number(row[2]),
    leader: Number(row[3]),
    environment: row[4],
    outputs: [],
  }));
}
