// The process behind `solveCold`.
import { buffer } from "node:stream/consumers";
import { deserialize, serialize } from "node:v8";
import { solveWithin } from "./routing-timed.ts";

const [problem, limitSeconds] = deserialize(await buffer(process.stdin));
process.stdout.write(serialize(solveWithin(problem, limitSeconds)));
