import { loadPyodide } from "pyodide";
import { createRuntime } from "../../../src/web/runtime/runtime.ts";
import { runJavaScript } from "../../../src/web/runtime/worker/javascript/javascript.ts";
import { startPython } from "../../../src/web/runtime/worker/python/python.ts";
import { Streams } from "../../../src/web/runtime/worker/streams.ts";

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

let python: ReturnType<typeof startPython> | undefined;

async function start(language) {
  if (language === "python") python ??= startPython(loadPyodide);
  const run = language === "python" ? (await python).run : runJavaScript;
  return {
    async run(job) {
      const streams = new Streams(job, () => {});
      return streams.reply(await run(job, streams, engine));
    },
    end() {
      if (language === "python") python = undefined;
    },
  };
}

/** The app's runtime without its frame and its limit on Python's memory: for the tests' own programs only. */
export const runtime = createRuntime(start, 30_000);
/** The same interpreters, for programs that never end. */
export const impatientRuntime = createRuntime(start, 600);
