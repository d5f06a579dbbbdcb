// Node's readline, as far as console programs use it. No library offers it for a browser.
import { EventEmitter } from "events/events.js";
import { Readable } from "readable-stream";
import { CURSOR } from "./terminal.ts";

type Output = { write(text: string): unknown };

export class Interface extends EventEmitter {
  closed = false;
  private onAnswer?: (line: string) => void;

  constructor(
    readonly input: Readable,
    readonly output: Output | undefined,
    private promptText: string,
    private readonly makesPromises: boolean,
  ) {
    super();
    input.on("data", this.take).on("end", this.close).resume();
    input.on("error", (error) => this.emit("error", error));
  }

  question(text: string, ...rest: ((line: string) => void)[]): Promise<string> | undefined {
    const ask = (onAnswer?: (line: string) => void) => {
      if (this.closed) throw Object.assign(new Error("readline was closed"), { code: "ERR_USE_AFTER_CLOSE" });
      // Node repeats a question that is still open, and forgets the new one.
      if (!this.onAnswer) [this.asked, this.onAnswer] = [String(text), onAnswer];
      this.input.resume();
      this.output?.write(this.asked);
    };
    if (this.makesPromises) return new Promise(ask);
    ask(rest.at(-1));
    return undefined;
  }

  private asked = "";

  setPrompt(text: string): void {
    this.promptText = text;
  }

  prompt(): void {
    if (!this.closed) this.input.resume();
    this.output?.write(this.promptText);
  }

  pause(): void {
    this.input.pause();
  }

  resume(): void {
    this.input.resume();
  }

  close = (): void => {
    if (this.closed) return;
    this.closed = true;
    this.input.off("data", this.take).off("end", this.close).pause();
    this.emit("close");
  };

  [Symbol.asyncIterator]() {
    const lines = new Readable({ objectMode: true, read() {} });
    if (this.closed) lines.push(null);
    this.on("line", (line) => lines.push(line)).on("close", () => lines.push(null));
    this.on("error", (error) => lines.destroy(error));
    return lines[Symbol.asyncIterator]();
  }

  private take = (chunk: unknown): void => {
    for (const line of String(chunk)
      .replace(/\r?\n$/, "")
      .split(/\r?\n/)) {
      const { onAnswer } = this;
      this.onAnswer = undefined;
      if (onAnswer) onAnswer(line);
      else this.emit("line", line);
    }
  };
}

export function readlineModule(makesPromises: boolean, hide: (value: unknown) => void) {
  return {
    createInterface(
      options: Readable | { input: Readable; output?: Output; prompt?: string },
      second?: Output,
    ) {
      const {
        input,
        output,
        prompt = "> ",
      } = options instanceof Readable ? { input: options, output: second } : options;
      const made = new Interface(input, output, prompt, makesPromises);
      hide(made);
      return made;
    },
    ...CURSOR,
    emitKeypressEvents() {},
  };
}
