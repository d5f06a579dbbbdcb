// Asks questions for you. Keep this file beside your program.

import { readSync, writeSync } from "node:fs";

/** Shows the question, waits until a line is typed, and gives that line as text. */
export function ask(question = "") {
  writeSync(1, String(question));
  const line = [];
  for (let byte = readByte(); byte !== 10; byte = readByte()) {
    if (byte === undefined && line.length > 0) break;
    if (byte === undefined) {
      console.error("The input has ended.");
      process.exit(2);
    }
    if (byte !== 13) line.push(byte);
  }
  return new TextDecoder().decode(Uint8Array.from(line));
}

function readByte() {
  const bytes = new Uint8Array(1);
  for (;;) {
    try {
      return readSync(0, bytes) === 1 ? bytes[0] : undefined;
    } catch (error) {
      // Windows reports the end of the input as an error, and some terminals that nothing is typed yet.
      if (error.code === "EOF") return undefined;
      if (error.code !== "EAGAIN") throw error;
    }
  }
}
