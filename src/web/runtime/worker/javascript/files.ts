// Node's fs, on a folder that lasts for one run.
import { Buffer } from "buffer/index.js";
import { EventEmitter } from "eventemitter3";
import { relative, resolve } from "pathe";
import { FOLDER } from "../../job.ts";
import { MAX_WRITTEN } from "../../limits.ts";
import { Stdin } from "./readline.ts";

export interface Console {
  /** The next line, or "" at the end of the input. */
  read(): string;
  write(stream: "output" | "error", text: string): void;
  later(work: () => void): void;
}

type Path = string | number | URL;
type Encoding = string | { encoding?: string };
type Flag = string | { flag?: string; flags?: string };

export function pathOf(path: Path): string {
  return resolve(FOLDER, path instanceof URL ? decodeURIComponent(path.pathname) : String(path));
}

const FIRST_DESCRIPTOR = 3;

const isInput = (path: Path) => path === 0 || path === "/dev/stdin";

const flagsIn = (options?: Flag) =>
  typeof options === "object" ? (options?.flag ?? options?.flags) : undefined;

function failure(code: string, meaning: string, path: Path): Error {
  return Object.assign(new Error(`${code}: ${meaning}, open '${path}'`), { code, path });
}

export function fsModule(files: Map<string, string>, { read, write, later }: Console) {
  let unread = Buffer.alloc(0);
  let room = MAX_WRITTEN;
  const opened: string[] = [];
  const keyOf = (path: Path) => (typeof path === "number" && opened[path - FIRST_DESCRIPTOR]) || pathOf(path);
  const missing = (path: Path) => failure("ENOENT", "no such file or directory", path);
  const below = (path: Path) =>
    [...files.keys()]
      .map((file) => relative(pathOf(path), file))
      .filter((rest) => rest && !rest.startsWith(".."));
  const existsSync = (path: Path) => files.has(pathOf(path)) || below(path).length > 0;

  function textOf(path: Path): string {
    if (!isInput(path)) {
      const text = files.get(keyOf(path));
      if (text === undefined) throw missing(path);
      return text;
    }
    let text = unread.toString();
    unread = Buffer.alloc(0);
    for (let line = read(); line !== ""; line = read()) text += line;
    return text;
  }

  function put(path: Path, data: unknown): void {
    const text = data instanceof Uint8Array ? Buffer.from(data).toString() : String(data);
    room -= text.length;
    if (path === 1 || path === "/dev/stdout") write("output", text);
    else if (path === 2 || path === "/dev/stderr") write("error", text);
    else if (room < 0) throw failure("ENOSPC", "no space left on device", path);
    else files.set(keyOf(path), (files.get(keyOf(path)) ?? "") + text);
  }

  /** Makes or empties the file, as its flags say. Whatever is written then goes to its end. */
  function open(path: Path, flags = "r"): Path {
    if (typeof path === "number" || String(path).startsWith("/dev/")) return isInput(path) ? 0 : path;
    if (flags.includes("x") && existsSync(path)) throw failure("EEXIST", "file already exists", path);
    const before = flags[0] === "r" ? textOf(path) : flags[0] === "a" && files.get(pathOf(path));
    files.set(pathOf(path), before || "");
    // A number, so that writing to it does not empty the file again.
    return FIRST_DESCRIPTOR + opened.push(pathOf(path)) - 1;
  }

  const sync = {
    readFile: (path: Path, encoding?: Encoding) =>
      (typeof encoding === "object" ? encoding?.encoding : encoding)
        ? textOf(path)
        : Buffer.from(textOf(path)),
    writeFile: (path: Path, data: unknown, options?: Flag) => put(open(path, flagsIn(options) ?? "w"), data),
    appendFile: (path: Path, data: unknown) => put(open(path, "a"), data),
    copyFile: (from: Path, to: Path) => sync.writeFile(to, textOf(from)),
    rename(from: Path, to: Path) {
      const text = textOf(from);
      sync.unlink(from);
      files.set(pathOf(to), text);
    },
    unlink(path: Path) {
      if (!files.delete(pathOf(path))) throw missing(path);
    },
    rm: (path: Path, options?: { force?: boolean }) =>
      options?.force ? void files.delete(pathOf(path)) : sync.unlink(path),
    readdir: (path: Path) => [...new Set(below(path).map((rest) => rest.split("/")[0]))].sort(),
    mkdir() {},
    stat(path: Path) {
      if (!existsSync(path)) throw missing(path);
      const text = files.get(pathOf(path));
      return {
        size: Buffer.byteLength(text ?? ""),
        isFile: () => text !== undefined,
        isDirectory: () => text === undefined,
      };
    },
    access: (path: Path) => void sync.stat(path),
  };

  const forms: Record<string, unknown> = {};
  const promises: Record<string, unknown> = {};
  for (const [name, work] of Object.entries(sync)) {
    const promised = async (...given: unknown[]) => Reflect.apply(work, undefined, given);
    forms[`${name}Sync`] = work;
    promises[name] = promised;
    forms[name] = (...given: [...unknown[], (error: unknown, value?: unknown) => void]) => {
      const done = given.at(-1);
      if (typeof done !== "function") throw new TypeError('The "cb" argument must be of type function.');
      promised(...given.slice(0, -1)).then(
        (value) => later(() => done(null, value)),
        (error) => later(() => done(error)),
      );
    };
  }

  return {
    ...forms,
    promises,
    existsSync,
    constants: { F_OK: 0, X_OK: 1, W_OK: 2, R_OK: 4 },
    openSync: open,
    closeSync() {},
    writeSync(path: Path, data: string | Uint8Array) {
      put(path, data);
      return data.length;
    },
    readSync(
      path: Path,
      target: Uint8Array,
      start?: number | { offset?: number; length?: number },
      most?: number,
    ) {
      if (!isInput(path)) throw failure("EBADF", "only standard input can be read in parts here", path);
      const { offset = 0, length = target.length - offset } =
        typeof start === "object" ? { ...start } : { offset: start, length: most };
      if (unread.length === 0) unread = Buffer.from(read());
      const part = unread.slice(0, length);
      target.set(part, offset);
      unread = unread.slice(part.length);
      return part.length;
    },
    createReadStream(path: Path) {
      const stream = new Stdin();
      later(() => {
        if (!isInput(path) && !files.has(keyOf(path))) return stream.fail(missing(path));
        stream.deliver(textOf(path));
        later(() => stream.hasEnded || stream.deliver(""));
      });
      return stream;
    },
    createWriteStream(path: Path, options?: Flag) {
      const file = open(path, flagsIn(options) ?? "w");
      const stream = Object.assign(new EventEmitter(), {
        write(...given: unknown[]) {
          const [data, done] = [given[0], given.at(-1)];
          if (data !== undefined && typeof data !== "function") put(file, data);
          if (typeof done === "function") later(() => done());
          return true;
        },
        end(...given: unknown[]) {
          stream.write(...given);
          for (const name of ["finish", "close"]) later(() => stream.emit(name));
        },
        close: (done?: unknown): void => stream.end(done),
      });
      return stream;
    },
  };
}
