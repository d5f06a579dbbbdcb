import { randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { StringDecoder } from "node:string_decoder";
import type { Ending, Running, Setup } from "../classroom/program.ts";
import { afterPendingInput, type Launch, launch } from "./launch.ts";

const MAX_UNREAD_INPUT_BYTES = 32 * 2 ** 20;
/** A pipe does not tell when its reader waits, so a pause stands for that: a longer one before any output. */
const PAUSE_MILLISECONDS = { afterOutput: 100, withoutOutput: 1000 };

/** Starts a process, and gives the part of a run that is about its input and output. */
export async function startProcess(
  what: Launch,
  { input, maxOutputBytes }: Setup,
): Promise<Omit<Running, "readFile" | "writeFile">> {
  const file = input && openInput(input.map((line) => `${line}\n`).join(""));
  const { child, ended, stop } = await launch(what, file ?? "pipe").catch((error) => {
    if (file !== undefined) fs.closeSync(file);
    throw error;
  });
  let ending: Ending | undefined;
  let readInput = true;
  let onChange: (isWaiting?: boolean) => void = () => {};
  const [output, errorOutput] = [child.stdout, child.stderr].map((stream) =>
    collect(stream, maxOutputBytes, (isFull) => {
      if (isFull) stop({ kind: "flooded", bytes: maxOutputBytes });
      onChange();
    }),
  );
  const finished = ended.then((how) => {
    ending = how;
    if (file !== undefined) readInput = closeInput(file);
    onChange();
    return how;
  });

  return {
    async wait({ until, timeoutMilliseconds, silenceMilliseconds }) {
      const lineLength = () => (until === "line" ? output.text.indexOf("\n") + 1 : 0);
      const setLimit = timer(() => stop({ kind: "timed-out", milliseconds: timeoutMilliseconds }));
      const setPause = timer((milliseconds) =>
        until === "input" ? onChange(true) : stop({ kind: "timed-out", milliseconds, ofSilence: true }),
      );
      await new Promise<void>((resolve) => {
        onChange = (isWaiting) => {
          if (isWaiting || ending || lineLength() > 0) resolve();
          else setPause(until === "input" ? PAUSE_MILLISECONDS.afterOutput : silenceMilliseconds);
        };
        setLimit(timeoutMilliseconds);
        if (until === "input") setPause(PAUSE_MILLISECONDS.withoutOutput);
        if (ending || output.text !== "") onChange();
      });
      onChange = () => {};
      for (const set of [setLimit, setPause]) set(undefined);
      // What it wrote to standard error just before belongs to this wait, so let that arrive.
      await new Promise((arrived) => setImmediate(arrived));
      const length = lineLength();
      const printed = { output: output.take(length || undefined), errorOutput: errorOutput.take() };
      return length > 0 ? printed : { ...printed, ending };
    },
    type(line) {
      if (!child.stdin?.writable) return;
      if (child.stdin.writableLength > MAX_UNREAD_INPUT_BYTES) stop({ kind: "not-reading" });
      else child.stdin.write(`${line}\n`);
    },
    endInput: () => child.stdin?.end(),
    async close(graceMilliseconds = 250) {
      child.stdin?.end();
      const grace = setTimeout(() => stop({ kind: "stopped" }), graceMilliseconds);
      const how = await finished;
      clearTimeout(grace);
      return { output: output.take(), errorOutput: errorOutput.take(), ending: how, readInput };
    },
  };
}

/** Keeps a stream's text until it is taken. Once it has overflowed, it keeps no more. */
function collect(stream: Readable | null, mostBytes: number, onData: (isFull: boolean) => void) {
  const decoder = new StringDecoder();
  let room = mostBytes;
  const kept = {
    text: "",
    take(length = Number.POSITIVE_INFINITY) {
      const taken = kept.text.slice(0, length);
      kept.text = kept.text.slice(length);
      if (room >= 0) room = Math.max(0, mostBytes - kept.text.length);
      return taken;
    },
  };
  stream?.on("data", (bytes: Buffer) => {
    kept.text += decoder.write(bytes.subarray(0, Math.max(0, room)));
    room -= bytes.length;
    onData(room < 0);
  });
  stream?.on("end", () => {
    kept.text += decoder.end();
  });
  return kept;
}

/** Setting it again, or to `undefined`, calls off the earlier time even if that is already due. */
function timer(action: (milliseconds: number) => void) {
  let latest: NodeJS.Timeout | undefined;
  return (milliseconds: number | undefined) => {
    clearTimeout(latest);
    latest = undefined;
    if (milliseconds === undefined) return;
    const own = afterPendingInput(milliseconds, () => latest === own && action(milliseconds));
    latest = own;
  };
}

/** A file with no name. Node's pipes are sockets, on which the common `open("/dev/stdin")` fails. */
function openInput(text: string): number {
  const path = join(tmpdir(), `trove-input-${randomUUID()}`);
  fs.writeFileSync(path, text, { flag: "wx", mode: 0o600 });
  try {
    fs.utimesSync(path, 0, new Date());
    return fs.openSync(path, "r");
  } finally {
    fs.unlinkSync(path);
  }
}

/** Whether any of it was read. Reading through /dev/stdin leaves our place as it was, but not the access time. */
function closeInput(file: number): boolean {
  const { atimeMs, size } = fs.fstatSync(file);
  const wasRead = atimeMs > 0 || fs.readSync(file, Buffer.alloc(size + 1), 0, size + 1, null) < size;
  fs.closeSync(file);
  return wasRead;
}
