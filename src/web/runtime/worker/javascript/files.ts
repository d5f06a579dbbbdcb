// Node's fs, on a folder that lasts for one run. Added to memfs: the standard streams, a limit, and the run's clock.
import { Buffer } from "buffer/index.js";
import type { memfs } from "memfs";
import { resolve } from "pathe";
import { Readable, Writable } from "readable-stream";
import { FOLDER } from "../../job.ts";
import { MAX_WRITTEN } from "../../limits.ts";

export interface Console {
  /** The next line, or "" at the end of the input. */
  read(): string;
  write(stream: "output" | "error", text: string): void;
  later(work: () => void): void;
}

type Path = string | number;
type Data = string | Uint8Array;
type Options = string | { encoding?: BufferEncoding; flags?: string };
type Volume = ReturnType<typeof memfs>["vol"];

// biome-ignore format: a plain list
const FUNCTIONS = [
  "readFile", "writeFile", "appendFile", "copyFile", "rename", "unlink", "rm", "rmdir", "readdir", "mkdir",
  "stat", "lstat", "access",
] as const;

export const pathOf = (path: string) => resolve(FOLDER, path);
export const textIn = (volume: Volume, path: string) =>
  volume.existsSync(path) && volume.statSync(path).isFile() ? String(volume.readFileSync(path)) : undefined;

const isInput = (path: Path) => path === 0 || path === "/dev/stdin";
const OUTPUTS = new Map<Path, "output" | "error">([
  [1, "output"],
  ["/dev/stdout", "output"],
  [2, "error"],
  ["/dev/stderr", "error"],
]);
const encodingIn = (options?: Options) =>
  (typeof options === "object" ? options?.encoding : options) as BufferEncoding | undefined;

export function fsModule({ fs }: ReturnType<typeof memfs>, { read, write, later }: Console) {
  let unread = Buffer.alloc(0);
  let room = MAX_WRITTEN;
  function spend(bytes: number): void {
    room -= bytes;
    if (room < 0)
      throw Object.assign(new Error("ENOSPC: no space left on device, write"), { code: "ENOSPC" });
  }

  const writing =
    (name: "writeFileSync" | "appendFileSync" | "writeSync") =>
    (path: Path, data: Data, ...rest: unknown[]) => {
      const [stream, size] = [OUTPUTS.get(path), Buffer.byteLength(data as string)];
      if (stream) {
        write(stream, Buffer.from(data as string).toString());
        return size;
      }
      // A write beyond the end of a file fills the gap.
      const position = rest[typeof data === "string" ? 0 : 2] ?? Object(rest[0]).position;
      const gap = name === "writeSync" ? Number(position) - fs.fstatSync(Number(path)).size : 0;
      spend(size + (Math.max(gap, 0) || 0));
      return Reflect.apply(fs[name], fs, [path, data, ...rest]);
    };

  const sync = {
    ...Object.fromEntries(FUNCTIONS.map((name) => [`${name}Sync`, fs[`${name}Sync`]])),
    existsSync: fs.existsSync,
    writeFileSync: writing("writeFileSync"),
    appendFileSync: writing("appendFileSync"),
    writeSync: writing("writeSync"),
    openSync: (path: string, flags = "r") =>
      isInput(path) ? 0 : OUTPUTS.has(path) ? path : fs.openSync(path, flags),
    closeSync: (file: Path) => void (isInput(file) || OUTPUTS.has(file) || fs.closeSync(Number(file))),
    copyFileSync(from: string, to: string, mode?: number) {
      spend(fs.statSync(from).size);
      fs.copyFileSync(from, to, mode);
    },
    readFileSync(path: Path, options?: Options) {
      if (!isInput(path)) return fs.readFileSync(path, options as string);
      let text = unread.toString();
      unread = Buffer.alloc(0);
      for (let line = read(); line !== ""; line = read()) text += line;
      return encodingIn(options) ? text : Buffer.from(text);
    },
    readSync(
      file: number,
      target: Uint8Array,
      start?: number | { offset?: number; length?: number; position?: number },
      most?: number,
      at?: number,
    ) {
      const {
        offset = 0,
        length = target.length - offset,
        position,
      } = typeof start === "object" ? { ...start } : { offset: start, length: most, position: at };
      if (!isInput(file)) return fs.readSync(file, target, offset, length, position ?? null);
      if (unread.length === 0) unread = Buffer.from(read());
      const part = unread.slice(0, length);
      target.set(part, offset);
      unread = unread.slice(part.length);
      return part.length;
    },
  };

  // memfs's own callbacks and streams wait on the real clock, so a run could end before them.
  const promises: Record<string, unknown> = {};
  const callbacks: Record<string, (...given: unknown[]) => void> = {};
  for (const name of FUNCTIONS) {
    const promised = async (...given: unknown[]) => Reflect.get(sync, `${name}Sync`)(...given);
    promises[name] = promised;
    callbacks[name] = (...given: unknown[]) => {
      const done = given.pop();
      if (typeof done !== "function") throw new TypeError('The "cb" argument must be of type function.');
      promised(...given).then(
        (value) => later(() => done(null, value)),
        (error) => later(() => done(error)),
      );
    };
  }

  return {
    ...sync,
    ...callbacks,
    promises,
    constants: { ...fs.constants },
    createReadStream(path: Path, options?: Options) {
      const stream = new Readable({ encoding: encodingIn(options), read() {} });
      const deliver = (error: Error | null, bytes: unknown) => {
        if (error) stream.destroy(error);
        else for (const chunk of [bytes, null]) stream.push(chunk);
      };
      later(() => callbacks.readFile(path, deliver));
      return Object.assign(stream, { close: stream.destroy });
    },
    createWriteStream(path: string, options?: Options) {
      const file = sync.openSync(path, Object(options).flags ?? "w");
      const stream = new Writable({
        write(data, _, done) {
          sync.writeSync(file, data);
          done();
        },
      });
      return Object.assign(stream, { close: stream.end });
    },
  };
}
