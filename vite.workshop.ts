// What the workshop needs beside the app's own bundle: the frame in which programs run, and Python.
import { createHash } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { version } from "pyodide";
import type { Plugin } from "vite";

export const PYTHON_FOLDER = "python";
const PYTHON = {
  loader: "pyodide.mjs",
  glue: "pyodide.asm.mjs",
  wasm: "pyodide.asm.wasm",
  library: "python_stdlib.zip",
};

/** What Node's own modules become in a browser, for the libraries that imitate Node in the workshop. */
const STAND_INS: Record<string, string> = {
  "node:buffer": 'module.exports = require("buffer/");',
  "node:events": 'module.exports = require("events/");',
  "node:path": 'module.exports = require("pathe");',
  "node:stream": 'module.exports = require("readable-stream");',
  "node:url": "exports.URL = URL;",
  // The package of this name waits for a timer, so a run could end before its streams do.
  process:
    "module.exports = { env: {}, nextTick: (work, ...given) => queueMicrotask(() => work(...given)) };",
};
const STAND_IN = resolve("stand-in").replaceAll("\\", "/");

/** The folders of the packages in workers, whose licences Vite does not collect. */
export const workerLibraries = new Set<string>();

export const nodeInWorker = (): Plugin => ({
  name: "node-in-worker",
  enforce: "pre",
  resolveId: {
    filter: { id: /^(node:|process\/?$)/ },
    handler(id) {
      const index = Object.keys(STAND_INS).indexOf(id.replace(/\/$/, ""));
      return index < 0 ? undefined : `${STAND_IN}-${index}.cjs`;
    },
  },
  load: {
    filter: { id: /stand-in-\d+\.cjs$/ },
    handler: (id) => Object.values(STAND_INS)[Number.parseInt(id.slice(STAND_IN.length + 1), 10)],
  },
  transform: {
    filter: { id: /node_modules\/(assert|util)\// },
    handler: (code) => `"use strict"; var process = require("process"); ${code}`,
  },
  generateBundle() {
    for (const id of this.getModuleIds()) {
      const folder = /^[^\0]*node_modules\/(@[^/]+\/)?[^/]+/.exec(id.replaceAll("\\", "/"))?.[0];
      if (folder) workerLibraries.add(folder);
    }
  },
});

const installed = (name: string) => `node_modules/pyodide/${name}`;
const shipped = (name: string) => `${PYTHON_FOLDER}/${version}/${name}`;

/** No source in its policy names a host, not even the app's own. */
function frame(): string {
  const script = readFileSync("src/web/runtime/frame.js", "utf8").replaceAll("\r\n", "\n");
  const hash = createHash("sha256").update(script).digest("base64");
  const policy = `default-src 'none'; script-src 'sha256-${hash}' 'unsafe-eval' blob: data:; worker-src data:`;
  return `<!doctype html>
<html lang="en"><meta charset="utf-8"><meta http-equiv="Content-Security-Policy" content="${policy}">
<title>Runs programs</title><script>${script}</script></html>
`;
}

export const workshop: Plugin = {
  name: "workshop",
  config() {
    const files = Object.entries(PYTHON).map(([part, name]) => [
      part,
      { url: `./${shipped(name)}`, bytes: statSync(installed(name)).size },
    ]);
    return { define: { PYTHON_FILES: JSON.stringify(Object.fromEntries(files)) } };
  },
  buildStart() {
    // With its export left as it is, so that the tests and the benchmark can call the code that is shipped.
    if (this.environment.mode === "build")
      this.emitFile({
        type: "chunk",
        id: resolve("src/web/runtime/browser.ts"),
        name: "runtime",
        preserveSignature: "strict",
      });
  },
  generateBundle() {
    const emit = (fileName: string, source: string | Uint8Array) =>
      this.emitFile({ type: "asset", fileName, source });
    emit("runner.html", frame());
    for (const name of Object.values(PYTHON)) emit(shipped(name), readFileSync(installed(name)));
  },
};
