// The child process of `ClassWorker`. It does one task, answers and ends. It reads students' files and runs none.
import { constants, getPriority, setPriority } from "node:os";
import { compareWork } from "../../classroom/similarity/compare.ts";
import { ProblemError } from "../../core/problem.ts";
import type { Answer, Request } from "./class-worker.ts";
import { sortDownload } from "./sort-download.ts";

async function answerTo({ task, input }: Request): Promise<Answer> {
  try {
    return { output: task === "compare" ? compareWork(input.works, input.given) : await sortDownload(input) };
  } catch (error) {
    if (error instanceof ProblemError) return { problem: error.problem };
    throw error;
  }
}

// Receipts and pages come first.
setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
process.on("disconnect", () => process.exit());
process.once("message", async (request: Request) => process.send?.(await answerTo(request)));
