import { causeOfStop } from "../../marking/causes.ts";
import type { Run } from "../../marking/runner.ts";
import { blockedBy, checksOf, PASSED, type Verdicts } from "../../marking/scheme.ts";
import { judgeMoves } from "./judge-moves.ts";
import { judgeStart } from "./judge-start.ts";
import type { GameLog, Observation } from "./log.ts";
import { QUESTIONS, splitQuestions } from "./opening.ts";
import { type Check, NEEDS, STONES_SCHEME, UNUSUAL } from "./scheme.ts";

/** The size of the blocks in which C holds back its output on a pipe. */
const BUFFER_BYTES = 4096;
/** Only for a program that came ready built: the marker's own builds hold nothing back. */
const LOST_IN_BUFFER = " Its buffered output was lost. In C, setbuf(stdout, NULL) shows how far it gets.";

/** One verdict on each check, from all that the games showed. */
export const judgeGames = (logs: readonly GameLog[]) => settle(observe(logs));

function lostOutput({ ending, output }: Run): boolean {
  const wasKilled = ending.kind === "killed" || ending.kind === "timed-out";
  return wasKilled && new TextEncoder().encode(output).length % BUFFER_BYTES === 0;
}

function observe(logs: readonly GameLog[]): Observation[] {
  const whole = logs.filter(({ run }) => !lostOutput(run));
  const usual = whole.find(({ play }) => play.refused.length === 0) ?? logs[0];
  const questions = splitQuestions(usual.transcript.opening);
  let firstLost: Check | undefined;
  for (const log of logs) {
    const { play, run } = log;
    // Where the answers go to the wrong questions, nothing can be said about invalid ones.
    if (play.refused.length > 0)
      log.offScriptBy = QUESTIONS.find(({ check }) => check === usual.offScriptBy)?.check;
    if (whole.length > 0 && !whole.includes(log)) {
      // Nothing shows how far it got, so the blame goes to what the first such game brings in.
      log.offScriptBy = firstLost;
      firstLost ??= play.about;
      const cause = `${causeOfStop(run)}${run.language ? "" : LOST_IN_BUFFER}`;
      log.failOffScript(play.about, { run, screen: "", cause });
    } else if (judgeStart(log, questions)) judgeMoves(log);
    const { offScriptBy } = log;
    if (!offScriptBy) continue;
    const ending = play.steps.at(-1)?.after.chest.isOpen()
      ? (["win", "openChest", "winLine"] as const)
      : (["outOfMoves", "loseLine"] as const);
    for (const check of [play.about, ...ending, ...play.steps.map((step) => step.check)])
      log.block(check, offScriptBy);
  }
  return logs.flatMap((log) => log.observations);
}

const isFailure = ({ verdict }: Observation) => verdict.status === "failed";

/** Gives a failure to the check that is really at fault. */
function charge(seen: Observation, all: readonly Observation[]): Observation {
  if (!isFailure(seen)) return seen;
  const failsAnyway = (check: Check) =>
    all.some(
      (other) => other.check === check && isFailure(other) && (!other.suspect || UNUSUAL.includes(check)),
    );
  const sameCause = seen.sameCause?.find(failsAnyway);
  if (sameCause) return { ...seen, verdict: blockedBy(sameCause) };
  return seen.suspect && !failsAnyway(seen.check) ? { ...seen, check: seen.suspect } : seen;
}

/** One failure fails a check. Otherwise one pass is enough, though other games could not try it. */
function settle(all: readonly Observation[]): Verdicts<Check> {
  const charged = all.map((seen) => charge(seen, all));
  const verdicts: Verdicts<Check> = {};
  const works = (check: Check) =>
    verdicts[check] === PASSED ||
    (verdicts[check]?.status === "failed" &&
      !charged.some((seen) => seen.check === check && seen.leavesScript));
  for (const check of checksOf(STONES_SCHEME)) {
    const own = charged.filter((seen) => seen.check === check);
    const passes = own.filter(({ verdict }) => verdict.status === "passed");
    const unmet = passes.map(({ needs = NEEDS[check] }) => (needs && !works(needs) ? needs : undefined));
    const failure = own.find((seen) => isFailure(seen) && !seen.suspect) ?? own.find(isFailure);
    if (failure) verdicts[check] = failure.verdict;
    else if (unmet.includes(undefined)) verdicts[check] = PASSED;
    else verdicts[check] = unmet[0] ? blockedBy(unmet[0]) : own.at(0)?.verdict;
  }
  return verdicts;
}
