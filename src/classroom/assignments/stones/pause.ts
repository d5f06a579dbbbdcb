import { isPause } from "../../marking/conversation.ts";
import type { Run } from "../../marking/runner.ts";
import { CLOSING } from "./transcript.ts";

// Many programs wait for Enter after the closing line, to keep their window open.

/** The pause is looked for in this many last characters. */
const LONGEST_END = 400;
/** What Python and Java say on reading past the end of input that was given all at once. */
const NO_INPUT_LEFT = /\bEOFError\b|\bNoSuchElementException\b/;

/** What follows the closing line, if that is nothing but blank lines and one line that asks for a key. */
function pauseIn(output: string): string | undefined {
  const lines = output.slice(-LONGEST_END).split(/(?<=\n)/);
  const closing = lines.findLastIndex((line) => CLOSING.test(line) && !isPause(line));
  if (closing < 0) return undefined;
  const rest = lines.slice(closing + 1).join("");
  const words = rest.trim();
  return words === "" || (isPause(words) && !words.includes("\n")) ? rest : undefined;
}

export const mayPauseAfter = (output: string) => pauseIn(output) !== undefined;

export interface FinalPause {
  /** What it printed for the pause, which may be nothing. */
  readonly text: string;
  /** It failed only for want of the Enter. */
  readonly isUnanswered: boolean;
}

/** `lines` is the length of the game's own input. */
export function finalPause(
  { output, errorOutput, input, ending }: Run,
  lines: number,
): FinalPause | undefined {
  const text = pauseIn(output);
  const wasAnswered = input.length > lines;
  if (text === undefined || (text.trim() === "" && !wasAnswered)) return undefined;
  return { text, isUnanswered: !wasAnswered && ending.kind === "exited" && NO_INPUT_LEFT.test(errorOutput) };
}
