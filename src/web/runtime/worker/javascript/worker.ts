import { limit, serve } from "../serve.ts";
import { type Engine, runJavaScript } from "./javascript.ts";

const tasks = new MessageChannel();
let reportUncaught: ((error: unknown) => void) | undefined;
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  reportUncaught?.(event.reason);
});
addEventListener("error", (event) => {
  event.preventDefault();
  reportUncaught?.(event.error);
});

const engine: Engine = {
  nextTask: () =>
    new Promise((done) => {
      tasks.port1.onmessage = done;
      tasks.port2.postMessage(0);
    }),
  onUncaught(report) {
    reportUncaught = report;
    return () => {
      reportUncaught = undefined;
    };
  },
};

limit(Array.prototype, "fill", (array: unknown[]) => 8 * array.length);
limit(Array, "from", (_, items?: { length: number }) => 8 * (items?.length ?? 0));

serve({ run: (job, streams) => runJavaScript(job, streams, engine) });
