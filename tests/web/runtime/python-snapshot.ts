// As in the app, only Python's first start is slow. Its snapshot is kept on disk, so that all test workers share it.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { loadPyodide, version } from "pyodide";
import { replaceFile } from "../../../src/host/files.ts";
import { startPython } from "../../../src/web/runtime/worker/python/python.ts";

const SOURCES = "src/web/runtime/worker/python";
const CACHE = "node_modules/.cache/trovekit";

/** A snapshot holds the runner's own code, so its name changes with that code. */
function snapshotPath() {
  const hash = createHash("sha256").update(`${version} ${process.version}`);
  for (const name of readdirSync(SOURCES).filter((name) => /\.(py|ts)$/.test(name)))
    hash.update(readFileSync(join(SOURCES, name)));
  return join(CACHE, `python-${hash.digest("hex")}`);
}

export async function startPythonQuickly() {
  const path = snapshotPath();
  if (existsSync(path)) return startPython(loadPyodide, new Uint8Array(readFileSync(path)).buffer);
  const started = await startPython(loadPyodide);
  // No other worker may find half a file.
  replaceFile(path, new Uint8Array(started.snapshot));
  return started;
}
