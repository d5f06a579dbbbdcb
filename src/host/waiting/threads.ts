import { existsSync, readdirSync, readFileSync, readlinkSync } from "node:fs";
import { childrenOf, orElse } from "../process-tree.ts";

// What Linux tells, in /proc, about the threads of a program and of all that it has started.

type Call = "read" | "epoll" | "poll" | "sleep";

/** The numbers of read and readv, of the epoll waits, of poll and select, and of the sleeps. */
const CALLS: Readonly<Record<string, Readonly<Record<string, Call>> | undefined>> = {
  x64: {
    0: "read",
    19: "read",
    232: "epoll",
    281: "epoll",
    7: "poll",
    23: "poll",
    270: "poll",
    271: "poll",
    35: "sleep",
    230: "sleep",
  },
  arm64: { 63: "read", 65: "read", 22: "epoll", 72: "poll", 73: "poll", 101: "sleep", 115: "sleep" },
};
/** Java's own threads say nothing of what the program is doing, and each takes time to read. */
const HOUSEKEEPING =
  /^(C[12] Compiler|G1 |GC Thread|VM |Sweeper|Service Thread|Monitor Defl|Reference Handl|Finalizer|Signal Dispatch|Notification Th|Common-Cleaner)/;
/** An event loop that wakes sooner than this has a timer of the program's own to serve. */
const LONGEST_TIMER_MILLISECONDS = 3000;

/** For any encoding but UTF-8, Node allocates 64 kB to read each of these few bytes. */
const read = (path: string) => orElse(() => readFileSync(path, "utf8"), "");
const processOf = (thread: string) => thread.split("/task/")[0];

/** Some containers leave these files out. Asked at once, since a process that leaves root may no longer read its own. */
const HAS_FILES = read("/proc/self/syscall") !== "" && existsSync(`/proc/self/task/${process.pid}/children`);

/** `TROVE_PORTABLE` has Linux do as other systems do. */
export const canSeeThreads = () =>
  process.platform === "linux" && !process.env.TROVE_PORTABLE && process.arch in CALLS && HAS_FILES;

/** `unclear` is a program that may be waiting for input, but for other things too. */
export type Activity = "reading" | "working" | "unclear";

export class Threads {
  private readonly isHousekeeping = new Map<string, boolean>();
  private readonly inputLink: string;
  /** The id of its first process, once that has started. */
  private program: string[];

  /** Make it as soon as the program has started, before that can have changed its input. */
  constructor(
    private readonly root: number,
    isConfined: boolean,
    inputLink?: string,
  ) {
    this.inputLink = inputLink ?? orElse(() => readlinkSync(`/proc/${root}/fd/0`), "none");
    this.program = isConfined ? [] : [String(root)];
  }

  /** A write to the pipe wakes its reader at once, so one that is blocked has taken all that was typed. */
  activity(): Activity {
    const threads = this.list();
    const turns = () => threads.map((thread) => read(`${thread}/schedstat`)).join();
    const before = threads.length > 1 ? turns() : "";
    const states = threads.map((thread) => this.stateOf(thread));
    if (!states.includes("reading")) return states.includes("unclear") ? "unclear" : "working";
    const readers = threads.filter((_, index) => states[index] === "reading").map(processOf);
    const isAtWork = (thread: string, index: number) =>
      states[index] === "running" ||
      (states[index] === "delaying" && (readers.includes(processOf(thread)) || this.mayBeFed(thread)));
    // One thread may have handed work to another while we looked.
    const isStill = !threads.some(isAtWork) && (threads.length === 1 || turns() === before);
    return isStill ? "reading" : "unclear";
  }

  /** The longest that any thread has been ready to run, in all, without being given a processor. */
  delayMilliseconds(): number {
    const delays = this.list().map((thread) => Number(read(`${thread}/schedstat`).split(" ")[1] ?? 0));
    return Math.max(0, ...delays) / 1e6;
  }

  private list(): string[] {
    const pids = [...this.findProgram()];
    const threads: string[] = [];
    for (const pid of pids) {
      for (const id of orElse(() => readdirSync(`/proc/${pid}/task`), [])) {
        const thread = `/proc/${pid}/task/${id}`;
        if (!this.isHousekeeping.get(id))
          this.isHousekeeping.set(id, HOUSEKEEPING.test(read(`${thread}/comm`)));
        if (this.isHousekeeping.get(id)) continue;
        threads.push(thread);
        pids.push(...childrenOf(pid, id));
      }
    }
    return threads;
  }

  /** The sandbox's own two processes only wait for the program, which the second of them starts. */
  private findProgram(): string[] {
    if (this.program.length === 0)
      this.program = childrenOf(String(this.root)).flatMap((inner) => childrenOf(inner).slice(0, 1));
    return this.program;
  }

  /** Whether a reader may be passing the input on to it. Otherwise its sleep has no bearing on the answer. */
  private mayBeFed(thread: string): boolean {
    const input = orElse(() => readlinkSync(`${thread}/fd/0`), "");
    return input !== this.inputLink && input !== "/dev/null";
  }

  private stateOf(thread: string): "reading" | "running" | "delaying" | "asleep" | "unclear" {
    const [number, ...args] = read(`${thread}/syscall`).trim().split(" ");
    if (number === "running" || number === "-1") return "running";
    if (number === "") return "unclear";
    const call = CALLS[process.arch]?.[number];
    if (call === undefined) return "asleep";
    if (call === "sleep") return "delaying";
    // With no descriptors, a poll is a way to sleep.
    if (call === "poll") return Number(args[0]) === 0 ? "delaying" : "unclear";
    const isInput = (fd: string) =>
      orElse(() => readlinkSync(`${thread}/fd/${Number(fd)}`), "") === this.inputLink;
    if (call === "read") return isInput(args[0]) ? this.ifAsleep(thread, "reading") : "asleep";
    const watched = [...read(`${thread}/fdinfo/${Number(args[0])}`).matchAll(/^tfd: *(\d+)/gm)];
    if (!watched.some(([, fd]) => isInput(fd))) return "asleep";
    const hasTimer = BigInt.asUintN(32, BigInt(args[3])) <= LONGEST_TIMER_MILLISECONDS;
    return this.ifAsleep(thread, hasTimer ? "unclear" : "reading");
  }

  /** A thread is also inside a read while it waits for a lock or for memory. */
  private ifAsleep<State>(thread: string, state: State): State | "running" {
    const stat = read(`${thread}/stat`);
    return stat[stat.lastIndexOf(")") + 2] === "S" ? state : "running";
  }
}
