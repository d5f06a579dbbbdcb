import { spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { Socket } from "node:net";
import { join } from "node:path";
import { temporaryFolder } from "./temporary-folder.ts";

// Node's own pipes are sockets, on which the common `open("/dev/stdin")` fails. These two inputs allow it.

const newPath = () => join(temporaryFolder(), `trove-input-${randomUUID()}`);

/** A file with no name, which holds all of a run's input. */
export function openInputFile(text: string): number {
  const path = newPath();
  fs.writeFileSync(path, text, { flag: "wx", mode: 0o600 });
  try {
    fs.utimesSync(path, 0, new Date());
    return fs.openSync(path, "r");
  } finally {
    fs.unlinkSync(path);
  }
}

/** Whether any of it was read. Reading through /dev/stdin leaves our place as it was, but not the access time. */
export function closeInputFile(file: number): boolean {
  const { atimeMs, size } = fs.fstatSync(file);
  const wasRead = atimeMs > 0 || fs.readSync(file, Buffer.alloc(size + 1), 0, size + 1, null) < size;
  fs.closeSync(file);
  return wasRead;
}

export interface InputPipe {
  /** For the program. Close it once that has started. */
  readonly readEnd: number;
  readonly writer: Socket;
  /** What /proc calls a descriptor of it. */
  readonly link: string;
}

/** A true pipe, on Linux, or `undefined` where none can be made. */
export function openInputPipe(): InputPipe | undefined {
  const path = newPath();
  if (spawnSync("mkfifo", ["-m", "600", path]).status !== 0) return undefined;
  // Opening one end blocks until the other is open, unless something holds both.
  const both = fs.openSync(path, "r+");
  const [readEnd, writeEnd] = [fs.openSync(path, "r"), fs.openSync(path, "w")];
  fs.closeSync(both);
  fs.unlinkSync(path);
  const writer = new Socket({ fd: writeEnd, readable: false }).on("error", () => {});
  return { readEnd, writer, link: fs.readlinkSync(`/proc/self/fd/${readEnd}`) };
}
