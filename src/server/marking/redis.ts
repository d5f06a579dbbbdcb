// Shares the marking among workers on other computers, through BullMQ. Redis holds only the jobs that are under
// way and the next few: the order is decided in the server, and the record is the database.
import { randomUUID } from "node:crypto";
import { Queue, QueueEvents, Worker } from "bullmq";
import { Redis } from "ioredis";
import type { MarkerResult } from "../../classroom/marking/result.ts";
import { type Answer, answerOf, type Job, type Markers, resultIn, Unavailable } from "./job.ts";

const QUEUE = "trovekit";
/** Enough that a worker which finishes finds its next job there. */
const MOST_WAITING = 2;
const CHECK_MILLISECONDS = 1000;
/** A worker that has been silent for this long is taken for dead. It renews its lock four times as often. */
const LOCK_MILLISECONDS = 8000;
/** The server removes a job once it has read the result. This clears up after a server that was killed. */
const KEEP = { age: 3600 };

type Warn = (message: string) => void;
type SentJob = Omit<Job, "files"> & { readonly files: readonly { path: string; base64: string }[] };

/** It never gives up, and says once when the connection is lost. The address may hold a password, so it is not logged. */
function connect(url: string, warn: Warn): Redis {
  const redis = new Redis(url, {
    maxRetriesPerRequest: null,
    retryStrategy: (tries) => Math.min(tries * 100, 1000),
  });
  let hasWarned = false;
  redis.on("ready", () => {
    hasWarned = false;
  });
  return redis.on("error", (error) => {
    if (!hasWarned) warn(`Redis cannot be reached, so marking waits until it can. ${error.message}`);
    hasWarned = true;
  });
}

/** Errors of the connection are told by `connect`. */
const ignore = () => {};

interface Sent {
  isStarted: boolean;
  /** Redis has taken it, so its absence means that it was lost. */
  isStored: boolean;
  onStart(): void;
  resolve(answer: Answer): void;
  reject(error: Error): void;
}

export class RedisMarkers implements Markers {
  private readonly redis: Redis;
  private readonly queue: Queue<SentJob, Answer>;
  private readonly events: QueueEvents;
  private readonly sent = new Map<string, Sent>();
  /** Events make it quick, and this makes it sure: a restarted Redis sends none for what it has forgotten. */
  private readonly timer = setInterval(() => {
    for (const id of this.sent.keys()) void this.check(id);
  }, CHECK_MILLISECONDS).unref();

  /** `ownWorker` is one in the server's own process, which stops with it. */
  constructor(
    url: string,
    warn: Warn,
    private readonly ownWorker?: { close(): Promise<void> },
  ) {
    this.redis = connect(url, warn);
    // Each event of a finished job holds its whole result.
    this.queue = new Queue(QUEUE, { connection: this.redis, streams: { events: { maxLen: 200 } } });
    this.queue.on("error", ignore);
    this.events = new QueueEvents(QUEUE, { connection: this.redis });
    this.events.on("error", ignore);
    this.events.on("active", ({ jobId }) => this.start(jobId));
    for (const name of ["completed", "failed"] as const)
      this.events.on(name, ({ jobId }: { jobId: string }) => void this.check(jobId));
  }

  hasRoom(): boolean {
    const waiting = [...this.sent.values()].filter(({ isStarted }) => !isStarted);
    return this.redis.status === "ready" && waiting.length < MOST_WAITING;
  }

  async mark(job: Job, onStart: () => void): Promise<MarkerResult> {
    const jobId = randomUUID();
    const files = job.files.map(({ path, bytes }) => ({ path, base64: bytes.toString("base64") }));
    try {
      const answer = await new Promise<Answer>((resolve, reject) => {
        const sent = { isStarted: false, isStored: false, onStart, resolve, reject };
        this.sent.set(jobId, sent);
        this.queue.add("mark", { ...job, files }, { jobId, removeOnComplete: KEEP, removeOnFail: KEEP }).then(
          () => Object.assign(sent, { isStored: true }),
          (error) => reject(new Unavailable(`Redis did not take the job. ${error}`)),
        );
      });
      return resultIn(answer);
    } finally {
      this.sent.delete(jobId);
      this.queue.remove(jobId).catch(ignore);
    }
  }

  private start(id: string): void {
    const sent = this.sent.get(id);
    if (!sent || sent.isStarted) return;
    sent.isStarted = true;
    sent.onStart();
  }

  private async check(id: string): Promise<void> {
    const sent = this.sent.get(id);
    if (!sent?.isStored || this.redis.status !== "ready") return;
    try {
      const state = await this.queue.getJobState(id);
      if (state === "active") return this.start(id);
      if (state !== "completed" && state !== "failed" && state !== "unknown") return;
      const job = await this.queue.getJob(id);
      if (!job || state === "unknown") return sent.reject(new Unavailable("Redis has lost the job."));
      if (state === "failed")
        return sent.reject(new Error(`A worker stopped while it was marking (${job.failedReason}).`));
      sent.resolve(job.returnvalue);
    } catch {
      // The connection broke, and the next check will tell.
    }
  }

  async close(): Promise<void> {
    clearInterval(this.timer);
    this.events.disconnect().catch(ignore);
    this.redis.disconnect();
    await this.ownWorker?.close();
  }
}

/** Takes jobs from Redis, `concurrency` at a time, and gives them to `markers`. */
export function startWorker(url: string, markers: Markers, concurrency: number, warn: Warn) {
  const redis = connect(url, warn);
  async function mark({ data }: { data: SentJob }): Promise<Answer> {
    const files = data.files.map(({ path, base64 }) => ({ path, bytes: Buffer.from(base64, "base64") }));
    const answer = await answerOf(markers.mark({ ...data, files }, ignore));
    if ("error" in answer) warn(`Marking failed. ${answer.error}`);
    return answer;
  }
  const worker = new Worker(QUEUE, mark, {
    connection: redis,
    concurrency,
    lockDuration: LOCK_MILLISECONDS,
    lockRenewTime: LOCK_MILLISECONDS / 4,
    stalledInterval: CHECK_MILLISECONDS,
    // The server counts the tries, so BullMQ is not to try again by itself.
    maxStalledCount: 0,
    runRetryDelay: CHECK_MILLISECONDS,
  });
  worker.on("error", ignore);
  return {
    ready: () => worker.waitUntilReady(),
    async close(): Promise<void> {
      worker.close(true).catch(ignore);
      redis.disconnect();
      await markers.close();
    },
  };
}
