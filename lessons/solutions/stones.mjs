import { ask } from "./ask.mjs";

let combination = Number(ask("Enter combination for the treasure chest (5-10): "));
// lesson 7
while (combination < 5 || combination > 10) {
  console.log("Invalid combination.");
  combination = Number(ask("Enter combination for the treasure chest (5-10): "));
}
// lesson 1
let movesLeft = Number(ask("Enter maximum allowed moves: "));
const name = ask("Enter player name: ");
// lesson 5
const chest = [];
// lesson 6
const WORTH = { "#": 1, "@": 2, "%": 3, $: 4 };

function isOpen() {
  if (chest.length < 4) return false;
  return (WORTH[chest[0]] + WORTH[chest[1]]) * WORTH[chest[2]] === combination;
}

// lesson 2
let position = 0;
let held = "";
const ground = ["", "#", "@", "%", "$", ""];

function show() {
  let line = `${name}${held}(${position})`;
  for (let place = 1; place <= 4; place++) line += ` ${ground[place]}(${place})`;
  let lid = `/${combination}\\`;
  // lesson 6
  if (isOpen()) lid = `\\${combination}/`;
  // lesson 2
  console.log(`${line} Treasure${lid}(5)`);
}

show();
// lesson 3
while (true) {
  // lesson 6
  if (movesLeft === 0 || isOpen()) break;
  movesLeft -= 1;
  // lesson 3
  const move = ask("Move (l/r/p/d): ");
  if (move === "r" && position < 5) position += 1;
  if (move === "l" && position > 0) position -= 1;
  // lesson 4
  if (move === "p" && held === "") {
    held = ground[position];
    ground[position] = "";
  }
  // lesson 5
  if (move === "d" && position === 5 && held !== "") {
    chest.push(held);
    held = "";
  }
  // lesson 8
  if (move === "p" && position === 5 && held === "" && chest.length > 0) held = chest.pop();
  if (move === "d" && position >= 1 && position <= 4 && ground[position] === "") {
    ground[position] = held;
    held = "";
  }
  // lesson 3
  show();
}
// lesson 7
console.log(isOpen() ? "You unlocked the treasure!" : "You lose.");
