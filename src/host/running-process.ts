import { closeSync } from "node:fs";
import type { Readable } from "node:stream";
import { StringDecoder } from "node:string_decoder";
import { setImmediate as nextTurn } from "node:timers/promises";
import type { Ending, Running, Setup, Wait } from "../classroom/program.ts";
import { closeInputFile, openInputFile, openInputPipe } from "./input.ts";
import { type Launch, launch } from "./launch.ts";
import { unbufferedEnvironment } from "./waiting/hooks.ts";
import { canSeeThreads, Threads } from "./waiting/threads.ts";
import { TimeLimit } from "./waiting/time-limit.ts";
import { Habits, InputWatcher } from "./waiting/watcher.ts";

const MAX_UNREAD_INPUT_BYTES = 32 * 2 ** 20;
const LONGEST_LOOK_MILLISECONDS = 25;

/** Starts a process, and gives the part of a run that is about its input and output. */
export async function startProcess(
  what: Launch,
  { input, maxOutputBytes, plainPipes, onErrorOutput }: Setup,
  habits = new Habits(),
): Promise<Omit<Running, "readFile" | "writeFile">> {
  const isConversation = !input && !plainPipes;
  const file = input && openInputFile(input.map((line) => `${line}\n`).join(""));
  const pipe = isConversation && canSeeThreads() ? openInputPipe() : undefined;
  const environment = { ...(isConversation && unbufferedEnvironment()), ...what.environment };
  const { child, ended, stop } = await launch({ ...what, environment }, file ?? pipe?.readEnd ?? "pipe")
    .catch((error) => {
      if (file !== undefined) closeSync(file);
      pipe?.writer.destroy();
      throw error;
    })
    .finally(() => pipe && closeSync(pipe.readEnd));
  const keyboard = pipe?.writer ?? child.stdin;
  const threads = child.pid && canSeeThreads() ? new Threads(child.pid, pipe?.link ?? "none") : undefined;
  const watcher = new InputWatcher(habits, pipe && threads);
  let ending: Ending | undefined;
  let readInput = false;
  /** How long it has been taken for waiting without printing anything. */
  let unanswered = 0;
  let onChange = () => {};

  const onFull = () => stop({ kind: "flooded", bytes: maxOutputBytes });
  const output = collect(child.stdout, maxOutputBytes, onFull, (text) => {
    if (text !== "") watcher.printed(text);
    onChange();
    return text;
  });
  const errorOutput = collect(child.stderr, maxOutputBytes, onFull, (text) => {
    onErrorOutput?.(text);
    return text;
  });
  const finished = ended.then((how) => {
    ending = how;
    if (file !== undefined) readInput = closeInputFile(file);
    pipe?.writer.destroy();
    onChange();
    return how;
  });

  const changeOrDelay = (milliseconds: number) =>
    new Promise<void>((resolve) => {
      const timer = setTimeout(resolve, milliseconds);
      onChange = () => {
        clearTimeout(timer);
        resolve();
      };
    });

  /** Whether all is as it was once waiting output has been read: when this process was slow, no program is blamed. */
  async function staysQuiet(): Promise<boolean> {
    const length = output.text.length;
    await nextTurn();
    await nextTurn();
    return output.text.length === length && !ending;
  }

  async function waitFor({ until, timeoutMilliseconds, silenceMilliseconds }: Wait) {
    const limit = new TimeLimit(timeoutMilliseconds, threads);
    let silence: TimeLimit | undefined;
    let seen = -1;
    while (!ending && !(until === "line" && output.text.includes("\n"))) {
      if (silenceMilliseconds !== undefined && output.hasBegun && output.text.length !== seen) {
        silence = new TimeLimit(silenceMilliseconds, threads);
        seen = output.text.length;
      }
      const isWaiting =
        until === "input" && !keyboard?.writableLength && watcher.isWaiting(timeoutMilliseconds);
      if (isWaiting) {
        if (!(await staysQuiet())) continue;
        unanswered = isWaiting === "probably" && output.text === "" ? unanswered + watcher.silence() : 0;
        if (unanswered <= 2 * timeoutMilliseconds) return isWaiting;
        stop({ kind: "timed-out", milliseconds: timeoutMilliseconds });
        await finished;
      }
      const overrun = limit.overrun();
      const silent = silence?.overrun();
      if (overrun || silent) {
        if (!(await staysQuiet()) && (!overrun || (until === "line" && output.text.includes("\n")))) continue;
        const cause = overrun
          ? { milliseconds: timeoutMilliseconds }
          : { milliseconds: silenceMilliseconds ?? 0, ofSilence: true as const };
        stop({ kind: "timed-out", ...cause, ...((overrun ?? silent)?.wasBusy && { wasBusy: true }) });
        await finished;
      }
      if (ending) break;
      const soon = until === "input" ? watcher.silence() / 8 : Number.POSITIVE_INFINITY;
      await changeOrDelay(Math.min(soon, LONGEST_LOOK_MILLISECONDS));
    }
    return undefined;
  }

  return {
    async wait(wait) {
      const isWaiting = await waitFor(wait);
      if (isWaiting) readInput = true;
      // What it wrote to standard error just before belongs to this wait, so let that arrive.
      else await nextTurn();
      const length = wait.until === "line" ? output.text.indexOf("\n") + 1 : 0;
      const printed = { output: output.take(length || undefined), errorOutput: errorOutput.take() };
      if (isWaiting === "probably") return { ...printed, isGuess: true };
      return length > 0 || isWaiting ? printed : { ...printed, ending };
    },
    type(line) {
      if (!keyboard?.writable) return;
      if (keyboard.writableLength > MAX_UNREAD_INPUT_BYTES) return stop({ kind: "not-reading" });
      readInput = true;
      watcher.typed(Buffer.byteLength(line) + 1);
      keyboard.write(`${line}\n`);
    },
    endInput: () => endInput(),
    async close(graceMilliseconds = 250) {
      endInput();
      const grace = setTimeout(() => stop({ kind: "stopped" }), graceMilliseconds);
      const how = await finished;
      clearTimeout(grace);
      return { output: output.take(), errorOutput: errorOutput.take(), ending: how, readInput };
    },
  };

  function endInput(): void {
    // A true pipe cannot be half closed.
    if (pipe) pipe.writer.destroySoon();
    else keyboard?.end();
  }
}

/** Keeps a stream's text, as `accept` gives it back, until it is taken. Once it has overflowed, it keeps no more. */
function collect(
  stream: Readable | null,
  mostBytes: number,
  onFull: () => void,
  accept: (text: string) => string,
) {
  const decoder = new StringDecoder();
  let room = mostBytes;
  const kept = {
    text: "",
    hasBegun: false,
    take(length = Number.POSITIVE_INFINITY) {
      const taken = kept.text.slice(0, length);
      kept.text = kept.text.slice(length);
      if (room >= 0) room = Math.max(0, mostBytes - kept.text.length);
      return taken;
    },
  };
  stream?.on("data", (bytes: Buffer) => {
    kept.text += accept(decoder.write(bytes.subarray(0, Math.max(0, room))));
    kept.hasBegun ||= kept.text !== "";
    room -= bytes.length;
    if (room < 0) onFull();
  });
  stream?.on("end", () => {
    kept.text += accept(decoder.end());
  });
  return kept;
}
