// Talks to a Stones puzzle for you. Keep this file beside your program.

import { readSync, writeSync } from "node:fs";

// The game reads all ordinary output as moves, so console.log goes to standard error.
console.log = console.error;

let frame = "";

/** The values of the stones, from left to right. */
export function stones() {
  return read("stones");
}

/** The number that opens the chest. */
export function combination() {
  return read("combination")[0];
}

/** Carries the stones with these values to the chest, such as [7, 2, 5]. Then the program ends. */
export function carry(order) {
  if (!Array.isArray(order))
    throw new Error(`lock.carry needs a list such as [7, 2, 5], but it got ${JSON.stringify(order)}.`);
  const lying = stones();
  const chest = lying.length + 1;
  let moves = "";
  for (const value of order) {
    const position = lying.indexOf(value) + 1;
    if (position === 0) throw new Error(`No stone worth ${value} is left. Each stone can be used only once.`);
    lying[position - 1] = Number.NaN;
    moves += moves ? "l".repeat(chest - position) : "r".repeat(position);
    moves += `p${"r".repeat(chest - position)}d`;
  }
  writeSync(1, `${moves}\n`);
  process.exit(0);
}

function read(name) {
  const bytes = new Uint8Array(1024);
  while (!frame.endsWith("\ngo\n")) {
    try {
      const count = readSync(0, bytes);
      if (count === 0) break;
      frame += new TextDecoder().decode(bytes.subarray(0, count));
    } catch (error) {
      if (error.code !== "EAGAIN") throw error;
    }
  }
  const line = frame.split("\n").find((each) => each.startsWith(`${name} `));
  if (!line) throw new Error("This program needs a Stones puzzle, but this level is another game.");
  return line.split(" ").slice(1).map(Number);
}
