import { quote } from "../../core/text.ts";
import { ANY_FLUSH, LANGUAGES, type Language } from "../languages.ts";
import type { Ending } from "../program.ts";

export interface Silence {
  readonly ending: Extract<Ending, { kind: "timed-out" }>;
  /** What it printed in this turn, which has no line end. */
  readonly output: string;
  readonly isFirstTurn: boolean;
  readonly language?: Language;
}

/** Why a bot gave no answer, as far as can be told, and what to do about it. */
export function explainSilence({ ending, output, isFirstTurn, language }: Silence): string {
  const happened = `The bot gave no answer in ${ending.milliseconds / 1000} s.`;
  if (output.trim() !== "" && ending.activity !== "working")
    return `${happened} It printed ${quote(output)}, but no line end after it. End each answer with a new line.`;
  const flush = language ? LANGUAGES[language].flush : ANY_FLUSH;
  const answer = `answer each "go" with a line${flush ? `, and ${flush}` : ""}`;
  const slow = isFirstTurn ? "starts or thinks slowly" : "thinks slowly";
  const loop = `look for a loop that never ends, or raise --timeout if it ${slow}`;
  if (ending.activity === "reading") return `${happened} It was waiting for more input: it must ${answer}.`;
  if (ending.activity === "working") return `${happened} It was still running: ${loop}.`;
  return `${happened} It must ${answer}. If it does, ${loop}.`;
}
