// Runs inside the frame's worker, which has no origin, no network and no storage. It is handed a port to the page.
import type { Answer, Findings, Job, PythonFiles, Request } from "../job.ts";
import { MAX_MEMORY_MIB } from "../limits.ts";
import { Streams } from "./streams.ts";

const MAX_BYTES = MAX_MEMORY_MIB * 2 ** 20;

export interface Runner {
  run(job: Job, streams: Streams): Findings | Promise<Findings>;
  /** Gives a snapshot, if it has made one. */
  start?(files: PythonFiles): Promise<ArrayBuffer | undefined>;
}

/** Has a function refuse a call that would take more than a program's memory at once. */
export function limit(owner: object, name: string, bytesOf: (self: never, first: never) => number): void {
  const apply = (real: () => unknown, self: never, given: never[]) => {
    if (bytesOf(self, given[0]) > MAX_BYTES) throw new RangeError("Out of memory");
    return Reflect.apply(real, self, given);
  };
  Reflect.set(owner, name, new Proxy(Reflect.get(owner, name), { apply }));
}

export function serve(runner: Runner): void {
  const connect = (port: MessagePort) => {
    const answer = (message: Answer) => port.postMessage(message);
    port.onmessage = async ({ data }: MessageEvent<Request>) => {
      try {
        if ("job" in data) {
          const streams = new Streams(data.job, answer);
          answer({ kind: "done", reply: streams.reply(await runner.run(data.job, streams)) });
        } else answer({ kind: "ready", snapshot: await runner.start?.(data.python) });
      } catch (error) {
        answer({ kind: "failed", message: String(error) });
      }
    };
    answer({ kind: "ready" });
  };
  addEventListener("message", ({ ports }) => connect(ports[0]), { once: true });
}
