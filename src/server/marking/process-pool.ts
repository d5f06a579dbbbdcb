// Marks on this computer, in child processes that stay warm between jobs. Each has one job at a time, so a crash
// costs one try of one job, and the process that answers requests does none of the work.
import { type ChildProcess, fork } from "node:child_process";
import { availableParallelism } from "node:os";
import type { MarkerResult } from "../../classroom/marking/result.ts";
import { type Answer, type Job, type Markers, resultIn } from "./job.ts";

/** Far beyond any marking that its own time limits allow by default. */
const LONGEST_JOB_MINUTES = 30;

export interface Request {
  readonly job: Job;
  /** How many of its runs may be under way at once. */
  readonly runs: number;
}

export interface PoolOptions {
  /** The built `marker-process.ts`. */
  readonly script: string;
  readonly size: number;
  /** What the sandbox hides, wherever it lies. */
  readonly privatePaths: readonly string[];
}

export class ProcessPool implements Markers {
  private readonly idle = new Set<ChildProcess>();
  private readonly working = new Set<ChildProcess>();

  constructor(private readonly options: PoolOptions) {
    this.idle.add(this.spawn());
  }

  hasRoom(): boolean {
    return this.working.size < this.options.size;
  }

  async mark(job: Job, onStart: () => void): Promise<MarkerResult> {
    const [child = this.spawn()] = this.idle;
    this.idle.delete(child);
    this.working.add(child);
    onStart();
    // A job that has the computer to itself uses all of it.
    const runs = this.working.size === 1 ? Math.min(this.options.size, availableParallelism()) : 1;
    try {
      const answer = await ask(child, { job, runs });
      this.idle.add(child);
      return resultIn(answer);
    } finally {
      this.working.delete(child);
    }
  }

  async close(): Promise<void> {
    const running = [...this.idle, ...this.working].filter((child) => child.connected);
    await Promise.all(running.map((child) => new Promise((ended) => child.once("exit", ended).kill())));
  }

  private spawn(): ChildProcess {
    const { script, privatePaths } = this.options;
    const child = fork(script, privatePaths, {
      serialization: "advanced",
      execArgv: [],
      stdio: ["ignore", "ignore", "inherit", "ipc"],
    });
    const forget = () => this.idle.delete(child);
    return child.on("exit", forget).on("error", forget);
  }
}

function ask(child: ChildProcess, request: Request): Promise<Answer> {
  return new Promise((resolve, reject) => {
    const stopListening = () => {
      clearTimeout(timer);
      child.off("message", onAnswer).off("exit", onExit).off("error", fail);
    };
    const fail = (error: Error) => {
      stopListening();
      child.kill("SIGKILL");
      reject(error);
    };
    const onAnswer = (answer: Answer) => {
      stopListening();
      resolve(answer);
    };
    const onExit = (code: number | null, signal: string | null) =>
      fail(new Error(`The marker ended with ${signal ?? `code ${code}`}.`));
    const timer = setTimeout(
      () => fail(new Error(`The marker took more than ${LONGEST_JOB_MINUTES} minutes.`)),
      LONGEST_JOB_MINUTES * 60_000,
    );
    child.on("message", onAnswer).on("exit", onExit).on("error", fail).send(request);
  });
}
