// Pacman. The tasks are in the task sheet.
const fs = require("node:fs");
const readline = require("node:readline");

const keyboard = readline.createInterface({ input: process.stdin, terminal: false });
const lines = keyboard[Symbol.asyncIterator]();

// Prints the question, and waits for one line. Always call it with await.
async function ask(question) {
  process.stdout.write(question);
  const line = await lines.next();
  if (line.done) process.exit();
  return line.value;
}

// Gives the map as a list of rows. Each row is a list of characters.
function loadMap(fileName) {
  const rows = fs.readFileSync(fileName, "utf8").trimEnd().split(/\r?\n/);
  return rows.map((row) => row.split(""));
}

function printMap(map) {
  for (const row of map) console.log(row.join(""));
}

async function main() {
  const map = loadMap(process.argv[2] ?? "map1.txt");
  printMap(map);
  // Task 2: print where Pacman and the ghosts are.
  while (true) {
    // Task 3: add the other lines of the menu.
    console.log("Move Up (U)");
    console.log("End game (E)");
    const choice = (await ask("Choose: ")).trim().toUpperCase();
    if (choice === "E") return;
    // Task 1, and tasks 4 to 8: do what the other keys ask.
    console.log(`${choice} does not work yet.`);
  }
}

main().then(() => keyboard.close());
