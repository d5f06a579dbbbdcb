import { startMatch } from "../../classroom/bots/match.ts";
import { playProgram } from "../../classroom/bots/program.ts";
import { scoreMatch, usualMaxMoves } from "../../classroom/bots/score.ts";
import { formatNumber } from "../../core/text.ts";
import { withProgram } from "../../host/local-program.ts";
import { usageError, wordsAfterDashes } from "../io/arguments.ts";
import { EXIT, isInteractive, print, printJson, warn } from "../io/output.ts";
import { watch } from "../screen/watch.ts";
import { solveInBackground } from "../solve/solver.ts";
import { viewOf } from "../views.ts";
import { chooseLevels, type LevelOptions, type NamedLevel, replayFiles } from "./levels.ts";
import { type LevelResult, reportLines, totalOf } from "./report.ts";

export interface BotOptions extends LevelOptions {
  readonly watch?: boolean;
  readonly save?: string;
  readonly maxMoves?: number;
  readonly timeout: number;
  readonly timeLimit: number;
  readonly json?: boolean;
}

const MOST_REMARKS = 2000;

export async function run(operands: readonly string[], options: BotOptions): Promise<void> {
  const command = wordsAfterDashes();
  if (command.length === 0)
    throw usageError("Put your bot's command after --, as in: trove bot maze.txt -- python3 bot.py");
  const levels = await chooseLevels(operands.slice(0, -command.length), options);
  const saveFiles = options.save === undefined ? undefined : replayFiles(options.save, levels);
  let isWatching = options.watch && isInteractive();
  if (options.watch && !isWatching) warn("warning: --watch needs a terminal, so the games are not shown.");

  const results: LevelResult[] = [];
  for (const [index, level] of levels.entries()) {
    const { played, result, remarks } = await playLevel(level, command, options);
    results.push({ file: level.name, ...result });
    saveFiles?.[index].write(played);
    if (!isWatching) continue;
    const title = `${level.name} (${index + 1} of ${levels.length}), par ${result.par ?? "none"}`;
    const caption = (step: number) =>
      (step === played.moves.length && result.fault?.message) || remarks.get(step);
    // Stopping one show stops them all; the other levels are still played.
    isWatching = (await watch(await viewOf(played), played, { title, caption })) === played.moves.length;
  }

  if (options.json) printJson({ levels: results, total: totalOf(results) });
  else print(...reportLines(results));
  if (results.some(({ finished }) => !finished)) process.exitCode = EXIT.negativeVerdict;
}

async function playLevel({ name, saved }: NamedLevel, command: readonly string[], options: BotOptions) {
  const par = await solveInBackground(saved, { seconds: options.timeLimit });
  const match = startMatch(saved, options.maxMoves ?? usualMaxMoves(saved, par));
  const remarks = new Map<number, string>();
  let remarkCount = 0;

  function onRemark(step: number, line: string): void {
    remarkCount++;
    if (remarkCount <= MOST_REMARKS) {
      remarks.set(step, line);
      warn(`${name}, step ${step}: ${line}`);
    } else if (remarkCount === MOST_REMARKS + 1) {
      warn(`${name}: the bot's standard error is cut off after ${formatNumber(MOST_REMARKS)} lines.`);
    }
  }

  const fault = await withProgram({ command }, (program) =>
    playProgram(match, program, { timeoutMilliseconds: options.timeout * 1000, onRemark }),
  );
  const played = match.saved();
  return { played, result: scoreMatch(played, par, fault), remarks };
}
