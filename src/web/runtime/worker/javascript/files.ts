// Node's fs, on a folder that lasts for one run.
import { Buffer } from "buffer/index.js";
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

export function pathOf(path: Path): string {
  return resolve(FOLDER, path instanceof URL ? decodeURIComponent(path.pathname) : String(path));
}

const isInput = (path: Path) => path === 0 || path === "/dev/stdin";

function failure(code: string, meaning: string, path: Path): Error {
  return Object.assign(new Error(`${code}: ${meaning}, open '${path}'`), { code, path });
}

export function fsModule(files: Map<string, string>, { read, write, later }: Console) {
  let unread = Buffer.alloc(0);
  let room = MAX_WRITTEN;
  const missing = (path: Path) => failure("ENOENT", "no such file or directory", path);
  const below = (path: Path) =>
    [...files.keys()]
      .map((file) => relative(pathOf(path), file))
      .filter((rest) => rest && !rest.startsWith(".."));
  const existsSync = (path: Path) => files.has(pathOf(path)) || below(path).length > 0;

  function textOf(path: Path): string {
    if (!isInput(path)) {
      const text = files.get(pathOf(path));
      if (text === undefined) throw missing(path);
      return text;
    }
    let text = unread.toString();
    unread = Buffer.alloc(0);
    for (let line = read(); line !== ""; line = read()) text += line;
    return text;
  }

  function put(path: Path, data: unknown, before = ""): void {
    const text = data instanceof Uint8Array ? Buffer.from(data).toString() : String(data);
    room -= text.length;
    if (path === 1 || path === "/dev/stdout") write("output", text);
    else if (path === 2 || path === "/dev/stderr") write("error", text);
    else if (room < 0) throw failure("ENOSPC", "no space left on device", path);
    else files.set(pathOf(path), before + text);
  }

  const sync = {
    readFile: (path: Path, encoding?: Encoding) =>
      (typeof encoding === "object" ? encoding?.encoding : encoding)
        ? textOf(path)
        : Buffer.from(textOf(path)),
    writeFile: (path: Path, data: unknown) => put(path, data),
    appendFile: (path: Path, data: unknown) => put(path, data, files.get(pathOf(path))),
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
    openSync: (path: Path) => (isInput(path) ? 0 : path),
    closeSync() {},
    writeSync(path: Path, data: string | Uint8Array) {
      put(path, data, files.get(pathOf(path)));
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
      later(() => stream.deliver(textOf(path)));
      later(() => stream.hasEnded || stream.deliver(""));
      return stream;
    },
  };
}
