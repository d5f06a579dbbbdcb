import { parentPort, workerData } from "node:worker_threads";
import { solvePosition } from "../../games/solve.ts";
import type { SolverMessage, SolverTask } from "./solver.ts";

const { saved, stop }: SolverTask = workerData;
const send = (message: SolverMessage) => parentPort?.postMessage(message);

const solution = solvePosition(saved, {
  shouldStop: () => Atomics.load(stop, 0) !== 0,
  onProgress: (best) => send({ best }),
});
send({ solution });
