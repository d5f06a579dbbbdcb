import { startMatch } from "../../classroom/bots/match.ts";
import { faultOf } from "../../classroom/bots/program.ts";
import type { Problem } from "../../core/problem.ts";
import { quote } from "../../core/text.ts";
import type { Job, Reply } from "./job.ts";

/** Plays what a bot printed once more, because nothing that the worker says of the game can be trusted. */
export function replayBot({ level, maxMoves }: NonNullable<Job["bot"]>, { pieces, ending }: Reply) {
  const moveSteps: number[] = [];
  const bumpSteps: number[] = [];
  const bumps: number[] = [];
  let line = "";
  /** The step that printed each move of the line. */
  let steps: number[] = [];
  let fault: Problem | undefined;
  const match = startMatch(level, maxMoves, (index, isMade) => {
    (isMade ? moveSteps : bumpSteps).push(steps[index]);
    if (!isMade) bumps.push(match.step());
  });
  const answer = () => {
    if (!fault && !match.isOver()) fault = match.answer(line);
    [line, steps] = ["", []];
  };

  for (const { stream, text, step } of pieces)
    for (const character of stream === "output" ? text : "") {
      if (character === "\n") answer();
      else line += character;
      if (character.trim()) steps.push(step);
    }
  if (line !== "" && ending?.kind === "exited") answer();
  if (!fault && !match.isOver()) fault = ending ? faultOfEnding(ending) : silence(line);
  return { played: match.saved(), fault, bumps, moveSteps, bumpSteps };
}

function faultOfEnding(ending: NonNullable<Reply["ending"]>): Problem {
  if (ending.kind !== "timed-out") return faultOf(ending);
  return { code: "silent", message: `The bot gave no answer in ${ending.milliseconds / 1000} s.` };
}

function silence(unended: string): Problem {
  const message = unended.trim()
    ? `The bot printed ${quote(unended)}, but did not end the line. Print a newline after the moves.`
    : 'The bot waits for more input, but has not answered. It must answer each "go" with a line.';
  return { code: "silent", message };
}
