// The game of Stones. The tasks are in the task sheet.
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

async function main() {
  const combination = Number(await ask("Enter combination for the treasure chest (5-10): "));
  // Task 1: ask the other two questions.
  // Task 2: print the state line.
  // Tasks 3 to 8: ask for a move, make it, and print the state line. Repeat until the game is over.
}

main().then(() => keyboard.close());
