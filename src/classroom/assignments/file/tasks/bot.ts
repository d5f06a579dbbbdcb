// A task in which the program plays levels through the bot protocol, and is marked against the proven par.
import { isRecord } from "../../../../core/json.ts";
import { counted } from "../../../../core/text.ts";
import { definitionOf, levelText } from "../../../../games/catalogue.ts";
import { frameOf, scoreMatch, startMatch, usualMaxMoves } from "../../../bots/match.ts";
import { playProgram } from "../../../bots/program.ts";
import { errorLine, unmetNeed } from "../../../marking/causes.ts";
import { Machine } from "../../../marking/machine.ts";
import { EnvironmentFault } from "../../../marking/remarks.ts";
import type { Run } from "../../../marking/runner.ts";
import { failed, PASSED, type Verdict, type Verdicts } from "../../../marking/scheme.ts";
import type { Outcome, Program } from "../../../program.ts";
import { type Checking, hiddenFailure, type TaskKind } from "../kind.ts";
import type { Task } from "../read.ts";
import { faultOfLevels, type Level, levelsOf, type Playable } from "./bot-levels.ts";

const MOST_REMARKS = 200;

const checkOf = ({ path }: Task, { id }: Level) => `bot ${path[1]} ${id}`;

export const BOT: TaskKind = {
  field: "bot",
  fault: faultOfLevels,
  scheme(task) {
    const levels = levelsOf(task);
    const marks = task.marks / levels.length;
    return Object.fromEntries(levels.map((level) => [checkOf(task, level), [task.name, marks, level.title]]));
  },
  countHidden: (task) => levelsOf(task).filter(({ isHidden }) => isHidden).length,
  forStudents(written, task) {
    const { hiddenLevels, ...bot } = isRecord(written.bot) ? written.bot : {};
    return levelsOf(task).some(({ isHidden }) => !isHidden) ? { ...written, bot } : undefined;
  },
  check: (tasks, checking) => checkLevels(tasks, checking, false),
  checkHidden: (tasks, checking) => checkLevels(tasks, checking, true),
};

async function checkLevels(tasks: readonly Task[], checking: Checking, isHidden: boolean) {
  const verdicts: Verdicts<string> = {};
  for (const task of tasks)
    for (const level of levelsOf(task).filter((one) => one.isHidden === isHidden))
      verdicts[checkOf(task, level)] = await checkLevel(task, level, checking);
  return verdicts;
}

async function checkLevel(task: Task, level: Level, checking: Checking): Promise<Verdict<string>> {
  const { runner, options, otherRuns } = checking;
  const isHidden = level.isHidden && !options.showHidden;
  const playable = await level.open(options.seed);
  const machine = runner.program.machine ?? new Machine();
  let game = await machine.shared(() => play(task, playable, checking));
  const hasHung = otherRuns.some(({ ending }) => ending.kind === "timed-out");
  if (game.run.ending.kind === "timed-out" && game.run.ending.wasBusy && !hasHung)
    game = await machine.alone(() => play(task, playable, checking));
  const { result } = game;
  const run = { ...game.run, name: `level-${otherRuns.length + 1}`, isHidden };
  otherRuns.push(run);

  const need = result.fault && unmetNeed(run);
  if (need) throw new EnvironmentFault(isHidden ? "The bot needs a terminal, a window or a library." : need);
  const { length, gap } = result;
  const par = result.par ?? 0;
  const { amount = 0, isPercent = false } = task.bot?.overPar ?? {};
  const allowed = Math.floor(par + (isPercent ? (par * amount) / 100 : amount));
  if (result.finished && (gap === null || length <= allowed)) return PASSED;

  const share = result.finished ? allowed / length : undefined;
  if (isHidden) return hiddenFailure("level", share);
  const limit = allowed > par ? `, and up to ${allowed} earn full marks` : "";
  const cause = result.finished
    ? `The bot finishes in ${counted(length, "move")}. Par is ${par}${limit}.`
    : whyUnfinished(run, length, result.fault?.message);
  return failed({ run, cause, screen: run.errorOutput + run.output }, share);
}

function whyUnfinished({ ending, errorOutput }: Run, moves: number, fault?: string): string {
  if (ending.kind === "not-run") return ending.reason;
  if (!fault) return `The game ends after ${counted(moves, "move")}, and the bot has not won it.`;
  const error = ending.kind === "exited" && ending.code !== 0 ? errorLine(errorOutput) : undefined;
  return error ? `${fault} ${error}` : fault;
}

async function play({ main }: Task, { saved, par }: Playable, { runner }: Checking) {
  const { program, limits } = runner;
  const match = startMatch(saved, usualMaxMoves(saved, par));
  const firstFrame = frameOf(match.state()).trimEnd().split("\n");
  const remarks: string[] = [];
  let outcome: Outcome | undefined;
  const start: Program["start"] = async (setup) => {
    const running = await program.start({ ...setup, main: main ?? undefined });
    return { ...running, close: async (grace) => (outcome = await running.close(grace)) };
  };
  const fault = await playProgram(
    match,
    { ...program, start },
    {
      timeoutMilliseconds: limits.timeoutMilliseconds,
      onRemark: (_, line) => remarks.push(line) > MOST_REMARKS && remarks.shift(),
    },
  );
  const played = match.saved();
  const moves = [definitionOf(played).writeMoves(played.level, played.moves)].flat().join(" ");
  const run: Omit<Run, "name"> = {
    main: main ?? undefined,
    language: program.language,
    files: [{ path: "level", title: "Level", text: levelText(saved) }],
    input: firstFrame,
    output: moves && `${moves}\n`,
    errorOutput: remarks.map((line) => `${line}\n`).join(""),
    ending: outcome?.ending ?? { kind: "stopped" },
    readInput: true,
  };
  return { run, result: scoreMatch(played, par, fault) };
}
