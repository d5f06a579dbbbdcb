// Sends a reviewer's edits one at a time, in order, and keeps each of them until the server has it.
import { batch, signal } from "@preact/signals";
import type { ApiFailure } from "../../classes/api.ts";
import { type Pending, targetOf } from "./edits.ts";

const TYPING_MILLISECONDS = 600;
const RETRY_MILLISECONDS = 3000;
const FINAL: readonly ApiFailure["code"][] = [
  "bad-request",
  "conflict",
  "forbidden",
  "not-found",
  "too-many",
];

export interface Post {
  /** Throws an `ApiFailure`. What it gives shows the reply, and is called as the edit leaves the outbox. */
  send(pending: Pending): Promise<() => void>;
  /** Stores what is not saved yet, so that it outlasts a reload. */
  keep(all: readonly Pending[]): void;
  onRefusal(): void;
}

export class Outbox {
  readonly waiting = signal<readonly Pending[]>([]);
  readonly refused = signal<readonly Pending[]>([]);
  /** Why the first edit could not be sent. It is tried again by itself. */
  readonly trouble = signal<string>();
  private sending?: Promise<void>;
  private timer?: ReturnType<typeof setTimeout>;
  private isClosed = false;

  constructor(
    private readonly post: Post,
    kept: readonly Pending[],
  ) {
    this.waiting.value = kept.filter(({ refusal }) => !refusal);
    this.refused.value = kept.filter(({ refusal }) => refusal);
  }

  /** Typing waits for a pause, so that a sentence is one change in the log and not fifty. */
  add(pending: Pending, isTyped = false): void {
    const before = this.waiting.peek();
    const last = before.at(-1);
    const replaces = last?.step === pending.step && targetOf(last) === targetOf(pending);
    this.store(replaces ? [...before.slice(0, -1), { ...pending, seen: last.seen }] : [...before, pending]);
    if (isTyped) this.flushIn(TYPING_MILLISECONDS);
    else void this.flush();
  }

  /** Sends a refused edit again, over whatever is there now, or else drops it. */
  decide(pending: Pending, isWanted: boolean): void {
    this.refused.value = this.refused.peek().filter((other) => other !== pending);
    if (isWanted) this.add({ ...pending, seen: undefined, refusal: undefined });
    else this.store(this.waiting.peek());
  }

  /** Says whether all has been sent. */
  async flush(): Promise<boolean> {
    clearTimeout(this.timer);
    do {
      this.sending ??= this.sendFirst().finally(() => {
        this.sending = undefined;
      });
      await this.sending;
    } while (this.waiting.peek().length > 0 && !this.trouble.peek());
    return this.waiting.peek().length === 0;
  }

  /** Makes one last try. What is still not sent stays kept, for the next visit. */
  close(): Promise<boolean> {
    this.isClosed = true;
    return this.flush();
  }

  private flushIn(milliseconds: number): void {
    clearTimeout(this.timer);
    if (!this.isClosed) this.timer = setTimeout(() => this.flush(), milliseconds);
  }

  private store(waiting: readonly Pending[]): void {
    this.waiting.value = waiting;
    this.post.keep([...this.refused.peek(), ...waiting]);
  }

  private async sendFirst(): Promise<void> {
    const first = this.waiting.peek().at(0);
    if (!first) return;
    let show: () => void;
    try {
      show = await this.post.send(first);
    } catch (error) {
      const { code, message } = error as ApiFailure;
      if (!FINAL.includes(code)) {
        this.trouble.value = message;
        return this.flushIn(RETRY_MILLISECONDS);
      }
      show = () => this.refuse(first, message);
    }
    batch(() => {
      this.trouble.value = undefined;
      show();
      this.store(this.waiting.peek().filter((other) => other !== first));
    });
  }

  /** What was typed into the same place meanwhile is refused with it, and the newest wording is kept. */
  private refuse(first: Pending, refusal: string): void {
    const isSame = (other: Pending) => targetOf(other) === targetOf(first);
    const newest = this.waiting.peek().findLast(isSame) ?? first;
    this.waiting.value = this.waiting.peek().filter((other) => !isSame(other));
    this.refused.value = [...this.refused.peek().filter((other) => !isSame(other)), { ...newest, refusal }];
    this.post.onRefusal();
  }
}
