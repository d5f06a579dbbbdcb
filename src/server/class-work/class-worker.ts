// Runs the long tasks that read a whole class in a child process, so that requests do not wait for them.
import { fork } from "node:child_process";
import pLimit from "p-limit";
import type { SourceFile } from "../../classroom/program.ts";
import type { Similarity, Work } from "../../classroom/similarity/similarity.ts";
import { type Problem, ProblemError } from "../../core/problem.ts";
import type { Sorted, ToSort } from "./sort-download.ts";

const LONGEST_TASK_MILLISECONDS = 15 * 60_000;

interface Tasks {
  compare: { input: { works: readonly Work[]; given: readonly SourceFile[] }; output: Similarity };
  sort: { input: ToSort; output: Sorted };
}

export type Request = { [Task in keyof Tasks]: { task: Task; input: Tasks[Task]["input"] } }[keyof Tasks];
export type Answer<Output = unknown> = { readonly output: Output } | { readonly problem: Problem };

export class ClassWorker {
  private readonly closing = new AbortController();
  private readonly inTurn = pLimit(1);

  /** `script` is the built `class-process.ts`. */
  constructor(private readonly script: string) {}

  /** One task runs at a time, since each can take much memory. It rejects with a `ProblemError` for bad input. */
  run<Task extends keyof Tasks>(task: Task, input: Tasks[Task]["input"]): Promise<Tasks[Task]["output"]> {
    return this.inTurn(() => this.inChild<Tasks[Task]["output"]>({ task, input }));
  }

  close(): void {
    this.closing.abort();
  }

  private inChild<Output>(request: object): Promise<Output> {
    return new Promise((resolve, reject) => {
      const child = fork(this.script, {
        serialization: "advanced",
        execArgv: [],
        stdio: ["ignore", "ignore", "inherit", "ipc"],
        signal: this.closing.signal,
        timeout: LONGEST_TASK_MILLISECONDS,
      });
      child.on("error", reject);
      child.once("exit", (code, signal) =>
        reject(new Error(`The process ended with ${signal ?? `code ${code}`}.`)),
      );
      child.once("message", (answer: Answer<Output>) => {
        child.disconnect();
        if ("output" in answer) resolve(answer.output);
        else reject(new ProblemError(answer.problem));
      });
      child.send(request);
    });
  }
}
