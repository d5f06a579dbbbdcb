import { memfs } from "memfs";
import { format } from "node-inspect-extracted";
import { folderOf, unpack } from "../../code.ts";
import { type Failure, type Findings, FOLDER, type Job } from "../../job.ts";
import type { Streams } from "../streams.ts";
import { writtenFiles } from "../written.ts";
import { rememberBuiltins } from "./builtins.ts";
import { Clock } from "./clock.ts";
import { pathOf, textIn } from "./files.ts";
import { UnreadableCode } from "./instrument.ts";
import { runMain, statementsOf } from "./modules.ts";
import { imitateNode, SHARED_LIBRARIES } from "./node.ts";
import { STOP, Steps } from "./steps.ts";

/** What differs between a worker and Node, where the tests run this. */
export interface Engine {
  /** Waits until every promise that can go on has done so. */
  nextTask(): Promise<unknown>;
  /** Reports the errors that nothing catches, until the function that it gives is called. */
  onUncaught(report: (error: unknown) => void): () => void;
}

/** Node's code for a program that still awaits something when nothing more can happen. */
const UNSETTLED = 13;
const TOO_DEEP = /call stack size|too much recursion/;

export async function runJavaScript(job: Job, streams: Streams, engine: Engine): Promise<Findings> {
  const steps = new Steps(job.stepping, streams);
  const clock = new Clock(job.startTime);
  const files = memfs({}, FOLDER);
  const put = ({ path, text }: { path: string; text: string }) =>
    files.vol.fromJSON({ [pathOf(path)]: text });
  const textOf = (path: string) => textIn(files.vol, path);
  for (const file of folderOf(job.code)) put(file);
  streams.onEdit = put;
  const node = imitateNode(job, {
    files,
    clock,
    read: () => streams.read(steps.now()) ?? steps.stop(),
    write(stream, text) {
      streams.write(stream, text, steps.now());
      if (streams.isOver) steps.stop();
    },
    exit(code) {
      streams.end({ kind: "exited", code });
      return steps.stop();
    },
    hide: (value) => steps.hidden.add(value),
  });

  function crash(error: unknown): void {
    if (error === STOP || streams.isOver) return;
    const { call, place } =
      steps.thrown && steps.thrown.error === error
        ? steps.thrown
        : { call: steps.latest, place: steps.latest.place };
    // The call that found the stack full may not have begun a line.
    const found = errorOf(
      error,
      (error instanceof Error && TOO_DEEP.test(error.message) && call.callerPlace) || place,
    );
    const at = unpack(job.code, found.place);
    streams.write("error", `${found.message}${at ? `\n    at ${at.file}:${at.line}` : ""}\n`, steps.lastStep);
    streams.end({ kind: "exited", code: 1 });
    steps.finish(call, place, found);
  }

  function attempt(work: () => void): void {
    steps.current = steps.main;
    try {
      work();
    } catch (error) {
      crash(error);
    }
  }

  const restoreBuiltins = rememberBuiltins(SHARED_LIBRARIES);
  if (job.prelude) new Function("Math", "console", job.prelude)(node.globals.Math, node.globals.console);
  const stopReporting = engine.onUncaught(crash);
  let isSettled = false;
  attempt(() => {
    Promise.resolve(runMain(job.code, textOf, node, steps)).then(
      () => {
        isSettled = true;
      },
      (error) => crash(steps.main.threw(error)),
    );
  });

  const { stdin } = node.process;
  const isListening = () => stdin.readable && (stdin.readableFlowing || stdin.listenerCount("readable") > 0);
  let thrownBefore: unknown;
  for (await engine.nextTask(); !streams.isOver; await engine.nextTask()) {
    // A browser tells of a rejection that nothing handles only a task or two later.
    const hasThrown = steps.thrown !== thrownBefore;
    thrownBefore = steps.thrown;
    const timer = hasThrown ? undefined : clock.next(isListening());
    if (streams.time() === "up") streams.timeOut();
    else if (hasThrown) await new Promise((done) => setTimeout(done));
    else if (timer) attempt(timer);
    else if (isListening()) {
      const text = streams.read(steps.lastStep);
      if (text !== undefined) attempt(() => stdin.push(text || null));
    } else {
      // A promise may have been rejected by no line of the program, as when a file is missing.
      await new Promise((done) => setTimeout(done));
      attempt(() => node.process.emit("exit", node.process.exitCode));
      if (streams.end({ kind: "exited", code: isSettled ? node.process.exitCode : UNSETTLED }))
        steps.finish(steps.main, 0);
    }
  }
  steps.finish(steps.latest, steps.latest.place);
  await engine.nextTask();
  const isClean = restoreBuiltins();
  stopReporting();
  const found = steps.findings(() => statementsOf(job.code));
  const listFiles = () =>
    Object.entries(files.vol.toJSON(FOLDER)).flatMap(([path, text]): [string, Uint8Array][] =>
      text === null ? [] : [[path, files.vol.readFileSync(path) as Uint8Array]],
    );
  return {
    ...found,
    isSpent: found.isSpent || !isClean,
    file: job.wantedFile && textOf(job.wantedFile),
    written: writtenFiles(job, listFiles),
  };
}

function errorOf(error: unknown, place: number): Failure {
  const message = (
    error instanceof Error ? `${error.name}: ${error.message}` : `Uncaught ${format(error)}`
  ).slice(0, 1000);
  if (error instanceof UnreadableCode && error.place) return { kind: "syntax", message, place: error.place };
  const isDeep = TOO_DEEP.test(message);
  const isLarge =
    /out of memory|allocation (failed|size overflow)|Invalid string length|maximum size exceeded/i.test(
      message,
    );
  return { kind: isDeep ? "recursion" : isLarge ? "memory" : "crash", message, place: place || undefined };
}
