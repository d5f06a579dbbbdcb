import { stateLine } from "../../../games/stones/text.ts";
import { causeOfNotText, causeOfStop } from "../causes.ts";
import type { Log } from "./log.ts";
import {
  askedTooEarly,
  followRefusals,
  promptsShareSlip,
  QUESTIONS,
  splitQuestions,
  withAnswers,
} from "./opening.ts";
import type { Check } from "./scheme.ts";
import { agree, FIELDS, partsOf, readState } from "./state-line.ts";

const PARTS = ["showPlayer", "showGround", "showChest"] as const;
const EMPTY_NAME =
  "The name is not read, most likely because a line read after nextInt() or scanf() is only the rest of the number's line: read that rest first.";
const WRONG_ORDER =
  "The questions come in the wrong order: ask for the combination, then the moves, then the name.";

/** Judges the questions and the first state line. False if there is no game to follow after them. */
export function judgeStart(log: Log, usualQuestions: readonly string[]): boolean {
  const { play, transcript } = log;
  if (play.refused.length === 0) return judgeFirstState(log, judgeQuestions(log));
  const result = followRefusals(play, log.run, transcript.opening, usualQuestions, log.tidy);
  if ("finding" in result) {
    log.derail(play.about, result.finding);
    return false;
  }
  log.pass(play.about);
  log.openingScreen = result.screen;
  return judgeFirstState(log, undefined);
}

/** The first question that is wrong, if any is. */
function judgeQuestions(log: Log): Check | undefined {
  const { play, run, transcript } = log;
  const asked = splitQuestions(transcript.opening);
  const hasGame = transcript.frames[0].state !== "";
  let firstWrong: Check | undefined;
  for (const [index, { check, what, text }] of QUESTIONS.entries()) {
    const screen = withAnswers(asked.slice(0, index), play.input);
    const early = firstWrong ? undefined : askedTooEarly(transcript, index);
    if (early) {
      log.derail(check, log.because(WRONG_ORDER, screen, text, early));
      return check;
    }
    if (log.same(text, asked[index])) {
      log.pass(check);
      continue;
    }
    firstWrong ??= check;
    const isLast = asked.slice(index + 1).every((question) => question === "");
    const stop = isLast && run.ending.kind !== "exited" ? causeOfStop(run) : undefined;
    const cause = stop ?? causeOfNotText(asked[index]);
    const finding = cause
      ? log.because(cause, screen, text, asked[index])
      : log.wording(promptsShareSlip(transcript) ? "every prompt" : what, screen, text, asked[index]);
    if (isLast && !hasGame) log.derail(check, finding);
    else log.slip(check, finding);
  }
  log.openingScreen = withAnswers(asked, play.input);
  return firstWrong;
}

function judgeFirstState(log: Log, wrongQuestion: Check | undefined): boolean {
  const { name, combination } = log.play.level;
  const { frames } = log.transcript;
  const expected = `${stateLine(log.play.steps[0].before)}\n`;
  const actual = frames[0].state;
  const [right, shown] = [readState(expected, name), readState(actual, name)];
  const isOmitted = actual === "" && frames.some(({ state }) => state !== "");
  const isSound = isOmitted || (actual.includes(name) && FIELDS.every((field) => agree(right, shown, field)));
  if (wrongQuestion && !isOmitted && !(isSound && actual.includes(String(combination)))) {
    // The answers may have gone to the wrong questions.
    log.derailedBy ??= wrongQuestion;
    return false;
  }

  // A name that was not read is taken for the first move.
  if (/^\W*0/.test(actual) && readState(frames.at(1)?.state ?? "", name).position !== 1) {
    log.derail("askName", log.because(EMPTY_NAME, log.openingScreen, expected, actual));
  }
  const finding = log.wording("the first state line", log.openingScreen, expected, actual);
  const [rightParts, shownParts] = [partsOf(expected), partsOf(actual)];
  const wrong = PARTS.filter((_, index) => !log.same(rightParts[index], shownParts[index]));
  for (const check of PARTS) {
    if (wrong.includes(check)) log.slip(check, finding);
    else log.pass(check);
  }
  if (!isOmitted) log.hasNewQuirk(expected, actual);
  if (!isSound) log.derailedBy ??= wrong[0];
  return true;
}
