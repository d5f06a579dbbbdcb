import type { Findings, Job } from "../../job.ts";
import { MAX_MEMORY_MIB, SHOWN } from "../../limits.ts";
import type { Streams } from "../streams.ts";
import { describe, isLargerThan } from "./values.ts";

/** Thrown at every line once the run is over, so that no `catch` can keep it going. */
export const STOP = Symbol("The program was stopped.");
const OUT_OF_MEMORY = "RangeError: Out of memory";

const TICKS_BETWEEN_LOOKS = 4;
const WEIGHING_MILLISECONDS = 100;

type Scope = () => Record<string, () => unknown>;

/** One call of a function of the main file, or the main program. Instrumented code calls its methods. */
export class Call {
  scope: Scope = () => ({});
  /** In the table of calls, once it has taken a step. */
  index = -1;
  /** The lines that it ran in the last of the program's time. */
  turns?: Set<number>;
  readonly callerLine: number;

  constructor(
    private readonly steps: Steps,
    readonly name: string,
    public line: number,
    readonly caller?: Call,
  ) {
    this.callerLine = caller?.line ?? 0;
  }

  at(line: number, scope: Scope): void {
    this.line = line;
    this.scope = scope;
    this.steps.take(this);
  }

  leave<Value>(value?: Value): Value | undefined {
    this.steps.current = this.caller ?? this;
    return value;
  }

  resume<Value>(value: Value): Value {
    this.steps.current = this;
    return value;
  }

  threw(error: unknown): unknown {
    const { steps } = this;
    if (!steps.thrown || steps.thrown.error !== error) steps.thrown = { error, call: this, line: this.line };
    return error;
  }

  /** From the main program to this call. */
  stack(): Call[] {
    const calls: Call[] = [];
    for (let call: Call | undefined = this; call; call = call.caller) calls.push(call);
    return calls.reverse();
  }

  variables(): [string, unknown][] {
    return Object.entries(this.scope()).flatMap(([name, read]): [string, unknown][] => {
      try {
        return [[name, read()]];
      } catch {
        // Its declaration has not run yet.
        return [];
      }
    });
  }
}

/** Follows a run line by line: stops it at its limits and, if the job asks, counts its steps and records variables. */
export class Steps {
  readonly main: Call = new Call(this, "", 0);
  current = this.main;
  /** The call that took the last step. */
  latest = this.main;
  /** Where the latest error was first seen. */
  thrown?: { error: unknown; call: Call; line: number };
  /** Modules and the like, which are no data of the program's. */
  readonly hidden = new Set<unknown>();

  private readonly lines: number[] = [];
  private readonly calls: number[] = [];
  private readonly callers: number[] = [];
  private readonly names = new Map<string, number>();
  private readonly recorded: Record<number, [string, number][][]> = {};
  private readonly values = new Map<string, number>();
  private recordingSince?: number;
  private isFinished = false;
  private error?: Findings["error"];
  private ticks = 0;
  private isTimeShort = false;
  private nextWeighing = Date.now() + WEIGHING_MILLISECONDS;

  constructor(
    private readonly stepping: Job["stepping"],
    private readonly streams: Streams,
  ) {}

  enter(name: string, line: number): Call {
    this.current = new Call(this, name, line, this.current);
    return this.current;
  }

  take(call: Call): void {
    this.current = call;
    this.tick();
    this.latest = call;
    if (this.isTimeShort) call.turns = (call.turns ?? new Set<number>()).add(call.line);
    if (this.stepping && !this.add(call, call.line)) this.stop();
  }

  tick(): void {
    if (++this.ticks % TICKS_BETWEEN_LOOKS === 0) this.lookAtLimits();
    if (this.streams.isOver) this.stop();
  }

  /** The step that prints or reads. A line that does so after a call has returned gets one more step. */
  now(): number {
    if (this.stepping && this.current !== this.latest) this.take(this.current);
    return this.lastStep;
  }

  get lastStep(): number {
    return Math.max(this.lines.length - 1, 0);
  }

  stop(): never {
    this.streams.end({ kind: "stopped" });
    this.finish(this.current, this.current.line);
    throw STOP;
  }

  runOutOfMemory(): never {
    const error = { kind: "memory", message: OUT_OF_MEMORY, line: this.current.line } as const;
    this.streams.write("error", `${OUT_OF_MEMORY}\n`, this.lastStep);
    this.finish(
      this.current,
      this.current.line,
      this.streams.end({ kind: "exited", code: 1 }) ? error : undefined,
    );
    throw STOP;
  }

  /** Adds the last step, with no line if the program ran to its end. */
  finish(call: Call, line: number, error?: Findings["error"]): void {
    if (this.isFinished) return;
    if (this.stepping) this.add(call, line);
    this.isFinished = true;
    const turns = [...(call.stack().find(({ turns }) => turns)?.turns ?? [line])];
    this.error = error ?? this.streams.errorAt(line ? [Math.min(...turns), Math.max(...turns)] : []);
  }

  findings(): Findings {
    const { error, stepping } = this;
    if (!stepping) return { error, isSpent: error?.kind === "memory" };
    if (stepping.window) return { recorded: { steps: this.recorded, values: [...this.values.keys()] } };
    const [lines, calls, callers] = [this.lines, this.calls, this.callers].map((list) =>
      Int32Array.from(list),
    );
    return { steps: { lines, calls, callers, names: [...this.names.keys()] } };
  }

  private lookAtLimits(): void {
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
  private add(call: Call, line: number): boolean {
    const { last = 0, window } = this.stepping ?? {};
    const step = this.lines.length;
    this.lines.push(line);
    this.calls.push(call.index < 0 ? this.indexOf(call) : call.index);
    this.isFinished =
      (window !== undefined && step >= window.first && !this.record(call, step, window)) || step >= last;
    return !this.isFinished;
  }

  private indexOf(call: Call): number {
    if (call.index >= 0) return call.index;
    this.callers.push(
      call.caller ? this.indexOf(call.caller) : 0,
      call.callerLine,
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
        .filter(([, value]) => !this.hidden.has(value) && (shown !== main || typeof value !== "function"))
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
