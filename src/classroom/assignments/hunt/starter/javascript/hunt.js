// The robot hunt. The tasks are in the task sheet.
const readline = require("node:readline");

const TYPES = ["square", "triangle", "circle"];

const keyboard = readline.createInterface({ input: process.stdin, terminal: false });
const lines = keyboard[Symbol.asyncIterator]();

// Prints the question, and waits for one line. Always call it with await.
async function ask(question) {
  process.stdout.write(question);
  const line = await lines.next();
  if (line.done) throw new Error("There is no more input.");
  return line.value.trim();
}

// Gives the row and the column of each cell that has one of these symbols. Both count from 0.
function find(field, symbols) {
  const cells = [];
  for (let row = 0; row < field.length; row++) {
    for (let column = 0; column < field[row].length; column++) {
      if (symbols.includes(field[row][column])) cells.push({ row, column });
    }
  }
  return cells;
}

async function main() {
  const level = Number(await ask("Level? "));
  const scores = {};
  for (const type of TYPES) scores[type] = Number(await ask(`Score of a ${type}? `));
  const rows = Number(await ask("Rows? "));
  const field = [];
  while (field.length < rows) field.push((await ask("")).split(""));

  const robots = find(field, "R");
  if (robots.length < 1 || robots.length > 2) {
    console.log("Refused: robots. Place 1 or 2.");
    return;
  }
  // Task 4: check the number of treasures.

  const wishlist = {};
  if (level > 1) {
    for (const type of TYPES) wishlist[type] = Number(await ask(`How many ${type}s? `));
  }
  const minutes = Number(await ask("Minutes? "));
  const seconds = Number(await ask("Seconds? "));

  // Task 1: move the robot, and print a line like this after each step.
  console.log(`Step 1: ${robots[0].row + 1} ${robots[0].column + 1}`);
  // Tasks 1 to 3: print the result, the haul and the total. Then sort the haul.
}

main().then(() => keyboard.close());
