import { signal } from "@preact/signals";
import { scoreMatch, usualMaxMoves } from "../../../../classroom/bots/match.ts";
import { titleOf } from "../../../../classroom/languages.ts";
import {
  type BotTask,
  type ConsoleTask,
  type PlayedLevel,
  shortfallOf,
} from "../../../../classroom/lessons/lesson.ts";
import { DEFAULT_TIMEOUT_SECONDS } from "../../../../classroom/marking/assignment.ts";
import { causeOfStop } from "../../../../classroom/marking/causes.ts";
import type { Marking } from "../../../../classroom/marking/final-mark.ts";
import { markProgram } from "../../../../classroom/marking/marking.ts";
import { CannotTell } from "../../../../classroom/marking/remarks.ts";
import type { Finding } from "../../../../classroom/marking/scheme.ts";
import type { Solution } from "../../../../core/solution.ts";
import { type SavedGame, withoutMoves } from "../../../../games/catalogue.ts";
import { solveInWorker } from "../../../play/par/client.ts";
import { saveNow } from "../../../play/place.ts";
import {
  type BotRun,
  type Code,
  type CodeError,
  type ConsoleOptions,
  type Run,
  Stopped,
} from "../../../runtime/api.ts";
import { runtime } from "../../../runtime/browser.ts";
import { TIME_LIMIT_MILLISECONDS } from "../../../runtime/limits.ts";
import { announce } from "../../../ui/announcer.tsx";
import { freshSeed, type NamedLevel, numbered } from "./levels.ts";

/** The run that is on the board or in the console. */
export interface Shown {
  readonly code: Code;
  readonly run: Run;
  readonly match?: ScoredMatch;
  /** In a run that the user types into. */
  readonly typed?: ConsoleOptions;
  /** Breakpoints have had their turn until the program has read so many lines. */
  readonly linesBefore?: number;
  /** It was stopped after a typed line, and the next line takes that one's place. */
  readonly takesLineAgain?: boolean;
  /** In a run of the marker's: the mistake that it shows. */
  readonly finding?: Finding;
  /** It is to be stepped through at once. */
  readonly isForStepping?: boolean;
}

export interface ScoredMatch extends PlayedLevel {
  readonly name: string;
  readonly run: BotRun;
  readonly par: Solution;
  /** Why the level is not passed. */
  readonly shortfall?: string;
}

/** What came of several levels, or of a check. Only a check that has ended has `isPassed`. */
export type Report = { readonly code: Code; readonly isPassed?: boolean; readonly error?: CodeError } & (
  | { readonly kind: "levels"; readonly matches: readonly ScoredMatch[]; readonly count: number }
  | {
      readonly kind: "marks";
      readonly marking: Marking;
      repeat(finding: Finding): Promise<Run>;
    }
);

interface Conversation {
  readonly code: Code;
  readonly typed: ConsoleOptions;
}

const pars = new WeakMap<SavedGame, Solution>();

/** Runs and checks for one workspace. A new job takes the place of the one under way. */
export class Runs {
  readonly busy = signal<{ readonly text: string; readonly progress?: number }>();
  readonly shown = signal<Shown>();
  readonly report = signal<Report>();
  /** Why the last job has no result. */
  readonly trouble = signal<string>();
  private job: AbortController | undefined;
  /** The last that was started, which may not be shown yet. */
  private conversation: Conversation | undefined;
  /** As it was when the program last waited for a line. */
  private waiting: Conversation | undefined;
  /** The job that the user stopped, unless another has begun since. */
  private stopped: AbortSignal | undefined;

  close(): void {
    if (this.job) runtime.stop();
    this.job?.abort();
    this.job = this.stopped = undefined;
    this.busy.value = undefined;
  }

  stop(): void {
    const job = this.job?.signal;
    this.close();
    this.stopped = job;
    this.conversation = this.waiting;
    // What is on the stage is another run's, unless it is this one before the last line.
    if (!this.waiting) this.shown.value = undefined;
    this.trouble.value = `Stopped. If a loop never ends, the workshop stops it after ${TIME_LIMIT_MILLISECONDS / 1000} s and shows you where it is.`;
  }

  clear(): void {
    this.close();
    this.shown.value = this.report.value = this.trouble.value = this.conversation = this.waiting = undefined;
  }

  runBot(
    code: Code,
    levels: () => Promise<readonly NamedLevel[]>,
    judge: BotTask["judge"],
    isForStepping = false,
  ) {
    return this.work(code, "Running…", async (job) => {
      const matches = await this.play(code, await levels(), judge, job);
      const match = matches.find(({ shortfall }) => shortfall) ?? matches[0];
      this.shown.value = { code, run: match.run, match, isForStepping };
    });
  }

  runConsole(code: Code, args: readonly string[], isForStepping = false) {
    this.report.value = undefined;
    this.waiting = undefined;
    const seed = Math.floor(Math.random() * 2 ** 31);
    return this.converse(code, { args, seed, startTime: Date.now() }, isForStepping);
  }

  /** Without lines, it ends the input. */
  type(lines?: readonly string[]): void {
    if (!this.conversation) return;
    const { code, typed } = this.conversation;
    const { input = [] } = typed;
    const more = lines ? { input: [...input, ...lines] } : { endsInput: true };
    void this.converse(code, { ...typed, ...more });
  }

