import { solvePosition } from "../../games/solve.ts";
import type { SolveReply, SolveRequest } from "./messages.ts";

const reply = (message: SolveReply) => postMessage(message);

addEventListener("message", ({ data: { saved, seconds } }: MessageEvent<SolveRequest>) => {
  const deadline = performance.now() + seconds * 1000;
  const solution = solvePosition(saved, {
    shouldStop: () => performance.now() > deadline,
    onProgress: (best) => reply({ solution: best, isFinal: false }),
  });
  reply({ solution, isFinal: true });
});
