// Pacman. This one program grows with each lesson, from the first on.
import { readFileSync } from "node:fs";
import { ask } from "./ask.mjs";

// The map in the file: a list of rows, each a list of symbols.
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
