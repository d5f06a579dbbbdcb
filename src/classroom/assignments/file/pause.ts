// Many programs wait for Enter at their end, to keep their window open. A person would press it and see no fault.
import { isPause } from "../../marking/conversation.ts";
import type { Run } from "../../marking/runner.ts";
import { mistakesIn } from "./judge.ts";
import type { Case } from "./read.ts";

const passes = (one: Case, run: Run) => mistakesIn(one, run).length === 0;

/** The run less a last line that asks for a key, if it then passes the case. A pause may also be silent. */
export function passingWithoutPause(one: Case, run: Run): Run | undefined {
  const printed = run.output.trimEnd();
  const start = printed.lastIndexOf("\n") + 1;
  const before = printed.slice(0, start);
  const outputs = isPause(printed.slice(start)) ? [before, `${before.trimEnd()}\n`] : [run.output];
  return outputs.map((output) => ({ ...run, output })).find((shorter) => passes(one, shorter));
}

/** Whether it is worth running the case again with one more Enter. */
export function mayFailByPause(one: Case, run: Run): boolean {
  if (run.ending.kind !== "exited" || passes(one, run)) return false;
  const ending = { kind: "exited", code: one.exitCode ?? 0 } as const;
  return passingWithoutPause(one, { ...run, ending, errorOutput: "" }) !== undefined;
}
