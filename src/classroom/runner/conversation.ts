import { StringDecoder } from "node:string_decoder";
import { ok, type Result } from "../../core/problem.ts";
import type { Ending } from "./ending.ts";
import { afterPendingInput, launch, type Program } from "./launch.ts";

export interface ConversationOptions {
  /** How long each answer may take. */
  readonly timeoutMilliseconds: number;
  /** Standard error as it comes, not cut into lines and not yet safe to print. */
  onErrorOutput?(text: string): void;
}

/** One line without its line end, or the reason why there will be no more. */
export type Answer =
  | { readonly line: string; readonly ending?: undefined }
  | { readonly line?: undefined; readonly ending: Ending };

export interface Conversation {
  /** Writes `text` and awaits the next line. Lines printed ahead of time are kept, and answer in order. */
  ask(text: string): Promise<Answer>;
  /** Closes the program's input, gives it a moment to end, and leaves no process. Always call it. */
  close(graceMilliseconds?: number): Promise<Ending>;
}

/** For output that no turn has taken yet, and for standard error within one turn. */
const MAX_OUTPUT_BYTES = 4 * 1024 * 1024;
const MAX_UNREAD_INPUT_BYTES = 32 * 1024 * 1024;
const FLOODED: Ending = { kind: "flooded", bytes: MAX_OUTPUT_BYTES };

/** Starts a program that answers each piece of input with one line. */
export async function startConversation(
  program: Program,
  { timeoutMilliseconds, onErrorOutput }: ConversationOptions,
): Promise<Result<Conversation>> {
  const [outputDecoder, errorDecoder] = [new StringDecoder(), new StringDecoder()];
  let unread = "";
  let errorBytes = 0;
  let flooded = false;
  let ending: Ending | undefined;
  let wake = () => {};

  const flood = () => {
    flooded = true;
    stop(FLOODED);
  };
  const started = await launch(program, {
    input: "pipe",
    onOutput(bytes) {
      if (flooded) return;
      const text = outputDecoder.write(bytes);
      unread += text;
      if (unread.length > MAX_OUTPUT_BYTES) flood();
      if (text.includes("\n")) wake();
    },
    onErrorOutput(bytes) {
      errorBytes += bytes.length;
      if (errorBytes > MAX_OUTPUT_BYTES) flood();
      else onErrorOutput?.(errorDecoder.write(bytes));
    },
  });
  if (!started.ok) return started;
  const { input, ended, stop } = started.value;
  ended.then((how) => {
    ending = flooded ? FLOODED : how;
    const endedItself = ending.kind === "exited" || ending.kind === "left-child";
    if (endedItself && unread !== "" && !unread.endsWith("\n")) unread += "\n";
    wake();
  });

  async function awaitLine(): Promise<void> {
    let waiting = true;
    const timer = afterPendingInput(timeoutMilliseconds, () => {
      if (waiting) stop({ kind: "timed-out", milliseconds: timeoutMilliseconds });
    });
    await new Promise<void>((resolve) => {
      wake = resolve;
    });
    waiting = false;
    clearTimeout(timer);
  }

  return ok({
    async ask(text) {
      errorBytes = 0;
      if (input?.writable) {
        if (input.writableLength > MAX_UNREAD_INPUT_BYTES) stop({ kind: "not-reading" });
        else input.write(text);
      }
      if (!ending && !unread.includes("\n")) await awaitLine();
      // What the program wrote to standard error before its answer belongs to this turn, so let it arrive.
      await new Promise((resolve) => setImmediate(resolve));
      const end = unread.indexOf("\n");
      if (end < 0) return { ending: ending ?? (await ended) };
      const line = unread.slice(0, unread[end - 1] === "\r" ? end - 1 : end);
      unread = unread.slice(end + 1);
      return { line };
    },
    async close(graceMilliseconds = 250) {
      input?.end();
      const timer = setTimeout(() => stop({ kind: "stopped" }), graceMilliseconds);
      const how = await ended;
      clearTimeout(timer);
      return how;
    },
  });
}
