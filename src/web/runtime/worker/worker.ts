// Runs inside the frame's worker, which has no origin, no network and no storage. It is handed a port to the page.
import { info } from "pyodide/pyodide-lock.json";
import type { Answer, Findings, Job, PythonFiles, Request } from "../job.ts";
import { MAX_MEMORY_MIB } from "../limits.ts";
import { type Engine, runJavaScript } from "./javascript/javascript.ts";
import { startPython } from "./python/python.ts";
import { Streams } from "./streams.ts";

const MAX_BYTES = MAX_MEMORY_MIB * 2 ** 20;
const WASM_PAGE = 2 ** 16;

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

/** Has a function refuse a call that would take more than a program's memory at once. */
function limit(owner: object, name: string, bytesOf: (self: never, first: never) => number): void {
  const apply = (real: () => unknown, self: never, given: never[]) => {
    if (bytesOf(self, given[0]) > MAX_BYTES) throw new RangeError("Out of memory");
    return Reflect.apply(real, self, given);
  };
  Reflect.set(owner, name, new Proxy(Reflect.get(owner, name), { apply }));
}
limit(
  WebAssembly.Memory.prototype,
  "grow",
  (memory: WebAssembly.Memory, pages: number) => memory.buffer.byteLength + pages * WASM_PAGE,
);
limit(Array.prototype, "fill", (array: unknown[]) => 8 * array.length);
limit(Array, "from", (_, items?: { length: number }) => 8 * (items?.length ?? 0));

async function startPythonFrom({ loader, glue, wasm, library, snapshot }: PythonFiles) {
  const from = (url: string) => import(/* @vite-ignore */ url);
  // Safari imports no blob: address in a worker without an origin, and a data: address costs Firefox a second.
  const load = (bytes: ArrayBuffer) =>
    from(URL.createObjectURL(new Blob([bytes], { type: "text/javascript" }))).catch(() =>
      from(`data:text/javascript;charset=utf-8,${encodeURIComponent(new TextDecoder().decode(bytes))}`),
    );
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([load(loader), load(glue)]);
  // Pyodide takes these two only by fetching them.
  const realFetch = fetch;
  globalThis.fetch = async (url) =>
    String(url).endsWith(".wasm")
      ? new Response(wasm, { headers: { "Content-Type": "application/wasm" } })
      : new Response(library);
  const given = { indexURL: "file:///", lockFileContents: { info, packages: {} }, createPyodideModule };
  return startPython((options) => loadPyodide({ ...options, ...given }), snapshot).finally(() => {
    globalThis.fetch = realFetch;
  });
}

function serve(port: MessagePort): void {
  const answer = (message: Answer) => port.postMessage(message);
  let run: (job: Job, streams: Streams) => Findings | Promise<Findings> = (job, streams) =>
    runJavaScript(job, streams, engine);
  port.onmessage = async ({ data }: MessageEvent<Request>) => {
    try {
      if ("job" in data) {
        const streams = new Streams(data.job, () => answer({ kind: "alive" }));
        answer({ kind: "done", reply: streams.reply(await run(data.job, streams)) });
      } else {
        const python = await startPythonFrom(data.python);
        run = python.run;
        answer({ kind: "ready", snapshot: python.snapshot });
      }
    } catch (error) {
      answer({ kind: "failed", message: String(error) });
    }
  };
  answer({ kind: "ready" });
}

addEventListener("message", ({ ports }) => serve(ports[0]), { once: true });
