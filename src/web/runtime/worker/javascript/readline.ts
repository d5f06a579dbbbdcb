// Node's standard input and readline, as far as console programs use them.
import { Buffer } from "buffer/index.js";
import { EventEmitter } from "eventemitter3";

type Output = { write(text: string): unknown };

/** Gives the events of one name in turn, until the last event. */
async function* eventsOf(emitter: EventEmitter, queue: unknown[], name: string, isOver: () => boolean) {
  while (queue.length > 0 || !isOver()) {
    if (queue[0] instanceof Error) throw queue[0];
    if (queue.length > 0) yield queue.shift();
    else await new Promise((wake) => emitter.once(name, wake));
  }
}

function iterate(emitter: EventEmitter, name: string, lastName: string, isOver: () => boolean) {
  const queue: unknown[] = [];
  const wake = `${name} or ${lastName}`;
  emitter.on(name, (value) => queue.push(value) && emitter.emit(wake));
  emitter.on(lastName, () => emitter.emit(wake));
  emitter.on("error", (error) => queue.push(error) && emitter.emit(wake));
  return eventsOf(emitter, queue, wake, isOver);
}

export class Stdin extends EventEmitter {
  readonly fd = 0;
  hasEnded = false;
  private isPaused = false;
  private isResumed = false;
  private isText = false;
  private unread = "";

  isListening(): boolean {
    const isWanted = this.isResumed || this.listenerCount("data") + this.listenerCount("readable") > 0;
    return isWanted && !this.isPaused && !this.hasEnded;
  }

  /** Takes what was typed, or "" at the end of the input. */
  deliver(text: string): void {
    this.hasEnded = text === "";
    this.unread += text;
    this.emit("readable");
    if (this.unread) this.emit("data", this.read());
    if (this.hasEnded) for (const name of ["end", "close"]) this.emit(name);
  }

  fail(error: Error): void {
    if (!this.emit("error", error)) throw error;
  }

  read(): string | Buffer | null {
    const text = this.unread;
    this.unread = "";
    return text === "" ? null : this.isText ? text : Buffer.from(text);
  }

  setEncoding(): this {
    this.isText = true;
    return this;
  }

  resume(): this {
    [this.isPaused, this.isResumed] = [false, true];
    return this;
  }

  pause(): this {
    this.isPaused = true;
    return this;
  }

  destroy = this.pause;
  unref = this.pause;

  [Symbol.asyncIterator]() {
    return iterate(this, "data", "end", () => this.hasEnded);
  }
}

export class Interface extends EventEmitter {
  closed = false;
  private onAnswer?: (line: string) => void;

  constructor(
    readonly input: Stdin,
    readonly output: Output | undefined,
    private promptText: string,
    private readonly makesPromises: boolean,
  ) {
    super();
    input.on("data", this.take, this).on("end", this.close, this).resume();
    input.on("error", (error) => {
      if (!this.emit("error", error)) throw error;
    });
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

  close(): void {
    if (this.closed) return;
    this.closed = true;
    this.input.off("data", this.take, this).off("end", this.close, this).pause();
    this.emit("close");
  }

  [Symbol.asyncIterator]() {
    return iterate(this, "line", "close", () => this.closed);
  }

  private take(chunk: unknown): void {
    for (const line of String(chunk)
      .replace(/\r?\n$/, "")
      .split(/\r?\n/)) {
      const { onAnswer } = this;
      this.onAnswer = undefined;
      if (onAnswer) onAnswer(line);
      else this.emit("line", line);
    }
  }
}

export function readlineModule(makesPromises: boolean, hide: (value: unknown) => void) {
  const nothing = () => true;
  return {
    createInterface(options: Stdin | { input: Stdin; output?: Output; prompt?: string }, second?: Output) {
      const {
        input,
        output,
        prompt = "> ",
      } = options instanceof Stdin ? { input: options, output: second } : options;
      const made = new Interface(input, output, prompt, makesPromises);
      hide(made);
      return made;
    },
    cursorTo: nothing,
    moveCursor: nothing,
    clearLine: nothing,
    clearScreenDown: nothing,
    emitKeypressEvents: nothing,
  };
}
