import { dirname, join } from "pathe";
import type { loadPyodide, PyodideAPI } from "pyodide";
import { type Findings, FOLDER, type Job, MAIN_FILES, type Steps } from "../../job.ts";
import { MAX_WRITTEN, SHOWN } from "../../limits.ts";
import type { Streams } from "../streams.ts";
import run from "./run.py?raw";
import steps from "./steps.py?raw";
import surroundings from "./surroundings.py?raw";
import values from "./values.py?raw";

export type Load = (options: Parameters<typeof loadPyodide>[0]) => Promise<PyodideAPI>;

const PACKAGE = "/lib/trove_runner";
const SIGINT = 2;
const NO_SPACE_LEFT = 51;
const OWN_LINE = new RegExp(`${FOLDER}/${MAIN_FILES.python}", line (\\d+)`);

/** Without a snapshot this takes some seconds, and gives one, made before any program has run. */
export async function startPython(load: Load, snapshot?: ArrayBuffer) {
  const pyodide = await load({
    env: { PYTHONHASHSEED: "0" },
    jsglobals: {},
    ...(snapshot ? { _loadSnapshot: snapshot } : { _makeSnapshot: true }),
  });
  if (!snapshot) {
    pyodide.FS.mkdirTree(PACKAGE);
    for (const [name, text] of Object.entries({ run, steps, surroundings, values }))
      pyodide.FS.writeFile(`${PACKAGE}/${name}.py`, text);
    pyodide.runPython("import sys; sys.path.append('/lib'); import trove_runner.run; sys.path.pop()");
  }
  const made = snapshot ? undefined : pyodide.makeMemorySnapshot().slice().buffer;
  return { run: runnerOf(pyodide), snapshot: made };
}

function runnerOf(pyodide: PyodideAPI): (job: Job, streams: Streams) => Findings {
  const { FS } = pyodide;
  const runJob: (job: string, host: Host) => string = pyodide.pyimport("trove_runner.run").run;
  let room = 0;
  // Files are kept outside Python's own memory, and so need a limit of their own.
  const write = FS.write;
  FS.write = (stream: unknown, buffer: unknown, offset: number, length: number, ...rest: unknown[]) => {
    room -= length;
    if (room < 0) throw new FS.ErrnoError(NO_SPACE_LEFT);
    return write(stream, buffer, offset, length, ...rest);
  };

  return (job, streams) => {
    const { code, args, seed, stepping, wantedFile } = job;
    const main = MAIN_FILES.python;
    const given = [...(code.files ?? []), { path: main, text: code.source }];
    const files = Object.fromEntries(given.map(({ path, text }) => [path, text]));
    const host = new Host(streams);
    room = MAX_WRITTEN;
    streams.onEdit = ({ path, text }) => {
      FS.mkdirTree(dirname(join(FOLDER, path)));
      FS.writeFile(join(FOLDER, path), text);
    };
    const lastCalls = connect(pyodide, streams);
    try {
      const task = { folder: FOLDER, main, files, args, seed, stepping, shown: SHOWN };
      const found: Findings = JSON.parse(runJob(JSON.stringify(task), host));
      const path = join(FOLDER, wantedFile ?? "");
      const isFile = wantedFile && FS.analyzePath(path).exists && FS.isFile(FS.stat(path).mode);
      return {
        ...found,
        error: found.error ?? streams.errorAt(host.lines),
        steps: host.steps,
        file: isFile ? new TextDecoder().decode(FS.readFile(path)) : undefined,
        isSpent: found.error?.kind === "memory",
      };
    } catch (error) {
      // The interpreter itself has failed, as when recursion through its own code fills the browser's stack.
      const message = String(error).trim().split("\n").at(-1) ?? "";
      streams.write("error", `${message}\n`, streams.lastStep);
      streams.end({ kind: "exited", code: 1 });
      const kind = /stack|recursion/i.test(message)
        ? "recursion"
        : /memory/i.test(message)
          ? "memory"
          : "crash";
      const place = OWN_LINE.exec(lastCalls());
      return { error: { kind, message, line: place ? Number(place[1]) : undefined }, isSpent: true };
    }
  };
}

/**
 * Lets Python ask for the time as it works, and serves a program that uses the streams by their numbers. Gives the
 * list of calls that a failing interpreter prints, which is no output of the program's and no move of a bot's.
 */
function connect(pyodide: PyodideAPI, streams: Streams): () => string {
  let lastCalls = "";
  let looks = 0;
  let told = "plenty";
  // Python reads this again and again, expecting memory that another thread writes a signal into.
  const signals: Int32Array = Object.defineProperty(Object.create(null), 0, {
    set() {},
    get() {
      if (++looks % 4 !== 0) return 0;
      const [before, time] = [told, streams.time()];
      told = time;
      return streams.isOver || time === "up" || (time === "short" && before !== time) ? SIGINT : 0;
    },
  });
  pyodide.setInterruptBuffer(signals);
  const writer = (stream: "output" | "error") => ({
    write(bytes: Uint8Array) {
      const text = new TextDecoder().decode(bytes);
      if (lastCalls || text.startsWith("Stack (most recent call first)")) lastCalls += text;
      else streams.write(stream, text, streams.lastStep);
      return bytes.length;
    },
  });
  pyodide.setStdout(writer("output"));
  pyodide.setStderr(writer("error"));
  pyodide.setStdin({ stdin: () => streams.read(streams.lastStep) || null, autoEOF: true });
  return () => lastCalls;
}

/** What run.py calls. */
class Host {
  lines?: readonly [number, number];
  steps?: Steps;

  constructor(private readonly streams: Streams) {}

  read(step: number): string | undefined {
    return this.streams.read(step);
  }

  /** Says whether the program may go on. */
  write(stream: "output" | "error", text: string, step: number): boolean {
    this.streams.write(stream, text, step);
    return !this.streams.isOver;
  }

  time(): string {
    if (this.streams.time() === "up") this.streams.timeOut();
    return this.streams.isOver ? "over" : this.streams.time();
  }

  exit(code?: number): boolean {
    return this.streams.end(code === undefined ? { kind: "stopped" } : { kind: "exited", code });
  }

  stoppedAt(first: number, last: number): void {
    this.lines = [first, last];
  }

  keepSteps(lines: Int32Array, calls: Int32Array, callers: Int32Array, names: string[]): void {
    this.steps = { lines, calls, callers, names };
  }
}
