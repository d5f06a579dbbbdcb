import type { Solution } from "../../../core/solution.ts";
import type { SavedGame } from "../../../games/catalogue.ts";
import { solvePosition } from "../../../games/solve.ts";
import { answerRequests } from "../../platform/worker.ts";

export interface SolveRequest {
  readonly saved: SavedGame;
  readonly seconds: number;
}

/** A search may improve hundreds of times a second, and the page draws itself again for each report. */
const REPORT_EVERY_MS = 200;

answerRequests<SolveRequest, Solution>(({ saved, seconds }, reply) => {
  const deadline = performance.now() + seconds * 1000;
  let unreported: Solution | undefined;
  let nextReport = 0;
  function report() {
    if (!unreported || performance.now() < nextReport) return;
    reply(unreported);
    [unreported, nextReport] = [undefined, performance.now() + REPORT_EVERY_MS];
  }
  return solvePosition(saved, {
    shouldStop() {
      report();
      return performance.now() > deadline;
    },
    onProgress(best) {
      unreported = best;
      report();
    },
  });
});
