/** Most maps are proven within this much work, a few tenths of a second. */
const QUICK_WORK = 20_000_000;

/** Counts work instead of time, so that a search takes the same course on every machine. */
export class Meter {
  /** A unit is about the work of reaching one cell in a breadth-first search. */
  work = 0;

  /**
   * Whether the methods that are slow to start are worth it by now. Generated levels depend on the exact
   * course of a search before this point, so a change to that course changes the level for a seed.
   */
  get isLongSearch(): boolean {
    return this.work > QUICK_WORK;
  }
}

/** A computation that pauses often, so that its caller can stop it or give another a turn. */
export type Task<Result = void> = Generator<void, Result, void>;

export interface Runner {
  readonly task: Task;
  /** Its share of the work, against the others'. Asked again at each turn. */
  readonly share: () => number;
}

const TURN = 20_000;

/** Runs the tasks in turns, until all have ended. */
export function* together(meter: Meter, runners: readonly Runner[]): Task {
  let running = runners.map((runner) => ({ ...runner, used: 0 }));
  while (running.length > 0) {
    const next = running.reduce((least, runner) => (runner.used < least.used ? runner : least));
    const before = meter.work;
    let ended = false;
    while (!ended && meter.work < before + TURN) {
      ended = next.task.next().done === true;
      meter.work++;
      yield;
    }
    next.used += (meter.work - before) / next.share();
    if (ended) running = running.filter((runner) => runner !== next);
  }
}

export function finish<Result>(task: Task<Result>): Result {
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
  }
}
