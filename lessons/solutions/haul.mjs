import { ask } from "./ask.mjs";

const parts = ask("Haul: ").split(", ");
const haul = parts.map((part) => part.split(" "));
while (haul.length > 0) {
  let best = haul[0];
  for (const treasure of haul) if (Number(treasure[1]) > Number(best[1])) best = treasure;
  console.log(...best);
  haul.splice(haul.indexOf(best), 1);
}
