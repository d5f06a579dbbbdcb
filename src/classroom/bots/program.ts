import type { Problem } from "../../core/problem.ts";
import { splitLines } from "../../core/text.ts";
import { describeEnding, type Ending, type Program, type Running } from "../program.ts";
import { frameOf, type Match } from "./match.ts";
import { explainSilence } from "./silence.ts";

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
  const running = await program.start({
    maxOutputBytes: MAX_OUTPUT_BYTES,
    plainPipes: true,
    onErrorOutput: remark,
  });
  let fault: Problem | undefined;
  try {
    for (let turn = 0; !fault && !match.isOver(); turn++) {
      remark("\n");
      step = match.step();
      const answer = await ask(running, frameOf(match.state()), timeoutMilliseconds);
      if ("line" in answer) fault = match.answer(answer.line);
      else if (answer.ending.kind !== "timed-out") fault = faultOf(answer.ending);
      else {
        const { ending, output } = answer;
        const { language } = program;
        const message = explainSilence({ ending, output, isFirstTurn: turn === 0, language });
        fault = { code: "silent", message };
      }
    }
  } finally {
    await running.close();
    remark("\n");
  }
  return fault;
}

/** Types a frame, and gives the next line or the reason why there will be none. */
export async function ask(
  running: Running,
  frame: string,
  timeoutMilliseconds: number,
): Promise<{ line: string } | { ending: Ending; output: string }> {
  running.type(frame.replace(/\n$/, ""));
  const { output, ending } = await running.wait({ until: "line", timeoutMilliseconds });
  // A program that ends by itself need not end its last line.
  const isLastLine = output !== "" && (ending?.kind === "exited" || ending?.kind === "left-child");
  return ending && !isLastLine ? { ending, output } : { line: output.replace(/\r?\n?$/, "") };
}

export function faultOf(ending: Ending): Problem {
  if (ending.kind === "exited" && ending.code === 0) {
    return {
      code: "ended-early",
      message: "The bot ended before the game did. It should read frames until its input ends.",
    };
  }
  const code = ending.kind === "flooded" || ending.kind === "not-reading" ? "endless-output" : "crashed";
  return { code, message: `The bot ${describeEnding(ending)}.` };
}
