import { ProblemError } from "../../core/problem.ts";
import { formatNumber } from "../../core/text.ts";
import {
  type Code,
  type CodeLanguage,
  type Piece,
  type Run,
  type Runtime,
  Stopped,
  type Trace,
} from "./api.ts";
import { replayBot } from "./bot-run.ts";
import { unpack } from "./code.ts";
import { explain } from "./errors.ts";
import type { Interpreter, Job, Progress, Reply } from "./job.ts";
import { MAX_FILES, MAX_OUTPUT, MAX_SOURCE_LENGTH, TIME_LIMIT_MILLISECONDS } from "./limits.ts";
import { programOf } from "./program.ts";
import { traceOf } from "./trace.ts";

export type Start = (language: CodeLanguage, onProgress: (fraction: number) => void) => Promise<Interpreter>;

/** Counting steps slows a program by about so much. */
const STEPPING_COST = 4;

export function createRuntime(start: Start, timeoutMilliseconds = TIME_LIMIT_MILLISECONDS): Runtime {
  const interpreters = new Map<CodeLanguage, Promise<Interpreter>>();
  const progressListeners = new Set<(fraction: number) => void>();
  let lastTurn: Promise<unknown> = Promise.resolve();
  let stopping = new AbortController();

  function interpreterOf(language: CodeLanguage): Promise<Interpreter> {
    const known = interpreters.get(language);
    if (known) return known;
    const started = start(language, (fraction) => {
      for (const listener of progressListeners) listener(fraction);
    });
    interpreters.set(language, started);
    started.catch(() => interpreters.delete(language));
    return started;
  }

  function replace(language: CodeLanguage, interpreter: Interpreter): void {
    interpreter.end();
    interpreters.delete(language);
    interpreterOf(language);
  }

  /** Runs the job in its turn. */
  function run(
    job: Job,
    signal = stopping.signal,
    isWanted = () => true,
    onProgress: (progress: Progress) => void = () => {},
  ): Promise<Reply> {
    const { language } = job.code;
    const turn = lastTurn.then(async () => {
      if (signal.aborted || !isWanted()) throw new Stopped();
      checkCode(job.code);
      const interpreter = await unlessStopped(interpreterOf(language), signal);
      let reply: Reply | undefined;
      try {
        reply = await unlessStopped(interpreter.run(job, onProgress), signal);
        return reply;
      } finally {
        if (!reply || reply.isSpent) replace(language, interpreter);
      }
    });
    lastTurn = turn.catch(() => {});
    return turn;
  }

  /** A run that is stopped, or is ended for being stuck, still shows what it had printed and where it was. */
  async function runWatched(job: Job): Promise<Reply> {
    const reports: Progress[] = [];
    const pieces = () => reports.flatMap(({ pieces }) => pieces.map((piece) => ({ ...piece, step: 0 })));
    try {
      const reply = await run(job, undefined, undefined, (progress) => reports.push(progress));
      const isStuck = reply.isSpent && reply.error?.kind === "endless";
      return isStuck ? { ...reply, pieces: pieces() } : reply;
    } catch (error) {
      const place = reports.at(-1)?.place;
      if (!(error instanceof Stopped) || place === undefined) throw error;
      const failure = { kind: "stopped", message: error.message, place } as const;
      throw new Stopped(
        runOf(job, { pieces: pieces(), ending: { kind: "stopped" }, error: failure, hasRead: true }),
      );
    }
  }

  function runOf(job: Job, reply: Reply): Run {
    const isEndless = reply.error?.kind === "endless" || reply.error?.kind === "stopped";
    let trace: Trace | undefined;
    return {
      pieces: reply.pieces.map(({ stream, text }) => ({ stream, text })),
      ending: reply.ending,
      error: reply.error && explain(reply.error, job.code),
      written: reply.written ?? [],
      pauses: (reply.pauses ?? []).flatMap((place) => unpack(job.code, place) ?? []),
      async trace() {
        trace ??= await traceOf({
          code: job.code,
          pauses: reply.pauses ?? [],
          loop: isEndless ? (reply.error?.place ?? 0) : undefined,
          repeat(stepping, isWanted) {
            const cost = stepping.window ? 2 * STEPPING_COST : isEndless ? 1 : STEPPING_COST;
            const time = { timeoutMilliseconds: cost * timeoutMilliseconds, silenceMilliseconds: undefined };
            return run({ ...job, ...time, stepping }, undefined, isWanted);
          },
          judge(counted) {
            const { moveSteps = [], bumpSteps = [] } = job.bot ? replayBot(job.bot, counted) : {};
            const [first, second] = [outputOf(reply.pieces), outputOf(counted.pieces)];
            return { moveSteps, bumpSteps, differs: !first.startsWith(second) && !second.startsWith(first) };
          },
        });
        return trace;
      },
    };
  }

  const jobOf = (code: Code, audience: Job["audience"], seed = 1, startTime = Date.now()): Job => ({
    code,
    audience,
    seed,
    startTime,
    args: [],
    input: [],
    endsInput: false,
    timeoutMilliseconds,
    maxOutput: MAX_OUTPUT,
  });

  return {
    async prepare(language, onProgress = () => {}) {
      progressListeners.add(onProgress);
      await interpreterOf(language).finally(() => progressListeners.delete(onProgress));
    },
    async runConsole(code, { input = [], endsInput = false, args = [], seed, startTime } = {}) {
      const job = { ...jobOf(code, "person", seed, startTime), input: [...input], endsInput, args };
      return runOf(job, await runWatched(job));
    },
    async runBot(code, level, { maxMoves, seed }) {
      const job = { ...jobOf(code, "game", seed), bot: { level, maxMoves } };
      const reply = await runWatched(job);
      const { played, fault, bumps } = replayBot(job.bot, reply);
      return { ...runOf(job, reply), played, fault, bumps };
    },
    program(code) {
      const { signal } = stopping;
      return programOf(
        jobOf(code, "marker"),
        (job) => run(job, signal),
        async (job) => runOf(job, await run(job)),
      );
    },
    stop() {
      stopping.abort();
      stopping = new AbortController();
    },
  };
}

function checkCode({ entry, files }: Code): void {
  const refuse = (message: string) => new ProblemError({ code: "file-too-large", message });
  if (files.length > MAX_FILES) throw refuse(`A program may have at most ${MAX_FILES} files.`);
  const long = files.find(({ text }) => text.length > MAX_SOURCE_LENGTH);
  if (long)
    throw refuse(
      `${long.path} is too long. A file may have at most ${formatNumber(MAX_SOURCE_LENGTH)} characters.`,
    );
  if (!files.some(({ path }) => path === entry))
    throw new ProblemError({ code: "cannot-start", message: `There is no file ${entry} to run.` });
}

/** An object's address, which Python prints for want of a `__str__`, differs in every run. */
function outputOf(pieces: readonly Piece[]): string {
  const texts = pieces.map(({ stream, text }) => (stream === "output" ? text : ""));
  return texts.join("").replace(/ at 0x\w+/g, "");
}

function unlessStopped<Value>(work: Promise<Value>, signal: AbortSignal): Promise<Value> {
  return new Promise((resolve, reject) => {
    const stop = () => reject(new Stopped());
    if (signal.aborted) stop();
    signal.addEventListener("abort", stop);
    work.then(resolve, reject).finally(() => signal.removeEventListener("abort", stop));
  });
}
