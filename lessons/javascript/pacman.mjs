// Pacman: each lesson adds to this program.
import { readFileSync } from "node:fs";
import { ask } from "./ask.mjs";

// A list of rows, each a list of symbols.
function load() {
  const lines = readFileSync("map.txt", "utf8").trim().split(/\r?\n/);
  return lines.map((line) => line.split(""));
}

function show(board) {
  // This prints only the top row.
  console.log(board[0].join(""));
}

let board = load();
show(board);