  check(code: Code, task: BotTask | ConsoleTask, isLesson: boolean, onChecked: (report: Report) => void) {
    this.conversation = this.waiting = undefined;
    return this.work(code, "Checking…", async (job) => {
      this.shown.value = this.report.value = undefined;
      const report = await (task.kind === "bot"
        ? this.checkBot(code, task, job)
        : mark(code, task, isLesson));
      job.throwIfAborted();
      onChecked(report);
      this.report.value = report;
    });
  }

  showFinding(report: Report & { kind: "marks" }, finding: Finding) {
    const { code } = report;
    return this.work(code, "Running…", async (job) => {
      const run = await report.repeat(finding);
      job.throwIfAborted();
      this.shown.value = { code, run, finding, isForStepping: true };
    });
  }

  private converse(code: Code, typed: ConsoleOptions, isForStepping = false) {
    this.conversation = { code, typed };
    // Stopping the runtime costs a fresh start, which a quick typist must not pay for each line.
    if (typed.input) {
      this.job?.abort();
      this.job = undefined;
    }
    return this.work(code, "Running…", async (job) => {
      const run = await runtime.runConsole(code, typed);
      job.throwIfAborted();
      const earlier = this.waiting ? (this.waiting.typed.input?.length ?? 0) + 1 : 0;
      const linesBefore = Math.min(earlier, typed.input?.length ?? 0);
      this.waiting = run.ending ? undefined : { code, typed };
      this.shown.value = { code, run, typed, linesBefore, isForStepping };
    });
  }

  private async checkBot(code: Code, task: BotTask, job: AbortSignal): Promise<Report> {
    const levels = numbered(task.levels(freshSeed()));
    const matches = await this.play(code, levels, task.judge, job);
    const failed = matches.find(({ shortfall }) => shortfall);
    const match = failed ?? matches[0];
    this.shown.value = { code, run: match.run, match };
    return { kind: "levels", code, matches, count: levels.length, isPassed: !failed };
  }

  private async play(code: Code, levels: readonly NamedLevel[], judge: BotTask["judge"], job: AbortSignal) {
    const matches: ScoredMatch[] = [];
    this.report.value = undefined;
    for (const { name, saved } of levels) {
      const level = withoutMoves(saved);
      const par = pars.get(saved) ?? (await solveInWorker(level, { signal: job }));
      pars.set(saved, par);
      const run = await runtime.runBot(code, level, { maxMoves: usualMaxMoves(level, par) });
      job.throwIfAborted();
      const remarks = run.pieces.flatMap(({ stream, text }) => (stream === "error" ? text : [])).join("");
      const played = { saved: run.played, result: scoreMatch(run.played, par, run.fault), remarks };
      matches.push({ ...played, name, run, par, shortfall: shortfallOf({ judge }, played) });
      if (levels.length > 1)
        this.report.value = { kind: "levels", code, matches: [...matches], count: levels.length };
      // The other levels would only fail the same way, an endless loop after as long a wait.
      if (run.error?.kind === "syntax" || run.error?.kind === "endless") break;
    }
    return matches;
  }

  private showStopped(code: Code, run: Run): void {
    const typed = this.waiting?.typed;
    this.trouble.value = undefined;
    this.shown.value = { code, run, typed, takesLineAgain: typed !== undefined };
  }

  private async work(code: Code, text: string, task: (job: AbortSignal) => Promise<void>) {
    // A program that takes all the memory may take the page with it.
    saveNow();
    this.close();
    this.job = new AbortController();
    const job = this.job.signal;
    const tell = (busy: typeof this.busy.value) => {
      if (!job.aborted) this.busy.value = busy;
    };
    const { language } = code;
    const name = titleOf(language);
    this.trouble.value = undefined;
    tell({ text });
    try {
      await runtime.prepare(language, (progress) =>
        tell(progress < 1 ? { text: `Fetching ${name}…`, progress } : { text: `Starting ${name}…` }),
      );
      job.throwIfAborted();
      tell({ text });
      await task(job);
    } catch (error) {
      if (error instanceof Stopped && error.run && job === this.stopped) this.showStopped(code, error.run);
      if (job.aborted || error instanceof Stopped) return;
      const lead =
        error instanceof CannotTell ? "The marker cannot judge this program, so it gives no mark. " : "";
      this.trouble.value = lead + (error instanceof Error ? error.message : String(error));
      announce(this.trouble.value);
    } finally {
      tell(undefined);
      if (!job.aborted) this.job = undefined;
    }
  }
}

async function mark(code: Code, { assignment }: ConsoleTask, isLesson: boolean): Promise<Report> {
  const program = runtime.program(code);
  const marking = await markProgram({
    assignment: await assignment(),
    program,
    seed: freshSeed(),
    jobs: 1,
    timeoutMilliseconds: DEFAULT_TIMEOUT_SECONDS * 1000,
  });
  const repeat = ({ run }: Finding) => program.repeat(run);
  if (marking.tasks.every(({ score, max }) => score === max)) {
    // A lesson's checks stop where the lesson does, but the next one starts from this code.
    const error = isLesson ? program.firstCrash() : undefined;
    return { kind: "marks", code, marking, isPassed: !error, error, repeat };
  }
  // Where the first mistake is a crash, its line is marked at once.
  const first = marking.tasks
    .flatMap(({ checks }) => checks)
    .find((check) => check.status === "failed")?.finding;
  const isCrash =
    first && !first.isHidden && first.run.ending.kind === "exited" && first.cause === causeOfStop(first.run);
  const error = isCrash ? (await repeat(first)).error : undefined;
  return { kind: "marks", code, marking, isPassed: false, error, repeat };
}
