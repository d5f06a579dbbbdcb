import { ask } from "./ask.mjs";

const haul = [];
for (const part of ask("Haul: ").split(",")) {
  const [kind, score] = part.trim().split(" ");
  haul.push({ kind, score: Number(score) });
}

// Print the treasures in the right order.
for (const treasure of haul) {
  console.log(treasure.kind, treasure.score);
}
