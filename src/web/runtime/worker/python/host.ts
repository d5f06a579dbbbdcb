import type { PackedPlace } from "../../code.ts";
import type { Steps } from "../../job.ts";
import type { Streams } from "../streams.ts";

/** By path: a hash of the source, and the code that was compiled from it. */
export type CompiledCode = Map<string, { readonly stamp: string; readonly code: Uint8Array }>;

/** What run.py calls. */
export class Host {
  places?: readonly [PackedPlace, PackedPlace];
  steps?: Steps;

  constructor(
    private readonly streams: Streams,
    public clock: number,
    private readonly compiled: CompiledCode,
  ) {}

  sleep(seconds: number): void {
    this.clock += 1000 * seconds;
  }

  compiledCode(path: string, stamp: string): Uint8Array | undefined {
    const kept = this.compiled.get(path);
    return kept?.stamp === stamp ? kept.code : undefined;
  }

  keepCode(path: string, stamp: string, code: Uint8Array): void {
    this.compiled.set(path, { stamp, code });
  }

  linesRead(): number {
    return this.streams.linesRead;
  }

  report(place: PackedPlace): void {
    this.streams.report(place);
  }

  read(step: number): string | undefined {
    return this.streams.read(step);
  }

  /** Says whether the program may go on. */
  write(stream: "output" | "error", text: string, step: number): boolean {
    this.streams.write(stream, text, step);
    return !this.streams.isOver;
  }

  time(): string {
    if (this.streams.time() === "up") this.streams.timeOut();
    return this.streams.isOver ? "over" : this.streams.time();
  }

  exit(code?: number): boolean {
    return this.streams.end(code === undefined ? { kind: "stopped" } : { kind: "exited", code });
  }

  stoppedAt(first: number, last: number): void {
    this.places = [first, last];
  }

  keepSteps(places: Int32Array, calls: Int32Array, callers: Int32Array, rest: string): void {
    this.steps = { ...JSON.parse(rest), places, calls, callers };
  }
}
