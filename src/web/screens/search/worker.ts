import { DEFAULT_SOLVE_SECONDS } from "../../../core/limits.ts";
import { stagesOf } from "../../../routing/search/stages.ts";
import type { Walk, WalkProblem } from "../../../routing/walk.ts";
import { answerRequests } from "../../platform/worker.ts";

const REPORT_EVERY_MS = 200;

// Each answer holds the stages since the one before it.
answerRequests<WalkProblem, Walk[]>((problem, report) => {
  const began = performance.now();
  const unreported: Walk[] = [];
  let nextReport = began + REPORT_EVERY_MS;
  let hasRoute = false;
  for (const stage of stagesOf(problem)) {
    if (stage) unreported.push(stage);
    hasRoute ||= stage !== undefined;
    const now = performance.now();
    if (hasRoute && now > began + DEFAULT_SOLVE_SECONDS * 1000) break;
    if (now < nextReport || unreported.length === 0) continue;
    report(unreported.splice(0));
    nextReport = now + REPORT_EVERY_MS;
  }
  return unreported;
});
