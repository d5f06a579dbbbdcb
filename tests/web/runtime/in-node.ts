import { createRuntime } from "../../../src/web/runtime/runtime.ts";
import { runJavaScript } from "../../../src/web/runtime/worker/javascript/javascript.ts";
import { Streams } from "../../../src/web/runtime/worker/streams.ts";
import { startPythonQuickly } from "./python-snapshot.ts";

const engine = {
  nextTask: () => new Promise((done) => setImmediate(done)),
  onUncaught(report) {
    const events = ["unhandledRejection", "uncaughtException"];
    const others = events.map((event) => process.listeners(event));
    for (const event of events) process.removeAllListeners(event).on(event, report);
    return () =>
      events.forEach((event, at) => {
        process.off(event, report);
        for (const listener of others[at]) process.on(event, listener);
      });
  },
};

let python: ReturnType<typeof startPythonQuickly> | undefined;

async function start(language, afterProgress?) {
  if (language === "python") python ??= startPythonQuickly();
  const run = language === "python" ? (await python).run : runJavaScript;
  return {
    async run(job, onProgress) {
      const streams = new Streams(job, ({ progress }) => {
        if (!progress) return;
        onProgress(progress);
        afterProgress?.();
      });
      return streams.reply(await run(job, streams, engine));
    },
    end() {
      if (language === "python") python = undefined;
    },
  };
}

/** The app's runtime without its frame and its limit on Python's memory: for the tests' own programs only. */
export const runtime = createRuntime((language) => start(language), 30_000);
/** The same interpreters, for programs that never end. */
export const impatientRuntime = createRuntime((language) => start(language), 600);

/** Presses Stop as soon as a program reports its progress. Here that cannot end it, so its time limit does. */
export const stoppingRuntime = createRuntime(
  async (language) => ({ ...(await start(language, () => stoppingRuntime.stop())), end() {} }),
  600,
);
