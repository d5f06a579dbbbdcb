import { randomUUID } from "node:crypto";
import { stateAfter } from "../../core/history.ts";
import { seededRandom } from "../../core/random.ts";
import type { SavedHunt } from "../../games/hunt/file.ts";
import type { Strategy } from "../../games/hunt/level.ts";
import { nearestRun } from "../../games/hunt/nearest.ts";
import { huntReport } from "../../games/hunt/report.ts";
import { achievementOf, type HuntMove, huntRules, WAIT } from "../../games/hunt/rules.ts";
import { solveHunt } from "../../games/hunt/solve.ts";
import type { SortOrder } from "../../games/hunt/sort.ts";
import {
  beginsWith,
  describeAchievement,
  describeComparison,
  runStrategy,
} from "../../games/hunt/strategy.ts";
import { levelSource, type SavingOptions } from "../io/arguments.ts";
import { loadGameOf, startingPoint } from "../io/files.ts";
import { converse } from "../io/input.ts";
import { isInteractive, print, printJson } from "../io/output.ts";
import { SaveFile } from "../io/save-file.ts";
import { watch } from "../screen/watch.ts";
import { askSetUp, askSortOrder } from "./set-up.ts";
import { huntResult, huntView } from "./view.ts";

interface HuntOptions extends SavingOptions {
  readonly strategy: Strategy;
  readonly sort?: SortOrder;
  readonly seed?: string;
  readonly echo?: boolean;
  readonly json?: boolean;
}

export async function run(file: string | undefined, options: HuntOptions): Promise<void> {
  const { json, echo, seed, sort } = options;
  const source = levelSource(file, options);
  const saveFile = SaveFile.open(options, file);
  if (source !== undefined) {
    const start = startingPoint(await loadGameOf("hunt", source), file);
    return printComparedResult(await hunt(sortedBy(start, sort), options, saveFile), json);
  }
  // With --json, standard output is for the result alone.
  await converse({ echo, output: json ? process.stderr : undefined }, async (prompter) => {
    const level = await askSetUp(prompter, seededRandom(seed ?? randomUUID()));
    const played = await hunt(sortedBy({ game: "hunt", level, moves: [] }, sort), options, saveFile);
    const hasHaul = stateAfter(huntRules, played).haul.length > 0;
    const sorted = sortedBy(played, hasHaul && !sort ? await askSortOrder(prompter) : undefined);
    saveFile?.write(sorted);
    prompter.print("");
    printComparedResult(sorted, json);
  });
}

function sortedBy(saved: SavedHunt, sort: SortOrder = saved.level.sort): SavedHunt {
  return { ...saved, level: { ...saved.level, sort } };
}

/** Runs the hunt, in view where there is a terminal. Gives it as far as the user let it go. */
async function hunt(
  start: SavedHunt,
  { strategy, json }: HuntOptions,
  saveFile?: SaveFile,
): Promise<SavedHunt> {
  const whole = { ...start, moves: movesToTheEnd(start, strategy) };
  saveFile?.begin(start);
  const played = isInteractive() && !json ? await show(whole, start.moves.length, strategy, saveFile) : whole;
  saveFile?.write(played);
  return played;
}

/** A hunt that was saved part-way through the strategy's own run ends as that run would have. */
function movesToTheEnd(start: SavedHunt, strategy: Strategy): readonly HuntMove[] {
  const { moves } = runStrategy(start.level, strategy);
  if (beginsWith(moves, start.moves)) return moves;
  return [...start.moves, ...runStrategy(start.level, strategy, stateAfter(huntRules, start)).moves];
}

async function show(
  whole: SavedHunt,
  from: number,
  strategy: Strategy,
  saveFile?: SaveFile,
): Promise<SavedHunt> {
  const upTo = (length: number) => ({ ...whole, moves: whole.moves.slice(0, length) });
  // The wait for the timeout is not worth watching.
  const last = Math.max(from, lastActiveStep(whole));
  const reached = await watch(huntView, upTo(last), {
    title: `Robot hunt, Level ${whole.level.number}: ${strategy}`,
    from,
    onMove: (length) => saveFile?.update(() => upTo(length)),
  });
  return reached < last ? upTo(reached) : whole;
}

/** The number of steps after which no robot moves or picks anything up. */
function lastActiveStep(saved: SavedHunt): number {
  const lastWalk = saved.moves.findLastIndex((move) => [...move].some((letter) => letter !== WAIT)) + 1;
  return Math.max(lastWalk, achievementOf(stateAfter(huntRules, saved)).length);
}

/** The result, and how the two strategies do on its level. */
function printComparedResult(saved: SavedHunt, json?: boolean): void {
  const nearest = achievementOf(nearestRun(saved.level).end);
  const plan = solveHunt(saved.level);
  const { status, count, score, length } = plan;
  if (json) printJson({ ...huntReport(saved), nearest, optimal: { status, count, score, length } });
  else {
    print(
      ...huntResult(saved),
      "",
      `nearest: ${describeAchievement(nearest)}`,
      `optimal: ${describeAchievement(plan)}${status === "optimal" ? "" : " (the best found, not proven)"}`,
      describeComparison(nearest, plan),
    );
  }
}
