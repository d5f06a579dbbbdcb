// What a console program finds in Node: its globals and its modules.

import assert from "assert/build/assert.js";
import { isDeepStrictEqual } from "assert/build/internal/util/comparisons.js";
import { Buffer } from "buffer/index.js";
import { EventEmitter } from "events/events.js";
import type { memfs } from "memfs";
import { format, inspect } from "node-inspect-extracted";
import * as path from "pathe";
import { Readable } from "readable-stream";
import { seededRandom } from "../../../../core/random.ts";
import { FOLDER, type Job } from "../../job.ts";
import type { Clock } from "./clock.ts";
import { consoleModule } from "./console.ts";
import { type Console, fsModule, pathOf } from "./files.ts";
import { Interface, readlineModule } from "./readline.ts";
import { CLEAR_SCREEN, terminalParts } from "./terminal.ts";

/** What every run is handed as it is, and so must be put back afterwards. */
export const SHARED_LIBRARIES = [Buffer, EventEmitter, Readable, inspect];

const CLEARING = /^\s*(cls|clear)\b/i;
/** Windows' commands that only set up or hold its console window. */
const COSMETIC = /^\s*($|(pause|color|title|chcp|mode)\b)/i;

interface Surroundings extends Omit<Console, "later"> {
  readonly files: ReturnType<typeof memfs>;
  readonly clock: Clock;
  exit(code: number): never;
  hide(value: unknown): void;
}

export function imitateNode(
  { code, args, seed, audience }: Job,
  { files, clock, read, write, exit, hide }: Surroundings,
) {
  const later = (work: () => void) => void clock.set(work);
  const isTerminal = audience === "person";
  const clear = () => void (isTerminal && write("output", CLEAR_SCREEN));
  function command(text: string): string {
    if (CLEARING.test(text)) clear();
    else if (!COSMETIC.test(text)) throw new Error("The workshop cannot start other programs.");
    return "";
  }
  function hrtime([seconds, nanoseconds] = [0, 0]) {
    const passed = clock.look() * 1e6 - seconds * 1e9 - nanoseconds;
    return [Math.floor(passed / 1e9), passed % 1e9];
  }
  const writer = (stream: "output" | "error", fd: number) =>
    Object.assign(new EventEmitter(), {
      fd,
      end() {},
      write(data: unknown, ...rest: unknown[]) {
        if (typeof data !== "string" && !(data instanceof Uint8Array))
          throw new TypeError('The "chunk" argument must be of type string or an instance of Buffer.');
        write(stream, typeof data === "string" ? data : Buffer.from(data).toString());
        const done = rest.at(-1);
        if (typeof done === "function") later(() => done());
        return true;
      },
    });
  const stdin = new Readable({ read() {} });
  const process = Object.assign(new EventEmitter(), {
    stdin: Object.assign(stdin, { fd: 0, unref: stdin.pause }),
    stdout: writer("output", 1),
    stderr: writer("error", 2),
    argv: ["node", pathOf(code.entry), ...args],
    env: {},
    platform: "linux",
    exitCode: 0,
    cwd: () => FOLDER,
    exit: (code?: number): never => exit(Number(code ?? process.exitCode) & 255),
    nextTick: (work: (...given: unknown[]) => void, ...given: unknown[]) =>
      void Promise.resolve().then(() => work(...given)),
    hrtime: Object.assign(hrtime, { bigint: () => BigInt(clock.look()) * 1_000_000n }),
    uptime: () => clock.look() / 1000,
  });
  if (isTerminal)
    for (const output of [process.stdout, process.stderr]) Object.assign(output, terminalParts(output));

  const console = consoleModule(write, clear, clock.look);

  function styleText(styles: string | string[], text: string): string {
    const codes = [styles].flat().map((name) => Reflect.get(inspect.colors, name) ?? []);
    return isTerminal
      ? codes.reduceRight((inner, [on, off]) => `\x1b[${on}m${inner}\x1b[${off}m`, text)
      : text;
  }

  const random = seededRandom(String(seed));
  const fixedMath = Object.create(Math, {
    random: { value: () => random.between(0, 2 ** 32 - 1) / 2 ** 32, writable: true },
  });
  const timers = clock.globals();
  const fs = fsModule(files, { read, write, later });
  const readlinePromises = readlineModule(true, hide);
  const modules: Record<string, object> = {
    fs,
    process,
    console,
    timers,
    "fs/promises": fs.promises,
    readline: { ...readlineModule(false, hide), promises: readlinePromises },
    "readline/promises": readlinePromises,
    path: { ...path, resolve: (...parts: string[]) => path.resolve(FOLDER, ...parts) },
    os: { EOL: "\n", platform: () => process.platform },
    url: {
      URL,
      fileURLToPath: (url: string) => decodeURIComponent(new URL(url).pathname),
      pathToFileURL: (file: string) => new URL(`file://${pathOf(file)}`),
    },
    util: { format, inspect, promisify, isDeepStrictEqual, styleText },
    buffer: { Buffer },
    // Copies, since what a program does to a module must not outlast its run.
    events: Object.assign(class extends EventEmitter {}, { EventEmitter, once: EventEmitter.once }),
    assert: Object.assign(assert.bind(undefined), assert),
    "assert/strict": Object.assign(assert.bind(undefined), assert.strict),
    perf_hooks: { performance: timers.performance },
    "timers/promises": {
      setTimeout: (delay: number, value: unknown) =>
        new Promise((done) => clock.set(() => done(value), delay)),
    },
    child_process: { execSync: command, spawnSync: (text: string) => ({ status: 0, stdout: command(text) }) },
  };
  for (const value of [...Object.values(modules), process.stdin, process.stdout]) hide(value);
  return {
    process,
    modules,
    globals: { ...timers, process, console, Buffer, Math: fixedMath, global: globalThis },
  };
}

function promisify(work: (...given: unknown[]) => void) {
  // The callback of a question gets no error first.
  const isQuestion = work.name.endsWith(Interface.prototype.question.name);
  return function (this: unknown, ...given: unknown[]) {
    return new Promise((resolve, reject) => {
      const done = (error: unknown, value: unknown) => (error ? reject(error) : resolve(value));
      work.call(this, ...given, isQuestion ? resolve : done);
    });
  };
}
