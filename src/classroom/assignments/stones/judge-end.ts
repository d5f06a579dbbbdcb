import { counted } from "../../../core/text.ts";
import { formula, stateLine } from "../../../games/stones/text.ts";
import { DIALOGUE } from "../../../games/stones/ui.ts";
import { causeOfStop, endedBadly } from "../../marking/causes.ts";
import type { GameLog } from "./log.ts";
import type { Check } from "./scheme.ts";
import { changesNothing } from "./scripts.ts";
import { CLOSING, readState } from "./transcript.ts";

const endOf = ({ play }: GameLog) => play.steps[play.steps.length - 1].after;
const lastStateLine = (log: GameLog) => `${stateLine(endOf(log))}\n`;
const isWon = (log: GameLog) => endOf(log).chest.isOpen();
export const closingCheck = (log: GameLog): Check => (isWon(log) ? "winLine" : "loseLine");
const closingLine = (log: GameLog) => `${isWon(log) ? DIALOGUE.won : DIALOGUE.lost}\n`;

/** The program stopped asking for moves while the game was still on. */
export function judgeEarlyEnd(log: GameLog): void {
  const { frames, closing } = log.transcript;
  const made = frames.length - 1;
  const screen = log.screenAfter(made);
  if (made === 0 && !CLOSING.test(closing)) {
    log.failOffScript("prompt", log.wording("the move prompt", screen, DIALOGUE.askMove, closing));
    return;
  }
  const last = log.play.steps[Math.max(0, made - 1)];
  const atChest = last.check === "drop";
  const early = atChest
    ? "The game ends, but the chest should stay shut. The game must go on until four stones lie in the right order."
    : `The game ends after ${counted(made, "move")}, though ${log.play.level.maxMoves} are allowed.`;
  const cause = (CLOSING.test(closing) ? undefined : causeOfStop(log.run)) ?? early;
  const finding = log.because(cause, screen, DIALOGUE.askMove, closing);
  if (atChest) log.failOffScript("staysShut", finding, ["win"]);
  else log.failOffScript("outOfMoves", finding);
  judgeClosing(log);
}

/** The program has made all of the game's moves. */
export function judgeEnd(log: GameLog): void {
  if (isWon(log)) judgeWin(log);
  // Whether a move that changes nothing is counted is left open, and with it the end of such a game.
  else if (log.play.steps.some(changesNothing)) return;
  else judgeLoss(log);
  judgeClosing(log);
}

function judgeLoss(log: GameLog): void {
  const { steps, level, about } = log.play;
  const { frames, closing } = log.transcript;
  const next = frames.at(steps.length + 1);
  // A game that nothing ends goes on after a wrong order too.
  if (about === "staysShut") log.pass(about, log.offScriptBy || next ? "win" : undefined);
  if (next) {
    const cause = `The game goes on after all ${level.maxMoves} allowed moves are used.`;
    const finding = log.because(cause, log.screenAfter(steps.length), closingLine(log), next.prompt);
    log.failOffScript("outOfMoves", finding);
  } else if (frames[steps.length].state === "") {
    const cause = "The state line is missing after the last move.";
    log.fail("outOfMoves", log.because(cause, log.screenAt(steps.length), lastStateLine(log), closing));
  } else log.pass("outOfMoves");
}

function judgeWin(log: GameLog): void {
  const { steps, level, about } = log.play;
  const { frames, closing } = log.transcript;
  const [expected, actual] = [lastStateLine(log), frames[steps.length].state];
  const lines = [stateLine(steps[0].before), expected, frames[0].state || frames[1].state, actual];
  const [shut, open, shownShut, shown] = lines.map((line) => readState(line, level.name).lid);
  const screen = log.screenAt(steps.length);
  const next = frames.at(steps.length + 1);
  const looksOpen = actual !== "" && shown !== shownShut;
  if (about === "lastMoveWins") log.suspect = about;

  if (!looksOpen && (next || (about === "lastMoveWins" && /los[et]/i.test(closing)))) {
    const cause = `The chest should open now, since ${formula(endOf(log))}: check the formula, the stones' values, and that the chest keeps them in the order placed.`;
    log.failOffScript("win", log.because(cause, screen, expected, actual));
  } else if (next) {
    const cause = "The game goes on though the chest is open.";
    log.failOffScript("win", log.because(cause, screen + actual, closingLine(log), next.prompt));
  } else {
    // When the moves run out, a game stops whether or not it knows that it is won.
    log.pass(about === "lastMoveWins" ? about : "win", about === "lastMoveWins" ? "win" : undefined);
  }

  const isRight = looksOpen && shown === open;
  if (isRight && (log.offScriptBy || !log.hasNewQuirk(expected, actual))) log.pass("openChest");
  else if (shownShut !== shut) log.block("openChest", "showChest");
  else if (looksOpen) log.fail("openChest", log.wording("the open chest", screen, expected, actual));
  else {
    const chest = endOf(log).chest;
    const cause = `The open chest is never shown: after the winning move the state line ends in ${chest}.`;
    const finding = log.because(cause, screen, expected, actual || closing);
    log.fail("openChest", finding, actual ? [] : ["outOfMoves"]);
  }
}

function judgeClosing(log: GameLog): void {
  const { frames, closing } = log.transcript;
  const [check, expected] = [closingCheck(log), closingLine(log)];
  const screen = log.screenAt(frames.length);
  if (!log.same(expected, closing)) {
    const isOther = log.same(`${isWon(log) ? DIALOGUE.lost : DIALOGUE.won}\n`, closing);
    const stop = log.run.ending.kind === "flooded" ? causeOfStop(log.run) : undefined;
    const advice =
      log.play.about === "lastMoveWins"
        ? " A win on the last move counts: check the chest before you check the number of moves left."
        : "";
    const cause = isOther
      ? `This game is ${isWon(log) ? "won" : "lost"}, but gets the other closing line.${advice}`
      : stop;
    const finding = log.wording("the closing line", screen, expected, closing);
    log.fail(check, cause ? { ...finding, cause } : finding);
  } else if (endedBadly(log.run)) {
    log.fail(check, { run: log.run, screen: screen + closing, cause: causeOfStop(log.run) ?? "" });
  } else log.pass(check);
}
