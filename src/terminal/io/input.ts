import { once } from "node:events";
import { openSync } from "node:fs";
import type { Readable } from "node:stream";
import { ReadStream } from "node:tty";
import { TextDecoder } from "node:util";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { ProblemError } from "../../core/problem.ts";
import { formatNumber, printable, splitLines } from "../../core/text.ts";
import type { UI } from "../../games/stones/ui.ts";
import { warn } from "./output.ts";

const LONGEST_LINE = 1_000_000;

export interface PrompterOptions {
  readonly echo?: boolean;
  readonly input?: Readable & { readonly isTTY?: boolean };
  readonly output?: NodeJS.WriteStream;
}

/** Questions and answers, a line at a time. It reads only while it waits for an answer. */
export class Prompter implements UI {
  private readonly input;
  private readonly output;
  private readonly echo;
  private decoder?: TextDecoder;
  /** Lines not yet asked for, last first. */
  private lines: string[] = [];
  private partial = "";
  private endedInReturn = false;

  constructor({ echo = false, input = process.stdin, output = process.stdout }: PrompterOptions = {}) {
    this.input = input;
    this.output = output;
    // A terminal shows what is typed by itself.
    this.echo = echo && !(input.isTTY && output.isTTY);
  }

  async ask(prompt: string): Promise<string> {
    const answer = await this.askOrEnd(prompt);
    if (answer !== undefined) return answer;
    throw new ProblemError({ code: "input-ended", message: "The input ended before the game did." });
  }

  /** Gives nothing at the end of the input. */
  async askOrEnd(prompt: string): Promise<string | undefined> {
    this.output.write(printable(prompt));
    while (this.lines.length === 0 && !this.input.readableEnded) this.take(await this.nextChunk());
    const line = this.lines.pop() ?? this.takePartial();
    if (line === undefined && this.output.isTTY) this.print("");
    if (line !== undefined && this.echo) this.print(line.replaceAll("\t", " "));
    return line;
  }

  print(...lines: readonly string[]): void {
    this.output.write(`${lines.map(printable).join("\n")}\n`);
  }

  warn(line: string): void {
    warn(line);
  }

  close(): void {
    releaseInput(this.input);
  }

  private async nextChunk(): Promise<Uint8Array | undefined> {
    const waiting = new AbortController();
    const { signal } = waiting;
    const arrival = Promise.race([once(this.input, "data", { signal }), once(this.input, "end", { signal })]);
    this.input.once("data", () => this.input.pause()).resume();
    const [chunk] = await arrival.finally(() => waiting.abort());
    return chunk;
  }

  private take(chunk: Uint8Array | undefined): void {
    if (!chunk) return;
    this.decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? "utf-8");
    const text = this.decoder.decode(chunk, { stream: true });
    // A CR LF may be cut in two between chunks.
    const fresh = this.endedInReturn ? text.replace(/^\n/, "") : text;
    this.endedInReturn = text.endsWith("\r");
    this.lines = splitLines(this.partial + fresh);
    this.partial = this.lines.pop() ?? "";
    this.lines.reverse();
    if (this.partial.length > LONGEST_LINE) {
      const message = `A line of input is over the limit of ${formatNumber(LONGEST_LINE)} characters.`;
      throw new ProblemError({ code: "line-too-long", message });
    }
  }

  private takePartial(): string | undefined {
    const line = this.partial || undefined;
    this.partial = "";
    return line;
  }
}

/** Runs a dialogue, and lets go of the input however it ends. */
export async function converse<Value>(
  options: PrompterOptions,
  dialogue: (prompter: Prompter) => Promise<Value>,
): Promise<Value> {
  const prompter = new Prompter(options);
  try {
    return await dialogue(prompter);
  } finally {
    prompter.close();
  }
}

/** The terminal's keys, also when standard input is a pipe. Nothing where there is no terminal. */
export function keyboard(): ReadStream | undefined {
  if (process.stdin.isTTY) return process.stdin;
  try {
    return new ReadStream(openSync(process.platform === "win32" ? "CONIN$" : "/dev/tty", "r+"));
  } catch {
    return undefined;
  }
}

/** Lets the process end though the input is still open. A terminal on standard input stays usable. */
export function releaseInput(input: Readable | undefined): void {
  if (input !== process.stdin || !process.stdin.isTTY) input?.destroy();
}
