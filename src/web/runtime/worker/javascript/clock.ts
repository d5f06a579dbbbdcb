interface Timer {
  readonly work: () => void;
  readonly interval?: number;
  due: number;
}

/** The same in every repeat of a run: reading it takes a millisecond, and waiting only moves it on. */
export class Clock {
  private passed = 0;
  private readonly timers = new Set<Timer>();

  constructor(private readonly start: number) {}

  look = (): number => ++this.passed;

  set(work: () => void, delay = 0, repeats = false): Timer {
    const wait = Math.max(Number(delay) || 0, 0);
    const timer = { work, due: this.passed + wait, interval: repeats ? Math.max(wait, 1) : undefined };
    this.timers.add(timer);
    return Object.assign(timer, { ref: () => timer, unref: () => this.timers.delete(timer) });
  }

  /** The work that is due first. Timers that repeat would keep a program from ever being given its input. */
  next(isWaitingForInput: boolean): (() => void) | undefined {
    const timers = [...this.timers];
    if (timers.every(({ interval }) => interval && isWaitingForInput)) return undefined;
    const first = timers.reduce((first, timer) => (timer.due < first.due ? timer : first));
    this.passed = Math.max(this.passed, first.due);
    if (first.interval) first.due += first.interval;
    else this.timers.delete(first);
    return first.work;
  }

  globals() {
    const now = () => this.start + this.look();
    const clear = (timer: Timer) => void this.timers.delete(timer);
    const setter =
      (repeats: boolean) =>
      (work: (...given: unknown[]) => void, delay?: number, ...given: unknown[]) =>
        this.set(() => work(...given), delay, repeats);
    return {
      setTimeout: setter(false),
      setInterval: setter(true),
      setImmediate: (work: (...given: unknown[]) => void, ...given: unknown[]) =>
        this.set(() => work(...given)),
      clearTimeout: clear,
      clearInterval: clear,
      clearImmediate: clear,
      performance: { now: this.look },
      Date: new Proxy(Date, {
        construct: (real, given, derived) =>
          Reflect.construct(real, given.length > 0 ? given : [now()], derived),
        get: (real, name) => (name === "now" ? now : Reflect.get(real, name)),
      }),
    };
  }
}
