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
import { withAdvice } from "./errors.ts";
import type { Interpreter, Job, Reply } from "./job.ts";
import { MAX_OUTPUT, MAX_SOURCE_LENGTH, MAX_STEPS, TIME_LIMIT_MILLISECONDS } from "./limits.ts";
import { programOf } from "./program.ts";
import { type Repeat, traceOf } from "./trace.ts";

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
  function run(job: Job, signal = stopping.signal, isWanted = () => true): Promise<Reply> {
    const { language, source } = job.code;
    const turn = lastTurn.then(async () => {
      if (signal.aborted || !isWanted()) throw new Stopped();
      if (source.length > MAX_SOURCE_LENGTH) {
        const message = `A program may have at most ${formatNumber(MAX_SOURCE_LENGTH)} characters.`;
        throw new ProblemError({ code: "file-too-large", message });
      }
      const interpreter = await unlessStopped(interpreterOf(language), signal);
      let reply: Reply | undefined;
      try {
        reply = await unlessStopped(interpreter.run(job), signal);
        return reply;
      } finally {
        if (!reply || reply.isSpent) replace(language, interpreter);
      }
    });
    lastTurn = turn.catch(() => {});
    return turn;
  }

  function runOf(job: Job, reply: Reply): Run {
    const stepped = { ...job, silenceMilliseconds: undefined };
    const repeat: Repeat = (stepping, isWanted = () => true) =>
      run(
        { ...stepped, timeoutMilliseconds: 2 * STEPPING_COST * timeoutMilliseconds, stepping },
        undefined,
        isWanted,
      ).catch((error) => (isWanted() ? Promise.reject(error) : undefined));
    let trace: Trace | undefined;
    return {
      pieces: reply.pieces.map(({ stream, text }) => ({ stream, text })),
      ending: reply.ending,
      error: reply.error && withAdvice(reply.error, job.code),
      async trace() {
        if (trace) return trace;
        const isEndless = reply.error?.kind === "endless";
        const time = (isEndless ? 1 : STEPPING_COST) * timeoutMilliseconds;
        const counted = await run({ ...stepped, timeoutMilliseconds: time, stepping: { last: MAX_STEPS } });
        const { moveSteps = [], bumpSteps = [] } = job.bot ? replayBot(job.bot, counted) : {};
        const [first, second] = [outputOf(reply.pieces), outputOf(counted.pieces)];
        const differs = !first.startsWith(second) && !second.startsWith(first);
        trace = traceOf(counted, { moveSteps, bumpSteps, differs }, repeat);
        return trace;
      },
    };
  }

  const jobOf = (code: Code, seed = 1): Job => ({
    code,
    seed,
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
    async runConsole(code, { input = [], endsInput = false, args = [], seed } = {}) {
      const job = { ...jobOf(code, seed), input: [...input], endsInput, args };
      return runOf(job, await run(job));
    },
    async runBot(code, level, { maxMoves, seed }) {
      const job = { ...jobOf(code, seed), bot: { level, maxMoves } };
      const reply = await run(job);
      const { played, fault, bumps } = replayBot(job.bot, reply);
      return { ...runOf(job, reply), played, fault, bumps };
    },
    program(code) {
      const { signal } = stopping;
      return programOf(
        jobOf(code),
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

/** An object's address, which Python prints for want of a `__str__`, differs in every run. */
function outputOf(pieces: readonly Piece[]): string {
  const texts = pieces.map(({ stream, text }) => (stream === "output" ? text : ""));
  return texts.join("").replace(/ at 0x\w+/g, "");
}

function unlessStopped<Value>(work: Promise<Value>, signal: AbortSignal): Promise<Value> {
  return new Promise((resolve, reject) => {
    const stop = () => reject(new Stopped());
    signal.addEventListener("abort", stop);
    work.then(resolve, reject).finally(() => signal.removeEventListener("abort", stop));
  });
}
