import { frameOf, type Match, startMatch } from "../../../classroom/bots/match.ts";
import type { Ending, SourceFile } from "../../../classroom/program.ts";
import type { Piece } from "../api.ts";
import type { PackedPlace } from "../code.ts";
import { errorOfLimit } from "../errors.ts";
import type { Answer, Findings, Job, Reply } from "../job.ts";
import { MAX_WHOLE_OUTPUT } from "../limits.ts";

/** For the last of its time a program is watched, to see which lines it turns in. */
const WATCH_MILLISECONDS = 250;
const PROGRESS_MILLISECONDS = 50;
/** Taken now, because a program is given a clock of its own. */
const now = Date.now;
const MAX_UNREAD = 16 * 2 ** 20;

/** A run's input and output, and the limits on them and on its time, for either language. */
export class Streams {
  /** It has ended, or it waits for a line that the job does not have. Whatever it prints now is dropped. */
  isOver = false;
  ending?: Ending;
  linesRead = 0;
  onEdit: (file: SourceFile) => void = () => {};

  private readonly pieces: { stream: Piece["stream"]; text: string; step: number }[] = [];
  private readonly match?: Match;
  private frames = "";
  private answer = "";
  private hasRead = false;
  private printed = 0;
  private printedAtRead = 0;
  private since = now();
  private toldAlive = now();
  private nextReport = now() + PROGRESS_MILLISECONDS;
  private unreported: Streams["pieces"] = [];

  constructor(
    private readonly job: Job,
    private readonly tell: (answer: Answer) => void,
  ) {
    this.match = job.bot && startMatch(job.bot.level, job.bot.maxMoves);
    if (this.match) this.frames = frameOf(this.match.state());
  }

  /** A line with its line end, or a bot's frames; "" at the end of the input; nothing if the run is over. */
  read(step: number): string | undefined {
    if (this.isOver) return undefined;
    const text = this.match ? this.frames : this.nextLine();
    if (text === "") {
      this.isOver = !this.job.endsInput;
      return this.isOver ? undefined : "";
    }
    if (!this.match) this.add("input", text, step);
    this.frames = "";
    this.hasRead = true;
    this.printedAtRead = this.printed;
    this.restartTime();
    return text;
  }

  write(stream: "output" | "error", text: string, step: number): void {
    if (this.isOver || text === "") return;
    const limit = Math.min(this.printedAtRead + this.job.maxOutput, MAX_WHOLE_OUTPUT);
    const kept = text.slice(0, limit - this.printed);
    this.printed += kept.length;
    if (this.match && stream === "output") this.play(this.match, kept, step);
    else this.add(stream, kept, step);
    if (kept.length < text.length)
      this.end({ kind: "flooded", bytes: limit === MAX_WHOLE_OUTPUT ? limit : this.job.maxOutput });
  }

  time(): "plenty" | "short" | "up" {
    const left = this.since + this.allowance().milliseconds - now();
    return left > WATCH_MILLISECONDS ? "plenty" : left > 0 ? "short" : "up";
  }

  /** Only a run that somebody watches reports its progress. */
  private get isWatched(): boolean {
    return this.job.audience !== "marker" && !this.job.stepping;
  }

  /** True only once for each report. */
  isReportDue(): boolean {
    if (!this.isWatched || now() < this.nextReport) return false;
    this.nextReport = now() + PROGRESS_MILLISECONDS;
    return true;
  }

  report(place: PackedPlace): void {
    if (!this.isWatched) return;
    this.tell({ kind: "progress", progress: { pieces: this.unreported, place } });
    this.unreported = [];
  }

  timeOut(): void {
    this.end({ kind: "timed-out", activity: "working", ...this.allowance() });
  }

  /** The first ending stands. Says whether this was it. */
  end(ending: Ending): boolean {
    if (this.isOver) return false;
    this.isOver = true;
    this.ending = ending;
    return true;
  }

  /** The error of a run that a limit stopped in these lines. */
  errorAt([place, lastPlace]: readonly PackedPlace[] = []): Findings["error"] {
    return errorOfLimit(this.ending, place, lastPlace);
  }

  get lastStep(): number {
    return this.pieces.at(-1)?.step ?? 0;
  }

  reply(findings: Findings): Reply {
    return { ...findings, pieces: this.pieces, ending: this.ending, hasRead: this.hasRead };
  }

  restartTime(): void {
    this.since = now();
    if (this.since - this.toldAlive < 200) return;
    this.toldAlive = this.since;
    this.tell({ kind: "alive" });
  }

  private allowance(): { milliseconds: number; ofSilence?: true } {
    const { timeoutMilliseconds, silenceMilliseconds } = this.job;
    return silenceMilliseconds && this.printed > 0
      ? { milliseconds: silenceMilliseconds, ofSilence: true }
      : { milliseconds: timeoutMilliseconds };
  }

  private nextLine(): string {
    for (const edit of this.job.edits ?? []) if (edit.afterLines === this.linesRead) this.onEdit(edit);
    return this.linesRead < this.job.input.length ? `${this.job.input[this.linesRead++]}\n` : "";
  }

  /** As in the terminal, every line answers a frame, whether or not the bot has read it. */
  private play(match: Match, text: string, step: number): void {
    for (const part of text.split(/(?<=\n)/)) {
      if (this.isOver) return;
      this.add("output", part, step);
      this.answer += part;
      if (!part.endsWith("\n")) return;
      if (match.answer(this.answer) || match.isOver()) this.end({ kind: "stopped" });
      else if (this.frames.length > MAX_UNREAD) this.end({ kind: "not-reading" });
      else this.frames += frameOf(match.state());
      this.answer = "";
      this.restartTime();
    }
  }

  private add(stream: Piece["stream"], text: string, step: number): void {
    for (const pieces of this.isWatched ? [this.pieces, this.unreported] : [this.pieces]) {
      const last = pieces.at(-1);
      if (last?.stream === stream && last.step === step && stream !== "input") last.text += text;
      else pieces.push({ stream, text, step });
    }
  }
}
