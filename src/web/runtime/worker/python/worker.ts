import { info } from "pyodide/pyodide-lock.json";
import type { PythonFiles } from "../../job.ts";
import { limit, type Runner, serve } from "../serve.ts";
import { startPython } from "./python.ts";

const WASM_PAGE = 2 ** 16;

limit(
  WebAssembly.Memory.prototype,
  "grow",
  (memory: WebAssembly.Memory, pages: number) => memory.buffer.byteLength + pages * WASM_PAGE,
);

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

let run: Runner["run"];
serve({
  async start(files) {
    const python = await startPythonFrom(files);
    run = python.run;
    return python.snapshot;
  },
  run: (job, streams) => run(job, streams),
});
