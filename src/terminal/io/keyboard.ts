import { openSync } from "node:fs";
import { ReadStream } from "node:tty";

let reopened: ReadStream | undefined;

/** The terminal's keys, also when standard input is a pipe. Nothing where there is no terminal. */
export function keyboard(): ReadStream | undefined {
  if (process.stdin.isTTY) return process.stdin;
  try {
    reopened ??= new ReadStream(openSync(process.platform === "win32" ? "CONIN$" : "/dev/tty", "r+"));
  } catch {
    return undefined;
  }
  return reopened.ref();
}

/** A paused stream of our own still waits for a line, which would keep the process alive and swallow that line. */
export function releaseKeyboard(): void {
  reopened?.unref();
}
