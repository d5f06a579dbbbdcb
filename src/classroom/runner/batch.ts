import { randomUUID } from "node:crypto";
import { closeSync, fstatSync, openSync, readSync, unlinkSync, utimesSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ok, type Result } from "../../core/problem.ts";
import type { Ending } from "./ending.ts";
import { afterPendingInput, type Launched, launch, type Program } from "./launch.ts";

export interface BatchOptions {
  readonly input: string;
  readonly timeoutMilliseconds: number;
  /** Also times out a program that has printed something and then nothing for this long. */
  readonly silenceMilliseconds?: number;
  /** For standard output and for standard error, each. */
  readonly maxOutputBytes: number;
}

export interface BatchRun {
  readonly output: Buffer;
  readonly errorOutput: Buffer;
  readonly ending: Ending;
  /** False if it took nothing from the standard input that it was started with. */
  readonly readInput: boolean;
  readonly milliseconds: number;
}

/** Gives a program all of its input at once, and collects what it prints. */
export async function runBatch(program: Program, options: BatchOptions): Promise<Result<BatchRun>> {
  const { input, timeoutMilliseconds, silenceMilliseconds, maxOutputBytes } = options;
  const start = performance.now();
  let running: Launched | undefined;
  let silence: NodeJS.Timeout | undefined;
  let bytesSeen = 0;
  const timeOut = () => running?.stop({ kind: "timed-out", milliseconds: timeoutMilliseconds });
  const watchForSilence = (milliseconds: number) => {
    const seen = bytesSeen;
    clearTimeout(silence);
    silence = afterPendingInput(milliseconds, () => {
      if (bytesSeen === seen) running?.stop({ kind: "timed-out", milliseconds, ofSilence: true });
    });
  };
  const collector = () => {
    const chunks: Buffer[] = [];
    let size = 0;
    return {
      add(bytes: Buffer) {
        if (size < maxOutputBytes) chunks.push(bytes.subarray(0, maxOutputBytes - size));
        size += bytes.length;
        bytesSeen += bytes.length;
        if (silenceMilliseconds !== undefined) watchForSilence(silenceMilliseconds);
        if (size > maxOutputBytes) running?.stop({ kind: "flooded", bytes: maxOutputBytes });
      },
      all: () => Buffer.concat(chunks),
    };
  };
  const [output, errorOutput] = [collector(), collector()];
  const file = openInput(input);
  try {
    const started = await launch(program, {
      input: file,
      onOutput: output.add,
      onErrorOutput: errorOutput.add,
    });
    if (!started.ok) return started;
    running = started.value;
    const timer = afterPendingInput(timeoutMilliseconds, timeOut);
    const ending = await running.ended;
    clearTimeout(timer);
    clearTimeout(silence);
    const size = Buffer.byteLength(input);
    return ok({
      output: output.all(),
      errorOutput: errorOutput.all(),
      ending,
      // Reading through /dev/stdin leaves our place in the file as it was, but not its access time.
      readInput:
        fstatSync(file).atimeMs > 0 || readSync(file, Buffer.alloc(size + 1), 0, size + 1, null) < size,
      milliseconds: performance.now() - start,
    });
  } finally {
    closeSync(file);
  }
}

/** A file with no name. Node's pipes are sockets, on which the common `open("/dev/stdin")` fails. */
function openInput(input: string): number {
  const path = join(tmpdir(), `trove-input-${randomUUID()}`);
  writeFileSync(path, input, { flag: "wx", mode: 0o600 });
  try {
    utimesSync(path, 0, new Date());
    return openSync(path, "r");
  } finally {
    unlinkSync(path);
  }
}
