import { isSource } from "../languages.ts";
import type { Program } from "../program.ts";
import type { Remarks } from "./remarks.ts";
import type { Verdicts } from "./scheme.ts";

const SLEEP = /\b(u?sleep(_for)?|setTimeout) *\(/;
const MOST_FILES_READ = 100;

/** From outside, a long sleep after "Goodbye" is just like a loop that never ends. */
export async function flagIfSleeping(program: Program, verdicts: Verdicts<string>, remarks: Remarks) {
  const hasTimedOut = Object.values(verdicts).some(
    (verdict) => verdict?.status === "failed" && verdict.finding.run.ending.kind === "timed-out",
  );
  // The files in a folder where a command happens to be typed need not be the program's.
  if (!hasTimedOut || program.folder === undefined) return;
  // What is too large to read must not cost the marks.
  const paths = await program.listFiles().catch(() => []);
  for (const path of paths.filter(isSource).slice(0, MOST_FILES_READ)) {
    if (!SLEEP.test((await program.readFile(path).catch(() => undefined)) ?? "")) continue;
    remarks.flag(`It timed out, but may only have been asleep in ${path}: try a longer --timeout.`);
    return;
  }
}
