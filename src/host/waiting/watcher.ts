import type { Threads } from "./threads.ts";

/** What a program's earlier runs have shown of it. */
export class Habits {
  /** The last lines, without their digits, after which it was found waiting. */
  readonly prompts = new Set<string>();
  /** The longest that it has been silent in the middle of an answer. */
  longestGapMilliseconds = 0;
  /** Whether it prints before it first reads, once that is known. */
  printsFirst: boolean | undefined;
  /** It takes line after line in silence: it reads all before it answers, or never flushes. */
  holdsOutput = false;
}

/** How long a silence must last before it is taken for waiting, where nothing tells for sure. */
const PAUSE_MILLISECONDS = {
  afterPrompt: 3,
  afterOutput: 150,
  withoutOutput: 1000,
  againstSigns: 2000,
  unprompted: 10,
};
/** After so many lines with no answer, the rest are typed without waiting for one. */
const MOST_UNANSWERED_LINES = 3;
/** A program that has yet to print may be slow to start, so it gets most of its time. */
const SHARE_FOR_STARTING = 0.8;
const PROMPT_LENGTH = 200;

/** Tells when one run waits for input: from its threads, from its hook's notices, or else from its silences. */
export class InputWatcher {
  private typedBytes = 0;
  /** How much it had read when its hook last said that it wants more. */
  private noticedBytes: number | undefined;
  /** When its hook announced itself. */
  private hookedAt: number | undefined;
  private hasNewNotice = false;
  /** The end of what it has printed since the last line was typed. */
  private answer = "";
  private lastEvent = performance.now();
  private lastWorking = 0;
  private unansweredLines = 0;

  constructor(
    private readonly habits: Habits,
    private readonly threads: Threads | undefined,
    private readonly expectsHook: boolean,
  ) {}

  typed(bytes: number): void {
    this.typedBytes += bytes;
    this.unansweredLines++;
    this.answer = "";
    this.hasNewNotice = false;
    this.lastEvent = performance.now();
  }

  printed(text: string): void {
    const now = performance.now();
    const { habits } = this;
    habits.holdsOutput ||= this.unansweredLines > MOST_UNANSWERED_LINES && this.noticedBytes === undefined;
    this.unansweredLines = 0;
    if (this.typedBytes === 0) habits.printsFirst = true;
    else if (this.answer !== "")
      habits.longestGapMilliseconds = Math.max(habits.longestGapMilliseconds, now - this.lastEvent);
    this.answer = (this.answer + text).slice(-PROMPT_LENGTH);
    this.lastEvent = now;
  }

  /** A hook announces itself without a count. */
  noticed(bytesRead: number | undefined): void {
    this.hookedAt ??= performance.now();
    this.noticedBytes = bytesRead;
    if (bytesRead === undefined) return;
    this.hasNewNotice = true;
    this.lastEvent = performance.now();
  }

  /** Whether it answered the line before the one that it has just been given. */
  expectsAnswer(): boolean {
    return this.unansweredLines === 1;
  }

  /** How soon to ask again, unless it prints first. */
  nextLookMilliseconds(): number {
    return this.isSilentStart() && this.habits.printsFirst ? Number.POSITIVE_INFINITY : this.silence() / 8;
  }

  /** The time since it last printed or was typed to. */
  private silence(): number {
    return performance.now() - this.lastEvent;
  }

  isWaiting(timeoutMilliseconds: number): boolean {
    if (this.noticedBytes === this.typedBytes) return true;
    const activity = this.threads?.activity();
    if (activity === "reading") return true;
    if (activity === "working") this.lastWorking = performance.now();
    const pause = this.isSilentStart()
      ? this.startingPause(timeoutMilliseconds)
      : Math.min(this.pause(), timeoutMilliseconds / 2);
    const quiet = Math.min(this.silence(), performance.now() - this.lastWorking);
    if (activity === "working" || quiet < pause || this.mustTell(timeoutMilliseconds)) return false;
    if (this.isSilentStart()) this.habits.printsFirst ??= false;
    if (this.answer !== "") this.habits.prompts.add(this.lastLine());
    return true;
  }

  private isSilentStart(): boolean {
    return this.typedBytes === 0 && this.answer === "";
  }

  /** Whether silence can only mean that it is still at work. */
  private mustTell(timeoutMilliseconds: number): boolean {
    if (this.answer !== "" || this.hasNewNotice || this.threads) return false;
    if (this.expectsHook && this.typedBytes === 0 && this.habits.printsFirst === undefined) {
      // Its own code begins only after the hook, however long the start took.
      return performance.now() - (this.hookedAt ?? Number.POSITIVE_INFINITY) < timeoutMilliseconds / 2;
    }
    return this.noticedBytes !== undefined || (this.typedBytes === 0 && this.habits.printsFirst === true);
  }

  private startingPause(timeoutMilliseconds: number): number {
    const longest = SHARE_FOR_STARTING * timeoutMilliseconds;
    return this.habits.printsFirst === false ? Math.min(PAUSE_MILLISECONDS.afterOutput, longest) : longest;
  }

  private pause(): number {
    const { afterPrompt, afterOutput, withoutOutput, againstSigns, unprompted } = PAUSE_MILLISECONDS;
    // Something that it started, such as `pause`, has taken a part of the input.
    if (this.hasNewNotice) return afterOutput;
    if (this.habits.holdsOutput || this.unansweredLines >= MOST_UNANSWERED_LINES) return unprompted;
    const gaps = 2 * this.habits.longestGapMilliseconds;
    if (this.answer === "") return withoutOutput + gaps;
    const hasSigns = this.hookedAt !== undefined || this.threads !== undefined;
    const line = this.lastLine();
    if (this.habits.prompts.has(line)) {
      // A whole line may as well stand in the middle of an answer.
      if (line.endsWith("\n")) return (hasSigns ? afterOutput : 10 * afterPrompt) + gaps;
      return hasSigns ? 10 * afterPrompt : afterPrompt;
    }
    if (hasSigns) return againstSigns;
    return (/[:?>] *$/.test(line) ? afterOutput : 4 * afterOutput) + gaps;
  }

  private lastLine(): string {
    return (this.answer.match(/[^\n]*\S\s*$/)?.[0] ?? this.answer).replace(/\d+/g, "");
  }
}
