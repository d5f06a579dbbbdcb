import { spawnSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { readdirSync, readFileSync, readlinkSync } from "node:fs";
import { killTrees, type Orphans } from "./windows-tree.ts";

export const IS_WINDOWS = process.platform === "win32";

/** A process can fork between our search and our kill, so we search again, but not for ever. */
const MOST_SWEEPS = 20;

/** A program and all that it starts. Make one just before the program is started. */
export class ProcessTree {
  /** An environment variable that every descendant inherits, so that it can be found wherever it goes. */
  readonly tag = `TROVE_RUN_${randomBytes(8).toString("hex").toUpperCase()}`;
  private readonly older: ReadonlySet<number>;
  private readonly start = Date.now();
  private end: number | undefined;
  private root: number | undefined;
  private outputs: readonly string[] = [];

  /** A sandbox's processes all end with its first one, so none has to be searched for. */
  constructor(
    private readonly orphans: Orphans,
    private readonly isConfined = false,
  ) {
    this.older = new Set(isConfined ? [] : listPids());
  }

  setRoot(root: number): void {
    this.root = root;
    // A quick program may have redirected its output already, and a file or /dev/null is anyone's to hold.
    const ours = outputsOf(process.pid);
    this.outputs = outputsOf(root).filter((output) => output.startsWith("socket:") && !ours.includes(output));
  }

  rootEnded(): void {
    this.end = Date.now();
  }

  /** Synchronous, so that it can run while this process exits. */
  kill(endedWell = false): void {
    const { root, start, end } = this;
    if (root === undefined) return;
    if (IS_WINDOWS) {
      if (end !== undefined) {
        this.orphans.add({ pid: root, start, end });
        if (!endedWell) this.orphans.kill();
      } else {
        killTrees([root]);
        // A school's policy may forbid taskkill.
        forceKill(root);
      }
      return;
    }
    // Without /proc a search means running `ps`, which takes longer than most programs do.
    const sweeps = !this.isConfined && (HAS_PROC || !endedWell) ? MOST_SWEEPS : 0;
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

/** It may have gone already. */
const forceKill = (pid: number) => orElse(() => process.kill(pid, "SIGKILL"), false);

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

const HAS_PROC = process.platform === "linux";

/** A process may end, or belong to another user, at any point while we look at it. */
export function orElse<Value>(read: () => Value, fallback: Value): Value {
  try {
    return read();
  } catch {
    return fallback;
  }
}

/** The processes that one thread has started, on Linux. */
export const childrenOf = (pid: string, thread = pid): string[] =>
  orElse(() => readFileSync(`/proc/${pid}/task/${thread}/children`, "utf8"), "").match(/\d+/g) ?? [];

/** Every process id on Linux, and none elsewhere. */
function listPids(): number[] {
  const names = HAS_PROC ? orElse(() => readdirSync("/proc"), []) : [];
  return names.map(Number).filter(Number.isInteger);
}

function outputsOf(pid: number): string[] {
  if (!HAS_PROC) return [];
  return [1, 2].flatMap((fd) => orElse(() => [readlinkSync(`/proc/${pid}/fd/${fd}`)], []));
}

/** The living processes, less those in `older`, which saves reading about most of them. */
function readProcessTable(older: ReadonlySet<number>): ProcessEntry[] {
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
