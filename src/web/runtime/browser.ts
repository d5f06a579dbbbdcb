// Each interpreter is a worker in a hidden frame of its own, whose policy allows no network. Removing the frame ends it.
import { ProblemError } from "../../core/problem.ts";
import type { CodeLanguage } from "./api.ts";
import { errorOfLimit } from "./errors.ts";
import type { Answer, Interpreter, Job, Progress, Reply, Request } from "./job.ts";
import { forgetSnapshot, keepSnapshot, pythonFiles } from "./python-files.ts";
import { createRuntime } from "./runtime.ts";
import javascriptUrl from "./worker/javascript/worker.ts?worker&url";
import pythonUrl from "./worker/python/worker.ts?worker&url";

const WORKER_URLS = { python: pythonUrl, javascript: javascriptUrl };

/** A program is stopped from inside, which tells where it was. One that is stuck within a line gets this much longer. */
const GRACE_MILLISECONDS = 3000;
const START_MILLISECONDS = 120_000;

export const runtime = createRuntime(start);

async function start(language: CodeLanguage, onProgress: (fraction: number) => void): Promise<Interpreter> {
  const workerUrl = WORKER_URLS[language];
  const [code, python] = await Promise.all([
    workerCode(workerUrl),
    language === "python" ? pythonFiles(workerUrl, onProgress) : undefined,
  ]);
  const { ask, end } = await openFrame(code);
  let answer = await ask(undefined, START_MILLISECONDS);
  if (python && answer?.kind === "ready") answer = await ask({ python }, START_MILLISECONDS);
  if (answer?.kind !== "ready") {
    end();
    if (!python?.snapshot) throw cannotRun(answer);
    await forgetSnapshot(workerUrl);
    return start(language, onProgress);
  }
  if (answer.snapshot) await keepSnapshot(workerUrl, answer.snapshot);
  return {
    end,
    async run(job, onProgress) {
      const answer = await ask({ job }, job.timeoutMilliseconds + GRACE_MILLISECONDS, onProgress);
      if (answer && answer.kind !== "done") throw cannotRun(answer);
      return answer?.reply ?? stuck(job);
    },
  };
}

async function workerCode(workerUrl: string): Promise<string> {
  const response = await fetch(workerUrl).catch(() => undefined);
  if (response?.ok) return response.text();
  const message =
    "The part of the app that runs programs could not be loaded. Reload the page, and try again.";
  throw new ProblemError({ code: "not-fetched", message });
}

async function openFrame(code: string) {
  const frame = Object.assign(document.createElement("iframe"), {
    src: "./runner.html",
    hidden: true,
    title: "Runs programs",
  });
  await new Promise((loaded) => {
    frame.onload = loaded;
    // The body is the app's, which would redraw the frame away.
    document.documentElement.append(frame);
  });
  const [work, failures] = [new MessageChannel(), new MessageChannel()];
  frame.contentWindow?.postMessage(code, location.origin, [work.port2, failures.port2]);
  let timer: ReturnType<typeof setTimeout> | undefined;

  /** The next answer, or none if the worker is silent for so long. */
  const ask = (
    request: Request | undefined,
    milliseconds: number,
    onProgress?: (progress: Progress) => void,
  ) =>
    new Promise<Answer | undefined>((resolve) => {
      const wait = () => {
        timer = setTimeout(() => resolve(undefined), milliseconds);
      };
      work.port1.onmessage = ({ data }: MessageEvent<Answer>) => {
        if (data.kind === "progress") return onProgress?.(data.progress);
        clearTimeout(timer);
        if (data.kind === "alive") wait();
        else resolve(data);
      };
      failures.port1.onmessage = ({ data }) => resolve({ kind: "failed", message: String(data) });
      wait();
      if (request) work.port1.postMessage(request);
    });

  function end(): void {
    clearTimeout(timer);
    work.port1.close();
    failures.port1.close();
    frame.remove();
  }
  return { ask, end };
}

function stuck({ timeoutMilliseconds }: Job): Reply {
  const ending = { kind: "timed-out", milliseconds: timeoutMilliseconds, activity: "working" } as const;
  return { pieces: [], ending, error: errorOfLimit(ending), hasRead: true, isSpent: true };
}

function cannotRun(answer?: Answer): ProblemError {
  const reason = answer?.kind === "failed" && answer.message ? `: ${answer.message}` : ".";
  return new ProblemError({
    code: "cannot-start",
    message: `This browser could not run the program${reason}`,
  });
}
