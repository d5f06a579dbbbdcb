// Takes each task from the queue to a saved result, whatever fails on the way.
import { setTimeout as sleep } from "node:timers/promises";
import type { MarkerResult } from "../../classroom/marking/result.ts";
import { FairQueue, type Queued } from "./fair-queue.ts";
import { type Job, type Markers, Unavailable } from "./job.ts";

const MOST_TRIES = 3;
const PAUSE_MILLISECONDS = 1000;

export interface Task extends Queued {
  /** Called at its turn, so that a long queue holds no files. It gives nothing if the task is no longer wanted. */
  load(): Promise<Job | undefined>;
  /** Gets the last error if every try failed. It is called again until it succeeds. */
  save(outcome: MarkerResult | Error): Promise<void>;
  onProgress(status: Progress["status"]): void;
}

export interface Progress {
  readonly status: "queued" | "marking";
  readonly place?: number;
}

interface Entry extends Task {
  failures: number;
  isMarking: boolean;
}

const asError = (thrown: unknown) => (thrown instanceof Error ? thrown : new Error(String(thrown)));
const mayPassNextTime = ({ remarks }: MarkerResult) => remarks.flags.some((flag) => flag.isEnvironmentFault);

export class Dispatcher {
  private readonly queue = new FairQueue<Entry>();
  private readonly entries = new Map<string, Entry>();
  /** Room can appear without an event here, as when Redis comes back. */
  private readonly timer = setInterval(() => void this.fill(), PAUSE_MILLISECONDS).unref();
  private outages = 0;
  private isFilling = false;
  private isClosed = false;

  constructor(
    private readonly markers: Markers,
    private readonly warn: (message: string) => void,
    private readonly pauseMilliseconds = PAUSE_MILLISECONDS,
  ) {}

  /** A task whose key is here already is ignored. */
  add(task: Task): void {
    if (this.entries.has(task.key)) return;
    const entry = { ...task, failures: 0, isMarking: false };
    this.entries.set(task.key, entry);
    this.queue.add(entry);
    task.onProgress("queued");
    void this.fill();
  }

  progressOf(key: string): Progress {
    if (this.entries.get(key)?.isMarking) return { status: "marking" };
    // One that has left the queue and has not started is next.
    return { status: "queued", place: this.queue.placeOf(key) ?? 1 };
  }

  /** What is under way is dropped, and is queued again at the next start. */
  async close(): Promise<void> {
    this.isClosed = true;
    clearInterval(this.timer);
    await this.markers.close();
  }

  private async fill(): Promise<void> {
    if (this.isFilling) return;
    this.isFilling = true;
    while (!this.isClosed && this.outages === 0 && this.markers.hasRoom()) {
      const entry = this.queue.take();
      if (!entry) break;
      const job = await entry.load().catch(asError);
      if (job === undefined) this.leave(entry);
      else void this.run(entry, job);
    }
    this.isFilling = false;
  }

  private async run(entry: Entry, job: Job | Error): Promise<void> {
    const onStart = () => {
      this.setMarking(entry, true);
      void this.fill();
    };
    const outcome = job instanceof Error ? job : await this.markers.mark(job, onStart).catch(asError);
    if (this.isClosed) return;
    if (outcome instanceof Error) this.warn(`Marking ${entry.key} failed. ${outcome.message}`);
    if (this.deservesAnotherTry(entry, outcome)) {
      this.setMarking(entry, false);
      if (outcome instanceof Error) await this.pauseAfter(outcome);
      this.queue.add(entry, "first");
      this.queue.finish(entry);
    } else {
      // The marker is free, and need not wait for the disk.
      void this.fill();
      await this.save(entry, outcome);
      this.leave(entry);
    }
    void this.fill();
  }

  /** In an outage every other job would fail too, so none is started meanwhile. */
  private async pauseAfter(error: Error): Promise<void> {
    const outages = Number(error instanceof Unavailable);
    this.outages += outages;
    await sleep(this.pauseMilliseconds);
    this.outages -= outages;
  }

  private deservesAnotherTry(entry: Entry, outcome: MarkerResult | Error): boolean {
    if (outcome instanceof Unavailable) return true;
    if (outcome instanceof Error) return ++entry.failures < MOST_TRIES;
    return mayPassNextTime(outcome) && entry.failures++ === 0;
  }

  /** On a full disk, the result waits in memory. */
  private async save(entry: Entry, outcome: MarkerResult | Error): Promise<void> {
    for (let tries = 0; !this.isClosed; tries++) {
      try {
        return await entry.save(outcome);
      } catch (error) {
        if (tries === 0)
          this.warn(`The result of ${entry.key} cannot be saved yet. ${asError(error).message}`);
        await sleep(this.pauseMilliseconds);
      }
    }
  }

  private setMarking(entry: Entry, isMarking: boolean): void {
    entry.isMarking = isMarking;
    entry.onProgress(isMarking ? "marking" : "queued");
  }

  private leave(entry: Entry): void {
    this.entries.delete(entry.key);
    this.queue.finish(entry);
  }
}
