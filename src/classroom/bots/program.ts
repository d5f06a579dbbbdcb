import type { Problem } from "../../core/problem.ts";
import { splitLines } from "../../core/text.ts";
import { describeEnding, type Ending, type Program, type Running } from "../program.ts";
import { frameOf, type Match } from "./match.ts";

export interface ProgramOptions {
  readonly timeoutMilliseconds: number;
  /** A line of the bot's standard error, not yet safe to print, and the step at which it was written. */
  onRemark(step: number, line: string): void;
}

const LONGEST_REMARK = 2000;
/** For output that no turn has taken yet, and for standard error within one turn. */
const MAX_OUTPUT_BYTES = 4 * 2 ** 20;

/** Lets one run play the match. Gives the bot's fault, if any; throws only if the program cannot start. */
export async function playProgram(
  match: Match,
  program: Program,
  { timeoutMilliseconds, onRemark }: ProgramOptions,
): Promise<Problem | undefined> {
  let step = 0;
  let partial = "";
  const remark = (text: string) => {
    const lines = splitLines(partial + text).map((line) => line.slice(0, LONGEST_REMARK));
    partial = lines.pop() ?? "";
    for (const line of lines) if (line !== "") onRemark(step, line);
  };
  const running = await program.start({ maxOutputBytes: MAX_OUTPUT_BYTES, plainPipes: true });
  let fault: Problem | undefined;
  try {
    while (!fault && !match.isOver()) {
      remark("\n");
      step = match.step();
      const answer = await ask(running, frameOf(match.state()), timeoutMilliseconds, remark);
      fault = "line" in answer ? match.answer(answer.line) : faultOf(answer.ending);
    }
  } finally {
    remark(`${(await running.close()).errorOutput}\n`);
  }
  return fault;
}

/** Types a frame, and gives the next line or the reason why there will be none. */
export async function ask(
  running: Running,
  frame: string,
  timeoutMilliseconds: number,
  onErrorOutput: (text: string) => void,
): Promise<{ line: string } | { ending: Ending }> {
  running.type(frame.replace(/\n$/, ""));
  const { output, errorOutput, ending } = await running.wait({ until: "line", timeoutMilliseconds });
  onErrorOutput(errorOutput);
  // A program that ends by itself need not end its last line.
  const isLastLine = output !== "" && (ending?.kind === "exited" || ending?.kind === "left-child");
  return ending && !isLastLine ? { ending } : { line: output.replace(/\r?\n?$/, "") };
}

function faultOf(ending: Ending): Problem {
  if (ending.kind === "timed-out") {
    const flush = "flush=True in Python, fflush(stdout) in C, System.out.flush() in Java";
    const message = `The bot gave no answer in ${ending.milliseconds / 1000} s. End the answer with a line end, and flush the output (${flush}).`;
    return { code: "silent", message };
  }
  if (ending.kind === "exited" && ending.code === 0) {
    return {
      code: "ended-early",
      message: "The bot ended before the game did. It should read frames until its input ends.",
    };
  }
  const code = ending.kind === "flooded" || ending.kind === "not-reading" ? "endless-output" : "crashed";
  return { code, message: `The bot ${describeEnding(ending)}.` };
}
