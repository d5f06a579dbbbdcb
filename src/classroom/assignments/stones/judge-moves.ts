import { CHEST_POSITION, GROUND_POSITIONS, START_POSITION } from "../../../games/stones/level.ts";
import type { StonesState } from "../../../games/stones/rules.ts";
import { stateLine } from "../../../games/stones/text.ts";
import { DIALOGUE } from "../../../games/stones/ui.ts";
import { adviceFor, causeOfStop } from "../../marking/causes.ts";
import { closingCheck, judgeEarlyEnd, judgeEnd } from "./judge-end.ts";
import type { GameLog } from "./log.ts";
import { promptsShareSlip } from "./opening.ts";
import { type Check, UNUSUAL } from "./scheme.ts";
import { changesNothing, type Step } from "./scripts.ts";
import { agree, CLOSING, readState, type ShownState, STATE_FIELDS, type StateField } from "./transcript.ts";

const lineOf = (state: StonesState) => `${stateLine(state)}\n`;

/** Follows a game move by move. Frame 0 is the start, so the frame of a move has that move's number. */
export function judgeMoves(log: GameLog): void {
  const { steps, level, about } = log.play;
  const { frames, closing } = log.transcript;
  let shown = readState(frames[0].state || lineOf(steps[0].before), level.name);
  for (const [index, step] of steps.entries()) {
    const number = index + 1;
    const frame = frames.at(number);
    const isLastFrame = number === frames.length - 1;
    const closedHere = isLastFrame && frame?.state === "" && CLOSING.test(closing);
    if (!frame || (closedHere && number < steps.length)) {
      judgeEarlyEnd(log);
      return;
    }
    judgePrompt(log, number);
    if (UNUSUAL.includes(step.check)) log.suspect = about === "drop" ? step.check : about;
    if (frame.state !== "") shown = judgeState(log, number, shown);
    // A move that is not counted need not print a state line. The next one shows whether anything changed.
    else if (changesNothing(step) && !isLastFrame)
      log.pass(step.check, step.check === "pickWithFullHands" ? "pick" : undefined);
    else if (!closedHere) {
      const stop = isLastFrame ? causeOfStop(log.run) : undefined;
      const cause = stop ?? `The program prints no state line after ${step.move}.`;
      const finding = log.because(cause, log.screenAt(number), lineOf(step.after), "");
      log.failOffScript(ownerAround(log, number), finding);
      if (isLastFrame) return;
    }
  }
  judgeEnd(log);
}

/** Once three stones are placed the chest has a value, and what goes wrong then belongs to its test. */
function ownerAround({ play }: GameLog, number: number): Check {
  const { check, after } = play.steps[number - 1];
  if (check !== "drop" || after.chest.value() === undefined) return check;
  return after.chest.isOpen() ? "win" : "staysShut";
}

function judgePrompt(log: GameLog, number: number): void {
  const { frames } = log.transcript;
  const { prompt } = frames[number];
  const isRight = log.same(DIALOGUE.askMove, prompt);
  // A slip that the questions have too is charged there.
  if (number === 1 && (isRight || promptsShareSlip(log.transcript))) {
    log.pass("prompt");
    return;
  }
  if (isRight || (number > 1 && !log.same(DIALOGUE.askMove, frames[1].prompt))) return;

  const screen = log.screenAfter(number - 1);
  const finding = log.wording("the move prompt", screen, DIALOGUE.askMove, prompt);
  const [earlier, later] = prompt.split(DIALOGUE.askMove);
  if (later === undefined || (number === 1 && !CLOSING.test(prompt))) {
    // A prompt's wording takes no game off its course, so it is judged even in one that is off it.
    if (number === 1) log.observations.push({ check: "prompt", verdict: { status: "failed", finding } });
    else log.fail("prompt", finding);
    return;
  }
  if (number === 1) log.pass("prompt");
  const cause = "The program prints text that is not part of the dialogue here.";
  // Text before the prompt is left over from the previous move.
  const owner = ownerAround(log, earlier === "" ? number : Math.max(1, number - 1));
  const isClosing = CLOSING.test(prompt) && owner !== "staysShut";
  const isRepeat = frames.slice(1, number).some((frame) => frame.prompt === prompt);
  if (!isRepeat) log.fail(isClosing ? closingCheck(log) : owner, { ...finding, cause });
}

/** The fields that a move depends on or changes. */
function fieldsOf({ move, before }: Step): StateField[] {
  if (move === "l" || move === "r") return ["position"];
  return ["position", "held", ...GROUND_POSITIONS.filter((position) => position === before.player.position)];
}

