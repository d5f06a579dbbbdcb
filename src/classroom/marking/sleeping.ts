import type { Program } from "../program.ts";
import { sourcesOf } from "./computer-faults.ts";
import type { Remarks } from "./remarks.ts";
import type { Verdicts } from "./scheme.ts";

const SLEEP = /\b(u?sleep(_for)?|setTimeout) *\(/;

/** From outside, a long sleep after "Goodbye" is just like a loop that never ends. */
export async function flagIfSleeping(program: Program, verdicts: Verdicts<string>, remarks: Remarks) {
  const hasTimedOut = Object.values(verdicts).some(
    (verdict) => verdict?.status === "failed" && verdict.finding.run.ending.kind === "timed-out",
  );
  if (!hasTimedOut) return;
  const path = (await sourcesOf(program)).find(({ text }) => SLEEP.test(text))?.path;
  if (path) remarks.flag(`It timed out, perhaps only because ${path} calls sleep. Try a longer --timeout.`);
}
