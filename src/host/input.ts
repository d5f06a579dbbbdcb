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

/** Node cannot make a true pipe itself, and starting `mkfifo` costs as much as starting a small program. */
const PIPES_AT_ONCE = 16;

/** Makes true pipes, on Linux. Each is used for one run only. */
export class InputPipes {
  /** Each holds both ends of a pipe with no name. Without that, opening one end would wait for the other. */
  private spare: number[] = [];

  /** Gives `undefined` where none can be made. */
  open(): InputPipe | undefined {
    if (this.spare.length === 0) this.spare = makePipes();
    const both = this.spare.pop();
    if (both === undefined) return undefined;
    const path = `/proc/self/fd/${both}`;
    const [link, readEnd, writeEnd] = [fs.readlinkSync(path), fs.openSync(path, "r"), fs.openSync(path, "w")];
    fs.closeSync(both);
    const writer = new Socket({ fd: writeEnd, readable: false }).on("error", () => {});
    return { readEnd, writer, link };
  }

  close(): void {
    for (const both of this.spare.splice(0)) fs.closeSync(both);
  }
}

function makePipes(): number[] {
  const paths = Array.from({ length: PIPES_AT_ONCE }, newPath);
  spawnSync("mkfifo", ["-m", "600", ...paths]);
  return paths.filter(fs.existsSync).map((path) => {
    const both = fs.openSync(path, "r+");
    fs.unlinkSync(path);
    return both;
  });
}