/** The checks whose mistake would explain this wrong field too. */
function sameCauseAs({ move, check }: Step, wrong: StateField, shown: ShownState): Check[] {
  if (wrong === "position") return move === "p" || move === "d" ? ["right", "left"] : [];
  // A chest that reorders its stones does not open, and hands back the wrong one.
  return check === "takeBack" && wrong === "held" && shown.held !== "" ? ["win"] : [];
}

function judgeState(log: GameLog, number: number, shownBefore: ShownState): ShownState {
  const { name } = log.play.level;
  const { frames } = log.transcript;
  const step = log.play.steps[number - 1];
  const [expected, actual] = [lineOf(step.after), frames[number].state];
  const [rightBefore, right, shown] = [lineOf(step.before), expected, actual].map((line) =>
    readState(line, name),
  );
  const own = fieldsOf(step);
  // What an earlier move left wrong elsewhere is not this move's fault.
  const wrong = STATE_FIELDS.find((field) =>
    own.includes(field)
      ? !agree(right, shown, field) || !agree(rightBefore, shownBefore, field)
      : !agree(right, shown, field) && !agree(shownBefore, shown, field),
  );
  if (wrong !== undefined) {
    const isIgnored = number === 1 && actual === frames[0].state;
    const isLate = isIgnored && frames.at(2)?.state === expected;
    const { readMoves, compareText } = adviceFor(log.run);
    const hint = isIgnored ? ` If you have written this move, ${compareText}.` : "";
    const cause = isLate
      ? `A left-over line end is read as a move: ${readMoves}.`
      : causeOfWrongMove(step, wrong, shown) + hint;
    const finding = log.because(cause, log.screenAt(number), expected, actual);
    log.failOffScript(step.check, finding, sameCauseAs(step, wrong, shown));
    return shown;
  }
  log.pass(step.check);
  if (step.after.chest.isOpen()) return shown;
  if (step.check === "drop" && shown.lid !== shownBefore.lid) {
    const cause =
      "The chest opens too easily: it needs all four stones, and (A + B) × C equal to the combination.";
    log.failOffScript("staysShut", log.because(cause, log.screenAt(number), expected, actual), ["win"]);
  } else if (log.hasNewQuirk(expected, actual)) {
    const what = `the state line after ${step.move}`;
    log.fail(step.check, log.wording(what, log.screenAt(number), expected, actual));
  }
  return shown;
}

const NOTHING_SHOULD_CHANGE: Partial<Record<Check, string>> = {
  pickWithFullHands: "With a stone already in hand, p must change nothing.",
  pickNothing: "Where no stone lies, p must change nothing.",
  dropNothing: "With empty hands, d must change nothing.",
  takeNothing: "At an empty chest, or with a stone in hand, p must change nothing.",
};

function whyNoDrop({ player }: StonesState): string {
  if (!player.stone) return "With empty hands, d must change nothing.";
  const place = player.position === START_POSITION ? "At position 0" : "Where a stone already lies";
  return `${place}, d must change nothing. The player keeps the stone.`;
}

/** Why the state after a move is wrong, going by the first field that is. */
function causeOfWrongMove(
  { move, check, before, after }: Step,
  field: StateField,
  shown: ShownState,
): string {
  const from = before.player.position;
  const stone = after.player.stone ?? before.player.stone;
  if (field === "position") {
    if (after.player.position === from) return `${move} must leave the player at position ${from}.`;
    const went = shown.position === from ? "stays where they are" : `is shown at ${shown.position}`;
    return `${move} should take the player from position ${from} to ${after.player.position}, but the player ${went}.`;
  }
  const idle = check === "noRoom" ? whyNoDrop(before) : NOTHING_SHOULD_CHANGE[check];
  if (idle) return idle;
  if (move === "l" || move === "r") return `${move} must change the player's position and nothing else.`;
  if (field === "held") {
    if (move === "d") return "The stone is still in the player's hands after d.";
    if (check === "takeBack" && shown.held !== "") {
      return `p at the chest must take the stone placed last, which is ${stone}, and remove it from the chest.`;
    }
    return `After p the player should hold ${stone}, shown straight after the name.`;
  }
  if (field !== from || from === CHEST_POSITION)
    return `${move} at position ${from} changed position ${field}.`;
  return move === "p"
    ? "The stone that was picked up is not removed from the ground."
    : `The dropped stone should now lie at position ${from}.`;
}
