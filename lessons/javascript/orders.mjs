import * as lock from "./lock.mjs";

const stones = lock.stones();

// This is only a guess: the first three stones.
const a = stones[0];
const b = stones[1];
const c = stones[2];
console.log("This order makes", a * b - c);
lock.carry([a, b, c]);
