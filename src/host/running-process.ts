import { closeSync } from "node:fs";
import { setImmediate as nextTurn } from "node:timers/promises";
import type { Ending, Running, Setup, Wait } from "../classroom/program.ts";
import { closeInputFile, type InputPipes, openInputFile } from "./input.ts";
import { type Launch, launch, type Surroundings } from "./launch.ts";
import { noticeFilter } from "./waiting/hooks.ts";
import { canSeeThreads, Threads } from "./waiting/threads.ts";
import { TimeLimit } from "./waiting/time-limit.ts";
import { Habits, InputWatcher } from "./waiting/watcher.ts";

const MAX_UNREAD_INPUT_BYTES = 32 * 2 ** 20;
const LONGEST_POLL_MILLISECONDS = 25;

/** Starts a process, and gives the part of a run that is about its input and output. */
export async function startProcess(
  what: Launch,
  { input, maxOutputBytes, plainPipes, onErrorOutput, hasHook = false }: Setup & { hasHook?: boolean },
  surroundings: Surroundings & { readonly pipes: InputPipes },
  habits = new Habits(),
): Promise<Omit<Running, "readFile" | "writeFile">> {
  const isConversation = !input && !plainPipes;
  const file = input && openInputFile(input.map((line) => `${line}\n`).join(""));
  const pipe = isConversation && canSeeThreads() ? surroundings.pipes.open() : undefined;
  const { child, ended, stop, refusal } = await launch(what, file ?? pipe?.readEnd ?? "pipe", surroundings)
    .catch((error) => {
      if (file !== undefined) closeSync(file);
      pipe?.writer.destroy();
      throw error;
    })
    .finally(() => pipe && closeSync(pipe.readEnd));
  const keyboard = pipe?.writer ?? child.stdin;
  const isConfined = surroundings.sandbox !== undefined;
  const threads = child.pid && canSeeThreads() ? new Threads(child.pid, isConfined, pipe?.link) : undefined;
  const watcher = new InputWatcher(habits, pipe && threads, hasHook);
  let ending: Ending | undefined;
  let readInput = false;
  let onChange = () => {};

  const onFull = () => stop({ kind: "flooded", bytes: maxOutputBytes });
  const output = new KeptText(maxOutputBytes, onFull);
  const errorOutput = new KeptText(maxOutputBytes, onFull);
  const takeOutput = noticeFilter(
    (text) => {
      if (output.add(text) !== "") watcher.printed(text);
    },
    (bytesRead) => watcher.noticed(bytesRead),
  );
  child.stdout?.setEncoding("utf8").on("data", (text: string) => {
    takeOutput(text);
    onChange();
  });
  child.stderr?.setEncoding("utf8").on("data", (text: string) => {
    const kept = errorOutput.add(text);
    onErrorOutput?.(kept);
  });
  const finished = ended.then((how) => {
    ending = how;
    takeOutput("", true);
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
    // Looking at its threads takes time, so what it is likely to print may come first.
    if (until === "input" && threads && !ending && watcher.expectsAnswer()) await changeOrDelay(0);
    while (!ending && !(until === "line" && output.text.includes("\n"))) {
      if (silenceMilliseconds !== undefined && output.hasBegun && output.text.length !== seen) {
        silence = new TimeLimit(silenceMilliseconds, threads);
        seen = output.text.length;
      }
      const isWaiting =
        until === "input" && !keyboard?.writableLength && watcher.isWaiting(timeoutMilliseconds);
      if (isWaiting && (await staysQuiet())) return true;
      const overrun = limit.overrun();
      const silent = silence?.overrun();
      if (overrun || silent) {
        if (!(await staysQuiet()) && (!overrun || (until === "line" && output.text.includes("\n")))) continue;
        const cause = overrun
          ? { milliseconds: timeoutMilliseconds }
          : { milliseconds: silenceMilliseconds ?? 0, ofSilence: true as const };
        const activity = until === "line" ? threads?.activity() : undefined;
        stop({
          kind: "timed-out",
          ...cause,
          ...(activity && activity !== "unclear" && { activity }),
          ...((overrun ?? silent)?.wasBusy && { wasBusy: true }),
        });
        await finished;
      }
      if (ending) break;
      const soon = until === "input" ? watcher.nextLookMilliseconds() : Number.POSITIVE_INFINITY;
      await changeOrDelay(Math.min(soon, LONGEST_POLL_MILLISECONDS));
    }
    return false;
  }

  function endInput(): void {
    // A true pipe cannot be half closed.
    if (pipe) pipe.writer.destroySoon();
    else keyboard?.end();
  }

  return {
    async wait(wait) {
      const isWaiting = await waitFor(wait);
      const problem = output.hasBegun ? undefined : refusal();
      if (problem) throw problem;
      if (isWaiting) readInput = true;
      // What it wrote to standard error just before belongs to this wait, so let that arrive.
      else await nextTurn();
      const length = wait.until === "line" ? output.text.indexOf("\n") + 1 : 0;
      const printed = { output: output.take(length || undefined), errorOutput: errorOutput.take() };
      return length > 0 || isWaiting ? printed : { ...printed, ending };
    },
    type(line) {
      if (!keyboard?.writable) return;
      if (keyboard.writableLength > MAX_UNREAD_INPUT_BYTES) return stop({ kind: "not-reading" });
      readInput = true;
      watcher.typed(Buffer.byteLength(line) + 1);
      keyboard.write(`${line}\n`);
    },
    endInput,
    async close(graceMilliseconds = 250) {
      endInput();
      const grace = setTimeout(() => stop({ kind: "stopped" }), graceMilliseconds);
      const how = await finished;
      clearTimeout(grace);
      return { output: output.take(), errorOutput: errorOutput.take(), ending: how, readInput };
    },
  };
}

/** Keeps a stream's text until it is taken. Once it has overflowed, it keeps no more. */
class KeptText {
  text = "";
  hasBegun = false;
  private isFull = false;

  constructor(
    private readonly most: number,
    private readonly onFull: () => void,
  ) {}

  /** Gives the part that it has kept. */
  add(text: string): string {
    const kept = this.isFull ? "" : text.slice(0, this.most - this.text.length);
    this.text += kept;
    this.hasBegun ||= kept !== "";
    this.isFull ||= kept.length < text.length;
    if (this.isFull) this.onFull();
    return kept;
  }

  take(length = Number.POSITIVE_INFINITY): string {
    const taken = this.text.slice(0, length);
    this.text = this.text.slice(length);
    return taken;
  }
}
