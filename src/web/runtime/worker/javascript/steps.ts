import type { Findings, Job, Leg } from "../../job.ts";
import { MAX_MEMORY_MIB, SHOWN } from "../../limits.ts";
import type { Streams } from "../streams.ts";
import { Call } from "./call.ts";
import { describe, isLargerThan } from "./values.ts";

/** Thrown at every line once the run is over, so that no `catch` can keep it going. */
export const STOP = Symbol("The program was stopped.");
const OUT_OF_MEMORY = "RangeError: Out of memory";

const TICKS_BETWEEN_LOOKS = 4;
const WEIGHING_MILLISECONDS = 100;

/** Follows a run line by line: stops it at its limits and, if the job asks, counts its steps and records variables. */
export class Steps {
  readonly main: Call = new Call(this, "", 0);
  current = this.main;
  /** The call that took the last step. */
  latest = this.main;
  /** Where the latest error was first seen. */
  thrown?: { error: unknown; call: Call; place: number };
  /** Modules and the like, which are no data of the program's. */
  readonly hidden = new Set<unknown>();

  private readonly places: number[] = [];
  private readonly calls: number[] = [];
  private readonly callers: number[] = [];
  private readonly names = new Map<string, number>();
  private readonly recorded: Record<number, [string, number][][]> = {};
  private readonly values = new Map<string, number>();
  private readonly returns: number[] = [];
  private readonly pauseSteps: number[] = [];
  private readonly pauses = new Set<number>();
  /** The legs that are still ahead. */
  private readonly route: (Leg & { passed: number })[];
  private recordingSince?: number;
  private isFinished = false;
  private error?: Findings["error"];
  private ticks = 0;
  private isTimeShort = false;
  private nextWeighing = Date.now() + WEIGHING_MILLISECONDS;

  constructor(
    private readonly stepping: Job["stepping"],
    private readonly streams: Streams,
  ) {
    this.route = (stepping?.route ?? []).map((leg) => ({ ...leg, passed: 0 }));
  }

  enter(name: string, place: number): Call {
    this.current = new Call(this, name, place, this.current);
    return this.current;
  }

  take(call: Call): void {
    this.current = call;
    this.tick();
    this.latest = call;
    if (this.isTimeShort) call.turns = (call.turns ?? new Set<number>()).add(call.place);
    if (this.stepping && this.hasArrived(call.place) && !this.add(call, call.place)) this.stop();
  }

  /** Takes the place of `debugger`. */
  pause(): void {
    this.pauses.add(this.current.place);
    this.pauseSteps.push(this.lastStep);
  }

  tick(): void {
    if (++this.ticks % TICKS_BETWEEN_LOOKS === 0) this.lookAtLimits();
    if (this.streams.isOver) this.stop();
  }

  /** The step that prints or reads. A line that does so after a call has returned gets one more step. */
  now(): number {
    if (this.stepping && this.route.length === 0 && this.current !== this.latest) {
      this.returns.push(this.places.length);
      this.take(this.current);
    }
    return this.lastStep;
  }

  get lastStep(): number {
    return this.route.length > 0 ? -1 : Math.max(this.places.length - 1, 0);
  }

  stop(): never {
    this.streams.end({ kind: "stopped" });
    this.finish(this.current, this.current.place);
    throw STOP;
  }

  runOutOfMemory(): never {
    const error = { kind: "memory", message: OUT_OF_MEMORY, place: this.current.place } as const;
    this.streams.write("error", `${OUT_OF_MEMORY}\n`, this.lastStep);
    this.finish(
      this.current,
      this.current.place,
      this.streams.end({ kind: "exited", code: 1 }) ? error : undefined,
    );
    throw STOP;
  }

  /** Adds the last step, with no line if the program ran to its end. */
  finish(call: Call, place: number, error?: Findings["error"]): void {
    if (this.isFinished) return;
    if (this.stepping) this.add(call, place);
    this.isFinished = true;
    const turns = [...(call.stack().find(({ turns }) => turns)?.turns ?? [place])];
    this.error = error ?? this.streams.errorAt(place ? [Math.min(...turns), Math.max(...turns)] : []);
  }

  findings(statements: () => number[]): Findings {
    const { error, stepping } = this;
    if (!stepping) return { error, pauses: [...this.pauses], isSpent: error?.kind === "memory" };
    if (stepping.window) return { recorded: { steps: this.recorded, values: [...this.values.keys()] } };
    const [places, calls, callers] = [this.places, this.calls, this.callers].map((list) =>
      Int32Array.from(list),
    );
    return {
      steps: {
        places,
        calls,
        callers,
        names: [...this.names.keys()],
        returns: this.returns,
        pauses: this.pauseSteps,
        statements: statements(),
      },
    };
  }

  /** Says whether the route has come to its end. */
  private hasArrived(place: number): boolean {
    for (let leg = this.route[0]; leg; leg = this.route[0]) {
      if (!leg.places.includes(place) || leg.passed++ < leg.passes) return false;
      if (this.streams.linesRead < (leg.afterLines ?? 0)) return false;
      this.route.shift();
    }
    return true;
  }

  private lookAtLimits(): void {
    if (this.streams.isReportDue()) this.streams.report(this.current.place);
    const time = this.streams.time();
    this.isTimeShort = time !== "plenty";
    if (time === "up") this.streams.timeOut();
    const began = Date.now();
    if (began < this.nextWeighing || this.isTimeShort) return;
    const roots = this.current.stack().flatMap((call) => call.variables().map(([, value]) => value));
    if (isLargerThan(MAX_MEMORY_MIB * 2 ** 20, roots)) this.runOutOfMemory();
    this.nextWeighing = Date.now() + Math.max(WEIGHING_MILLISECONDS, Date.now() - began);
  }

  /** Says whether there may be more steps. */
  private add(call: Call, place: number): boolean {
    const { last = 0, window } = this.stepping ?? {};
    const step = this.places.length;
    this.places.push(place);
    this.calls.push(call.index < 0 ? this.indexOf(call) : call.index);
    this.isFinished =
      (window !== undefined && step >= window.first && !this.record(call, step, window)) || step >= last;
    return !this.isFinished;
  }

  private indexOf(call: Call): number {
    if (call.index >= 0) return call.index;
    this.callers.push(
      call.caller ? this.indexOf(call.caller) : 0,
      call.callerPlace,
      indexIn(this.names, call.name),
    );
    call.index = this.callers.length / 3 - 1;
    return call.index;
  }

  /** Says whether there is time for more. */
  private record(call: Call, step: number, window: { step: number; milliseconds: number }): boolean {
    if (this.recordingSince === undefined || step === window.step) this.recordingSince = Date.now();
    if (step !== window.step && Date.now() - this.recordingSince > window.milliseconds)
      return step < window.step;
    const [main, ...others] = call.stack();
    this.recorded[step] = [main, ...others.slice(1 - SHOWN.calls)].map((shown) =>
      shown
        .variables()
        .filter(
          ([, value]) =>
            !this.hidden.has(value) && (shown.caller !== undefined || typeof value !== "function"),
        )
        .map(([name, value]) => [name, indexIn(this.values, JSON.stringify(describe(value)))]),
    );
    return true;
  }
}

function indexIn(table: Map<string, number>, text: string): number {
  const index = table.get(text) ?? table.size;
  table.set(text, index);
  return index;
}
