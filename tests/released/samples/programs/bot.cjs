// Keeps all that it is told in GAME.frames, and gives fixed answers.
const { appendFileSync } = require("node:fs");

const answers = { stones: ["rprrrrd", "LLP", "?"], pacman: ["ul", "RRRR"], hunt: ["R .", "RR l", "RRRR LLLL"] };
let game;
require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
  if (line.startsWith("game ")) game = line.slice(5);
  appendFileSync(`${game}.frames`, `${line}\n`);
  if (line === "go") console.log(answers[game].shift() ?? "?");
});
