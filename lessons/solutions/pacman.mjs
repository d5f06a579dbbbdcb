import { readFileSync } from "node:fs";
import { ask } from "./ask.mjs";

function load() {
  const lines = readFileSync("map.txt", "utf8").trim().split(/\r?\n/);
  return lines.map((line) => line.split(""));
}

function show(board) {
  for (const row of board) console.log(row.join(""));
}

let board = load();
show(board);

// lesson 2
function cellsWith(symbol) {
  return board.flatMap((cells, row) =>
    cells.flatMap((one, column) => (one === symbol ? [[row, column]] : [])),
  );
}

for (const symbol of "@$") {
  for (const [row, column] of cellsWith(symbol)) console.log(`${symbol} at row ${row}, column ${column}`);
}

// lesson 4
const STEPS = { U: [-1, 0], D: [1, 0], L: [0, -1], R: [0, 1] };
let under = " ";
// lesson 3
while (true) {
  let moves = ["Move Up (U)", "Move Down (D)", "Move Left (L)", "Move Right (R)"];
  // lesson 8
  if (cellsWith("$").length === 0) {
    console.log("You have won!");
    moves = [];
  }
  // lesson 3
  console.log(["Start new game (S)", "Print Map (P)", ...moves, "End game (E)"].join("\n"));
  const choice = ask("Choose: ").toUpperCase();
  if (choice === "E") break;
  if (choice === "P") show(board);
  // lesson 7
  if (choice === "S") {
    board = load();
    under = " ";
    show(board);
  }
  // lesson 4
  if (choice in STEPS && moves.length > 0) {
    const [[row, column]] = cellsWith("@");
    const [down, right] = STEPS[choice];
    // lesson 5
    if (board[row + down][column + right] === "*") continue;
    // lesson 4
    board[row][column] = under;
    // lesson 6
    under = "$#".includes(board[row + down][column + right]) ? "#" : " ";
    // lesson 4
    board[row + down][column + right] = "@";
    show(board);
  }
  // lesson 3
}
