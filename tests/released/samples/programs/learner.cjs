// Asks the three questions of Stones and stops, so a report has passed, failed and blocked checks.
const { readSync, writeSync } = require("node:fs");

function ask(prompt) {
  writeSync(1, prompt);
  let line = "";
  for (const byte = Buffer.alloc(1); readSync(0, byte) && byte[0] !== 10; ) line += byte;
  return line;
}

ask("Enter combination for the treasure chest (5-10): ");
ask("Enter maximum allowed moves: ");
console.log(`${ask("Enter player name: ")} is here.`);
