import type { Assignment, CheckOptions } from "../../marking/assignment.ts";
import {
  causeOfNotText,
  causeOfStop,
  endedBadly,
  IGNORES_INPUT,
  ignoresInput,
  unmetNeed,
  withoutSpace,
} from "../../marking/causes.ts";
import { USUAL_FORMULA } from "../../marking/formula.ts";
import { isPause } from "../../marking/pause.ts";
import { EnvironmentFault, type Remarks } from "../../marking/remarks.ts";
import type { Run, Runner } from "../../marking/runner.ts";
import { failed, tally, type Verdicts } from "../../marking/scheme.ts";
import { flagIfSleeping } from "../../marking/sleeping.ts";
import { BANNABLE } from "../../review/review.ts";
import { CALL_PLAY, STONES_DRIVER, wasDriven } from "./driver.ts";
import { judgeGames } from "./judge.ts";
import { GameLog } from "./log.ts";
import {
  chargeFaults,
  type Fault,
  hollowMethod,
  hollowPlay,
  reportedFaults,
  withoutMain,
} from "./methods.ts";
import { type Check, STONES_SCHEME } from "./scheme.ts";
import { type Play, stonesScripts } from "./scripts.ts";
import { CLOSING } from "./transcript.ts";

interface StonesOptions {
  /** White space makes no difference. */
  readonly looseSpace?: boolean;
}

export const STONES_ASSIGNMENT: Assignment<StonesOptions> = {
  name: "stones",
  title: "Stones",
  scheme: STONES_SCHEME,
  formula: { ...USUAL_FORMULA, inOrder: true },
  largestTeam: 1,
  starterLanguages: ["java", "python", "javascript"],
  handout: async (terms, language) => (await import("./handout.ts")).stonesHandout(terms, language),
  model: { builtIn: "stones" },
  javaDriver: STONES_DRIVER,
  review: {
    banned: BANNABLE,
    classes: ["Game", "Player", "Stone", "TreasureChest"],
    oneScanner: { repeated: ["turn"] },
    design: { central: "Game" },
    uiClass: "UI",
  },
  check: checkStones,
};

async function checkStones(
  runner: Runner,
  options: CheckOptions & StonesOptions,
  remarks: Remarks,
): Promise<Verdicts<Check>> {
  const plays = stonesScripts(options.seed);
  let best = await playAll(runner, plays, options);
  const args = runner.program.driverArguments;
  if (args && !best.logs.some(isWholeGame)) {
    const again = plays.map((play) => ({ ...play, args, name: String(plays.length + Number(play.name)) }));
    const driven = await playAll(runner, again, options);
    if (marksOf(driven.verdicts) > marksOf(best.verdicts)) best = driven;
  }
  const runs = best.logs.map(({ run }) => run);
  if (best.isDriven)
    remarks.note(
      "No Main plays a whole game yet, so it was played through new Game(), toString(), turn() and isOver().",
    );
  for (const run of runs) {
    const need = unmetNeed(run);
    if (need) throw new EnvironmentFault(need, run.output);
  }
  const isSilent = ({ ending, output }: Run) => ending.kind === "timed-out" && output === "";
  if (runs.some(isSilent) && !runs.every(isSilent) && runner.program.language) {
    const reason = "In some games the program did not start in time, though in others it did.";
    remarks.addFlag({ reason, isEnvironmentFault: true });
  }
  if (runner.program.language === "java" && !args && !best.isDriven)
    remarks.note("The methods of Game were not checked, because the program was started with a command.");
  const faults = args || best.isDriven ? await tryMethods(runner, best.logs, remarks) : [];
  const verdicts = chargeFaults(best.verdicts, faults);
  await flagIfSleeping(runner.program, verdicts, remarks);
  return verdicts;
}

/** Plays a lost game and a won one again through the methods of `Game`, and the won one through `play()`. */
async function tryMethods(runner: Runner, logs: readonly GameLog[], remarks: Remarks) {
  if (logs.length === 0) return [];
  const [lost, won = lost] = logs.filter(({ play }, index) => index === 0 || play.about === "win");
  const isDriven = wasDriven(lost.run);
  const trials = [
    ...(isDriven ? [] : [lost, won]).map((log) => ({ log, args: [], judge: hollowMethod })),
    { log: won, args: [CALL_PLAY], judge: hollowPlay },
  ];
  const runs = await runner.runAll(
    trials.map(({ log, args }, index) => ({
      name: `methods-${index + 1}`,
      input: log.play.input,
      args: [...(runner.program.driverArguments ?? []), ...args],
      isComplete: args.length > 0 ? endsWithClosingLine : undefined,
    })),
  );
  const reported = isDriven ? reportedFaults(lost.run, lost) : [];
  const hollow: Fault[] = [];
  for (const [index, { log, judge }] of trials.entries()) {
    const run = runs[index];
    if (run && wasDriven(run)) {
      reported.push(...reportedFaults(run, log));
      // After a constructor that plays the game, the methods have nothing left to show.
      const fault = reported.some(({ check }) => check === "askCombination") ? undefined : judge(run, log);
      if (fault) hollow.push(fault);
    } else if (!log.offScriptBy) remarks.flag("The marker could not call the methods of Game.");
  }
  return [...reported, ...hollow, ...(isDriven ? [withoutMain(lost.run)] : [])];
}

async function playAll(runner: Runner, plays: readonly Play[], { looseSpace }: StonesOptions) {
  const runs = await runner.runAll(plays.map((play) => ({ ...play, isComplete: endsWithClosingLine })));
  const tidy = looseSpace ? withoutSpace : (text: string) => text;
  const logs = runs.flatMap((run, index) => (run ? [new GameLog(plays[index], run, tidy)] : []));
  if (logs.length === 0) return { logs, verdicts: {}, isDriven: false };
  const verdicts = refusal(logs) ?? judgeGames(logs);
  return { logs, verdicts, isDriven: wasDriven(logs[0].run) };
}

function endsWithClosingLine(run: Run): boolean {
  const last = run.output.slice(run.output.trimEnd().lastIndexOf("\n") + 1);
  return CLOSING.test(last) && !isPause(last) && !endedBadly(run);
}

/** A `Main` that only tries a few turns out is not meant to be marked. */
function isWholeGame({ transcript }: GameLog): boolean {
  const states = transcript.frames.filter(({ state }) => state !== "");
  return states.length > 20 && CLOSING.test(transcript.closing);
}

const marksOf = (verdicts: Verdicts<Check>) =>
  tally(STONES_SCHEME, verdicts).reduce((sum, { score }) => sum + score, 0);

/** A program that does not play earns nothing for what it happens to print. */
function refusal(logs: readonly GameLog[]): Verdicts<Check> | undefined {
  const [{ run, transcript }] = logs;
  const runs = logs.map((log) => log.run);
  if (!ignoresInput(runs)) return undefined;
  const showsGame = /\d/.test(transcript.frames[0].state);
  // One that stops early may have got its questions right.
  if (!showsGame && (endedBadly(run) || runs.some(({ readInput }) => readInput))) return undefined;
  const idle = showsGame ? IGNORES_INPUT : "The program never reads its input.";
  const cause = causeOfStop(run) ?? causeOfNotText(run.output) ?? idle;
  return { askCombination: failed({ run, cause, screen: run.output }) };
}
