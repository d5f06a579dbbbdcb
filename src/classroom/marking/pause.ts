// Many programs wait for Enter at their end, to keep their window open. A person would press it and see no fault.
import type { Run } from "./conversation.ts";

const PAUSE =
  /(?<!(and|then) )\b(press|hit|push)\W+(the )?(enter|return|any|a key)\b|\b(enter|return)\W* to (cont|beg|sta)/i;

export const PAUSE_NOTE =
  "The program waits for Enter at its end. The assignment does not ask for this pause, but you lose no marks for it.";

export const isPause = (prompt: string) => PAUSE.test(prompt);

/** The run less a last line that asks for a key, if it is then complete. A pause may also be silent. */
export function withoutPause(run: Run, isComplete: (run: Run) => boolean): Run | undefined {
  const printed = run.output.trimEnd();
  const start = printed.lastIndexOf("\n") + 1;
  const before = printed.slice(0, start);
  const outputs = isPause(printed.slice(start)) ? [`${before.trimEnd()}\n`, before] : [run.output];
  return outputs.map((output) => ({ ...run, output })).find(isComplete);
}

/** Whether all that is wrong with a run may be that nobody pressed Enter. It may have crashed or hung for want of it. */
export function mayBePaused(run: Run, isComplete: (run: Run) => boolean): boolean {
  const code = run.ending.kind === "exited" ? run.ending.code : 0;
  return [...new Set([0, code])].some((code) =>
    withoutPause({ ...run, ending: { kind: "exited", code }, errorOutput: "" }, isComplete),
  );
}
