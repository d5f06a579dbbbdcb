import { ok, type Problem, type Result } from "../../core/problem.ts";
import { splitLines } from "../../core/text.ts";
import { startConversation } from "../runner/conversation.ts";
import { describeEnding, type Ending, endedCleanly } from "../runner/ending.ts";
import type { Program } from "../runner/launch.ts";
import { frameOf, type Match } from "./match.ts";

export interface ProgramOptions {
  readonly timeoutMilliseconds: number;
  /** A line of the bot's standard error, not yet safe to print, and the step at which it was written. */
  onRemark(step: number, line: string): void;
}

const LONGEST_REMARK = 2000;

/** Lets one process play the match. Gives the bot's fault, if any; fails only if the program cannot start. */
export async function playProgram(
  match: Match,
  program: Program,
  { timeoutMilliseconds, onRemark }: ProgramOptions,
): Promise<Result<Problem | undefined>> {
  let step = 0;
  let partial = "";
  const started = await startConversation(program, {
    timeoutMilliseconds,
    onErrorOutput(text) {
      const lines = splitLines(partial + text).map((line) => line.slice(0, LONGEST_REMARK));
      partial = lines.pop() ?? "";
      for (const line of lines) if (line !== "") onRemark(step, line);
    },
  });
  if (!started.ok) return started;

  const endRemark = () => {
    if (partial !== "") onRemark(step, partial);
    partial = "";
  };
  let fault: Problem | undefined;
  try {
    while (!fault && !match.isOver()) {
      endRemark();
      step = match.step();
      const { line, ending } = await started.value.ask(frameOf(match.state()));
      fault = ending ? faultOf(ending) : match.answer(line);
    }
  } finally {
    await started.value.close();
    endRemark();
  }
  return ok(fault);
}

function faultOf(ending: Ending): Problem {
  if (ending.kind === "timed-out") {
    const flush = "flush=True in Python, fflush(stdout) in C, System.out.flush() in Java";
    const message = `The bot gave no answer in ${ending.milliseconds / 1000} s. End the answer with a line end, and flush the output (${flush}).`;
    return { code: "silent", message };
  }
  if (endedCleanly(ending)) {
    return {
      code: "ended-early",
      message: "The bot ended before the game did. It should read frames until its input ends.",
    };
  }
  const code = ending.kind === "flooded" || ending.kind === "not-reading" ? "endless-output" : "crashed";
  return { code, message: `The bot ${describeEnding(ending)}.` };
}
