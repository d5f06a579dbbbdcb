import { cpus } from "node:os";
import type { Threads } from "./threads.ts";

/** However busy the machine is, a wait lasts no more than this many times its limit. */
const MOST_STRETCH = 3;
/** A delay or an idle time under this share of the limit is too little to matter. */
const SMALL_SHARE = 0.1;

const idleMilliseconds = () => cpus().reduce((sum, { times }) => sum + times.idle, 0);

/** A time limit that does not count what a busy machine kept the program waiting, where the system tells that. */
export class TimeLimit {
  private readonly start = performance.now();
  private baseline: { readonly delay: number; readonly idle: number } | undefined;

  constructor(
    readonly milliseconds: number,
    private readonly threads?: Threads,
  ) {}

  /** Ask it often. Once the time is up, it says whether the machine may be to blame. */
  overrun(): { wasBusy: boolean } | undefined {
    const { milliseconds, threads } = this;
    const elapsed = performance.now() - this.start;
    // Most waits are over before it is worth taking these readings.
    if (elapsed < milliseconds * SMALL_SHARE) return undefined;
    this.baseline ??= { delay: threads?.delayMilliseconds() ?? 0, idle: idleMilliseconds() };
    if (elapsed < milliseconds) return undefined;
    if (!threads) return { wasBusy: idleMilliseconds() - this.baseline.idle < milliseconds * SMALL_SHARE };
    const delay = threads.delayMilliseconds() - this.baseline.delay;
    if (elapsed - delay >= milliseconds) return { wasBusy: false };
    return elapsed < MOST_STRETCH * milliseconds ? undefined : { wasBusy: true };
  }
}
