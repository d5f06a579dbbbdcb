import { type Solution, solvePosition } from "../../../games/solve.ts";
import type { SolveReply, SolveRequest } from "./messages.ts";

/** A search may improve hundreds of times a second, and the page draws itself again for each report. */
const REPORT_EVERY_MS = 200;

const reply = (message: SolveReply) => postMessage(message);

addEventListener("message", ({ data: { saved, seconds } }: MessageEvent<SolveRequest>) => {
  const deadline = performance.now() + seconds * 1000;
  let unreported: Solution | undefined;
  let nextReport = 0;
  function report() {
    if (!unreported || performance.now() < nextReport) return;
    reply({ solution: unreported, isFinal: false });
    [unreported, nextReport] = [undefined, performance.now() + REPORT_EVERY_MS];
  }
  const solution = solvePosition(saved, {
    shouldStop() {
      report();
      return performance.now() > deadline;
    },
    onProgress(best) {
      unreported = best;
      report();
    },
  });
  reply({ solution, isFinal: true });
});
