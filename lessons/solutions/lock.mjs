import * as lock from "./lock.mjs";

const stones = lock.stones();
for (const a of stones) {
  for (const b of stones) {
    for (const c of stones) {
      if (new Set([a, b, c]).size === 3 && a * b - c === lock.combination()) lock.carry([a, b, c]);
    }
  }
}
