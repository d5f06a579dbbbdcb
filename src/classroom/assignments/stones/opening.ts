import { DIALOGUE } from "../../../games/stones/ui.ts";
import { causeOfDifference, causeOfStop } from "../../marking/causes.ts";
import type { Run } from "../../marking/runner.ts";
import type { Finding } from "../../marking/scheme.ts";
import type { Play } from "./scripts.ts";
import type { Transcript } from "./transcript.ts";

export const QUESTIONS = [
  { check: "askCombination", what: "the first question", text: DIALOGUE.askCombination, topic: /combin/i },
  { check: "askMoves", what: "the second question", text: DIALOGUE.askMaxMoves, topic: /max|moves/i },
  { check: "askName", what: "the third question", text: DIALOGUE.askName, topic: /name/i },
] as const;

/** The three questions, in the program's own words. */
export function splitQuestions(opening: string): string[] {
  const text = opening.slice(0, 3000);
  // A sign before each question, such as ">> ", would otherwise be taken for the end of the one before.
  const lead = /^[^\p{L}\n]*[:?>][^\p{L}\n]*/u.exec(text)?.[0];
  const led = lead ? text.split(lead).slice(1) : [];
  if (led.length === QUESTIONS.length) return led.map((question) => lead + question);
  const pieces = text.split(/(?<=[:?>]\s{0,9})(?=\S)|(?<=[^\n])(?=Enter )/);
  if (pieces.length === QUESTIONS.length) return pieces;
  const questions = QUESTIONS.map(() => "");
  let current = 0;
  for (const piece of pieces) {
    const about = QUESTIONS.findIndex(({ topic }) => topic.test(piece));
    current = Math.max(current, about);
    questions[current] += piece;
  }
  return questions;
}

/** The later question that stands in the place of this one, if one does. */
export function askedTooEarly({ opening, frames }: Transcript, index: number): string | undefined {
  const texts = QUESTIONS.map(({ text }) => text);
  // A game that is played without this question has only left its words out.
  if (frames.length > 2 && !opening.includes(texts[index])) return undefined;
  return texts.slice(index + 1).find((later) => opening.startsWith(texts.slice(0, index).join("") + later));
}

/** Whether the three questions and the move prompt all end in the same wrong way, as they do with `println`. */
export function promptsShareSlip({ opening, frames }: Transcript): boolean {
  const prompt = frames.at(1)?.prompt ?? "";
  const words = DIALOGUE.askMove.replace(/: $/, "");
  const ending = prompt.slice(words.length);
  if (prompt === DIALOGUE.askMove || !prompt.startsWith(words)) return false;
  return splitQuestions(opening).every((question) => /[\s:?>]*$/.exec(question.slice(-20))?.[0] === ending);
}

export function withAnswers(questions: readonly string[], answers: readonly string[]): string {
  return questions.map((question, index) => `${question}${answers[index]}\n`).join("");
}

/**
 * Follows the dialogue after invalid combinations. The questions may be worded as in a game without any,
 * since a slip in them is charged there.
 */
export function followRefusals(
  { refused, level }: Play,
  run: Run,
  opening: string,
  [first, ...others]: readonly string[],
  tidy: (text: string) => string,
): { screen: string } | { finding: Finding } {
  const complaint = `${DIALOGUE.invalidCombination}\n`;
  let rest = opening;
  let screen = "";
  const take = (...wordings: string[]) => {
    const wording = wordings.map(tidy).find((text) => tidy(rest).startsWith(text));
    if (wording === undefined) return false;
    let length = wording.length;
    while (tidy(rest.slice(0, length)) !== wording) length++;
    screen += rest.slice(0, length);
    rest = rest.slice(length);
    return true;
  };
  const differs = (what: string, expected: string, cause?: string) => {
    const actual = /^\n*[^\n]*?(\n|[:?>] ?\n?|(?=Enter )(?!^)|$)/.exec(rest.slice(0, 300))?.[0] ?? "";
    const why = cause ?? causeOfDifference(what, expected, actual, run);
    return { finding: { run, screen, cause: why, difference: { kind: "text" as const, expected, actual } } };
  };
  const movedOn = () => QUESTIONS[1].topic.test(rest.split(/[:?\n]/, 1)[0]);

  if (!take(first)) return differs(QUESTIONS[0].what, first);
  for (const [index, number] of refused.entries()) {
    screen += `${number}\n`;
    const again =
      index > 0 ? ": ask in a loop, until the answer is valid" : ", though only 5 to 10 are valid";
    if (movedOn()) return differs("", complaint, `The program accepts the combination ${number}${again}.`);
    const silent = rest.startsWith(DIALOGUE.askCombination)
      ? "The program asks again, but it does not print the error message first."
      : undefined;
    if (!take(complaint)) return differs("the error message", complaint, silent);
    const stop = rest === "" ? (causeOfStop(run) ?? "The program ends instead of asking again.") : undefined;
    if (movedOn())
      return differs("", first, "After the error message, the program goes on instead of asking again.");
    if (!take(first, first.replace(/^[\s\S]*\n(?=.)/, ""), DIALOGUE.askCombination)) {
      return differs("the repeated question", first, stop);
    }
  }
  screen += `${level.combination}\n`;
  if (tidy(rest) === tidy(others.join(""))) {
    return { screen: screen + withAnswers(others, [String(level.maxMoves), level.name]) };
  }
  const refusal = `The program refuses the combination ${level.combination}, though 5 and 10 are valid too.`;
  return differs(QUESTIONS[1].what, others[0], /^\s*invalid/i.test(rest) ? refusal : undefined);
}
