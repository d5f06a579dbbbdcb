/** What a worker posts: any number of answers so far, then the final one. */
interface Reply<Answer> {
  readonly answer: Answer;
  readonly isFinal: boolean;
}

export interface JobOptions<Answer> {
  readonly onProgress?: (soFar: Answer) => void;
  /** Aborting ends the worker, and the promise is never settled. */
  readonly signal?: AbortSignal;
}

/** A function that has a worker answer a request. Jobs that overlap get a worker each. */
export function workerClient<Request, Answer>(start: () => Worker) {
  /** Kept from the last job, because starting a worker takes longer than most jobs. */
  let idle: Worker | undefined;
  return (request: Request, { onProgress, signal }: JobOptions<Answer> = {}) =>
    new Promise<Answer>((resolve, reject) => {
      const worker = idle ?? start();
      idle = undefined;
      const end = () => {
        worker.onmessage = null;
        worker.terminate();
      };
      signal?.addEventListener("abort", end);
      worker.onerror = (event) => {
        end();
        reject(new Error(event.message ?? "The worker could not be started."));
      };
      worker.onmessage = ({ data: { answer, isFinal } }: MessageEvent<Reply<Answer>>) => {
        if (!isFinal) return onProgress?.(answer);
        signal?.removeEventListener("abort", end);
        idle?.terminate();
        idle = worker;
        resolve(answer);
      };
      worker.postMessage(request);
    });
}

/** The worker's side. `work` may report answers so far before it returns the final one. */
export function answerRequests<Request, Answer>(
  work: (request: Request, report: (soFar: Answer) => void) => Answer,
): void {
  const reply = (answer: Answer, isFinal: boolean) =>
    postMessage({ answer, isFinal } satisfies Reply<Answer>);
  addEventListener("message", ({ data }: MessageEvent<Request>) => {
    const answer = work(data, (soFar) => reply(soFar, false));
    reply(answer, true);
  });
}
