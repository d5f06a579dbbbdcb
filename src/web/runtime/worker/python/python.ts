import { dirname, join } from "pathe";
import type { loadPyodide, PyodideAPI } from "pyodide";
import { folderOf, LINES_PER_FILE, pack } from "../../code.ts";
import { type Findings, FOLDER, type Job } from "../../job.ts";
import { MAX_WRITTEN, SHOWN, TERMINAL } from "../../limits.ts";
import type { Streams } from "../streams.ts";
import { writtenFiles } from "../written.ts";
import { checkpoint, filesIn } from "./checkpoint.ts";
import compiling from "./compiling.py?raw";
import { type CompiledCode, Host } from "./host.ts";
import landmarks from "./landmarks.py?raw";
import pipes from "./pipes.py?raw";
import run from "./run.py?raw";
import steps from "./steps.py?raw";
import surroundings from "./surroundings.py?raw";
import values from "./values.py?raw";

export type Load = (options: Parameters<typeof loadPyodide>[0]) => Promise<PyodideAPI>;

const PACKAGE = "/lib/trove_runner";
const SIGINT = 2;
const NO_SPACE_LEFT = 51;
const CALL = new RegExp(`${FOLDER}/(.+)", line (\\d+)`, "g");

/** Without a snapshot this takes some seconds, and gives one, made before any program has run. */
export async function startPython(load: Load, snapshot?: ArrayBuffer) {
  const pyodide = await load({
    env: { PYTHONHASHSEED: "0" },
    jsglobals: {},
    ...(snapshot ? { _loadSnapshot: snapshot } : { _makeSnapshot: true }),
  });
  if (!snapshot) {
    pyodide.FS.mkdirTree(PACKAGE);
    for (const [name, text] of Object.entries({
      compiling,
      landmarks,
      pipes,
      run,
      steps,
      surroundings,
      values,
    }))
      pyodide.FS.writeFile(`${PACKAGE}/${name}.py`, text);
    pyodide.runPython("import sys; sys.path.append('/lib'); import trove_runner.run; sys.path.pop()");
  }
  const made = snapshot ? undefined : pyodide.makeMemorySnapshot().slice().buffer;
  return { run: runnerOf(pyodide), snapshot: made };
}

function runnerOf(pyodide: PyodideAPI): (job: Job, streams: Streams) => Findings {
  const { FS } = pyodide;
  // Made once, before the checkpoint: Python's memory must hold the same references to them in every run.
  let host: Host;
  const callHost = (name: string, ...given: unknown[]) => Reflect.apply(Reflect.get(host, name), host, given);
  const runJob: (job: string) => string = pyodide.pyimport("trove_runner.run").runner(callHost);
  const restore = checkpoint(pyodide);
  const compiledCode: CompiledCode = new Map();
  let room = 0;
  // Files are kept outside Python's own memory, and so need a limit of their own.
  const write = FS.write;
  FS.write = (stream: unknown, buffer: unknown, offset: number, length: number, ...rest: unknown[]) => {
    room -= length;
    if (room < 0) throw new FS.ErrnoError(NO_SPACE_LEFT);
    return write(stream, buffer, offset, length, ...rest);
  };

  return (job, streams) => {
    const { code, args, seed, prelude, audience, stepping, wantedFile } = job;
    restore();
    host = new Host(streams, job.startTime, compiledCode);
    streams.onEdit = ({ path, text }) => {
      FS.mkdirTree(dirname(join(FOLDER, path)));
      FS.writeFile(join(FOLDER, path), text);
    };
    room = Infinity;
    for (const file of folderOf(code)) streams.onEdit(file);
    room = MAX_WRITTEN;
    const lastCalls = connect(pyodide, streams);
    // All of Python's ways to ask for the date end here.
    const realNow = Date.now;
    Date.now = () => ++host.clock;
    try {
      const bases = Object.fromEntries(
        code.files.map(({ path }, index) => [join(FOLDER, path), index * LINES_PER_FILE]),
      );
      const task = { folder: FOLDER, entry: code.entry, bases, args, seed, prelude, audience, stepping };
      const found: Findings = JSON.parse(
        runJob(JSON.stringify({ ...task, shown: SHOWN, terminal: TERMINAL })),
      );
      const path = join(FOLDER, wantedFile ?? "");
      const isFile = wantedFile && FS.analyzePath(path).exists && FS.isFile(FS.stat(path).mode);
      return {
        ...found,
        error: found.error ?? streams.errorAt(host.places),
        steps: host.steps,
        file: isFile ? new TextDecoder().decode(FS.readFile(path)) : undefined,
        written: writtenFiles(job, () => filesIn(FS, FOLDER).map((path) => [path, FS.readFile(path)])),
        // A standard stream that the program has closed cannot be opened again.
        isSpent:
          found.error?.kind === "memory" ||
          [0, 1, 2].some((number) => !FS.getStream(number)?.path.startsWith("/dev/")),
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
      const places = [...lastCalls().matchAll(CALL)].map(([, file, line]) =>
        pack(code, { file, line: Number(line) }),
      );
      return { error: { kind, message, place: places.find(Boolean) }, isSpent: true };
    } finally {
      Date.now = realNow;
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
      const isNews = time === "up" || (time === "short" && before !== time);
      return streams.isOver || isNews || streams.isReportDue() ? SIGINT : 0;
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
