import { stateLine } from "../../../games/stones/text.ts";
import { adviceFor, causeOfNotText, causeOfStop } from "../../marking/causes.ts";
import type { Finding } from "../../marking/scheme.ts";
import type { GameLog } from "./log.ts";
import {
  askedTooEarly,
  followRefusals,
  promptsShareSlip,
  QUESTIONS,
  splitQuestions,
  withAnswers,
} from "./opening.ts";
import type { Check } from "./scheme.ts";
import { agree, partsOf, readState, STATE_FIELDS } from "./transcript.ts";

const PARTS = ["showPlayer", "showGround", "showChest"] as const;
const NAME_WITH_LINE_END =
  "The name was read together with its line end (newline). Remove the line end from the name.";
const unreadName = ({ run }: GameLog) =>
  `The name is not read, most likely because ${adviceFor(run).restOfLine} gets only the rest of the line with the number. Read the rest of that line first, and then the name.`;
const WRONG_ORDER =
  "The questions come in the wrong order: ask for the combination, then the moves, then the name.";

/** Judges the questions and the first state line. False if there is no game to follow after them. */
export function judgeStart(log: GameLog, usualQuestions: readonly string[]): boolean {
  const { play, transcript } = log;
  if (play.refused.length === 0) return judgeFirstState(log, judgeQuestions(log));
  const result = followRefusals(play, log.run, transcript.opening, usualQuestions, log.tidy);
  if ("finding" in result) {
    log.failOffScript(play.about, result.finding);
    return false;
  }
  log.pass(play.about);
  log.openingScreen = result.screen;
  return !log.offScriptBy && judgeFirstState(log, undefined);
}

const firstLine = ({ play }: GameLog) => `${stateLine(play.steps[0].before)}\n`;

/** A mistake at this question that sends the answers to the wrong places. */
function findMixUp(log: GameLog, index: number, screen: string): Finding | undefined {
  const { check, text } = QUESTIONS[index];
  const { transcript, play } = log;
  const early = askedTooEarly(transcript, index);
  if (early) return log.because(WRONG_ORDER, screen, text, early);

  // A name that was not read is missing from the state line, and is taken for the first move.
  const { name } = play.level;
  const [first, second] = transcript.frames.map(({ state }) => state);
  const hasMoved = readState(second ?? "", name).position === play.steps[0].after.player.position;
  if (check !== "askName" || !/^\W*0/.test(first) || hasMoved) return undefined;
  return log.because(unreadName(log), `${screen}${text}${name}\n`, firstLine(log), first);
}

/** The first question that is wrong, if any is. */
function judgeQuestions(log: GameLog): Check | undefined {
  const { play, run, transcript } = log;
  const asked = splitQuestions(transcript.opening);
  const hasGame = transcript.frames[0].state !== "";
  let firstWrong: Check | undefined;
  for (const [index, { check, what, text }] of QUESTIONS.entries()) {
    const screen = withAnswers(asked.slice(0, index), play.input);
    const mixUp = findMixUp(log, index, screen);
    if (mixUp) {
      log.failOffScript(check, mixUp);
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
    if (isLast && !hasGame) log.failOffScript(check, finding);
    else log.fail(check, finding);
  }
  log.openingScreen = withAnswers(asked, play.input);
  return firstWrong;
}

function judgeFirstState(log: GameLog, wrongQuestion: Check | undefined): boolean {
  const { name, combination } = log.play.level;
  const { frames } = log.transcript;
  const expected = firstLine(log);
  const actual = frames[0].state;
  const [right, shown] = [readState(expected, name), readState(actual, name)];
  const isOmitted = actual === "" && frames.some(({ state }) => state !== "");
  const isSound =
    isOmitted || (actual.includes(name) && STATE_FIELDS.every((field) => agree(right, shown, field)));
  if (wrongQuestion && !isOmitted && !(isSound && actual.includes(String(combination)))) {
    // The answers may have gone to the wrong questions.
    log.offScriptBy ??= wrongQuestion;
    return false;
  }

  const finding = actual.includes(`${name}\n`)
    ? log.because(NAME_WITH_LINE_END, log.openingScreen, expected, actual)
    : log.wording("the first state line", log.openingScreen, expected, actual);
  const [rightParts, shownParts] = [partsOf(expected), partsOf(actual)];
  const wrong = PARTS.filter((_, index) => !log.same(rightParts[index], shownParts[index]));
  for (const check of PARTS) {
    if (wrong.includes(check)) log.fail(check, finding);
    else log.pass(check);
  }
  if (!isOmitted) log.hasNewQuirk(expected, actual);
  if (!isSound) log.offScriptBy ??= wrong[0];
  return true;
}
