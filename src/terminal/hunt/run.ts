import { randomUUID } from "node:crypto";
import { stateAfter } from "../../core/history.ts";
import { seededRandom } from "../../core/random.ts";
import type { SavedHunt } from "../../games/hunt/file.ts";
import { nearestRun } from "../../games/hunt/nearest.ts";
import { huntReport } from "../../games/hunt/report.ts";
import { type HuntMove, huntRules, WAIT } from "../../games/hunt/rules.ts";
import { solveHunt } from "../../games/hunt/solve.ts";
import type { SortOrder } from "../../games/hunt/sort.ts";
import {
  achievementOf,
  describeAchievement,
  describeComparison,
  followPlan,
  runStrategy,
  type Strategy,
} from "../../games/hunt/strategy.ts";
import { withoutMoves } from "../../games/solve.ts";
import { levelSource } from "../io/arguments.ts";
import { isInteractive } from "../io/colour.ts";
import { loadGameOf } from "../io/files.ts";
import { print, printJson } from "../io/output.ts";
import { converse } from "../io/prompter.ts";
import { SaveFile } from "../io/save-file.ts";
import { watch } from "../screen/watch.ts";
import type { HuntOptions } from "./command.ts";
import { huntResult } from "./result.ts";
import { askSetUp, askSortOrder } from "./set-up.ts";
import { huntView } from "./view.ts";

export async function run(file: string | undefined, options: HuntOptions): Promise<void> {
  const source = levelSource(file, options);
  const saveFile = SaveFile.open(options, source);
  if (source !== undefined) {
    const loaded = await loadGameOf("hunt", source);
    return hunt(options.load === undefined ? withoutMoves(loaded) : loaded, options, saveFile);
  }
  // With --json, standard output is for the result alone.
  await converse(
    { echo: options.echo, output: options.json ? process.stderr : undefined },
    async (prompter) => {
      const level = await askSetUp(prompter, seededRandom(options.seed ?? randomUUID()));
      await hunt({ game: "hunt", level, moves: [] }, options, saveFile, () => askSortOrder(prompter));
    },
  );
}

async function hunt(
  start: SavedHunt,
  { strategy, sort, json }: HuntOptions,
  saveFile: SaveFile | undefined,
  askOrder?: () => Promise<SortOrder>,
): Promise<void> {
  const level = { ...start.level, sort: sort ?? start.level.sort };
  const plan = solveHunt(level);
  const nearest = nearestRun(level);
  const moves = goOn(
    start,
    strategy,
    (strategy === "nearest" ? nearest : followPlan(level, plan.moves)).moves,
  );
  const upTo = (length: number): SavedHunt => ({ game: "hunt", level, moves: moves.slice(0, length) });

  saveFile?.begin(upTo(start.moves.length));
  let played = upTo(moves.length);
  if (isInteractive() && !json) {
    // The wait for the timeout is not worth watching.
    const shown = upTo(Math.max(start.moves.length, lastStirring(played)));
    const reached = await watch(huntView, shown, {
      title: `Robot hunt, Level ${level.number}: ${strategy}`,
      from: start.moves.length,
      onMove: (length) => saveFile?.update(() => upTo(length)),
    });
    if (reached < shown.moves.length) played = upTo(reached);
  }
  saveFile?.write(played);
  if (askOrder && !sort && stateAfter(huntRules, played).haul.length > 0) {
    played = { ...played, level: { ...level, sort: await askOrder() } };
    saveFile?.write(played);
  }

  const greedy = achievementOf(nearest.end);
  const { status, count, score, length } = plan;
  if (json) printJson({ ...huntReport(played), nearest: greedy, optimal: { status, count, score, length } });
  else {
    print(
      ...(askOrder ? [""] : []),
      ...huntResult(played),
      "",
      `nearest: ${describeAchievement(greedy)}`,
      `optimal: ${describeAchievement(plan)}${status === "optimal" ? "" : " (the best found, not proven)"}`,
      describeComparison(greedy, plan),
    );
  }
}

/** A hunt that was saved part-way through the strategy's own run ends as that run would have. */
function goOn(start: SavedHunt, strategy: Strategy, wholeRun: readonly HuntMove[]): readonly HuntMove[] {
  if (start.moves.every((move, step) => move.join("") === wholeRun[step]?.join(""))) return wholeRun;
  return [...start.moves, ...runStrategy(start.level, strategy, stateAfter(huntRules, start)).moves];
}

/** The number of steps after which no robot moves or picks anything up. */
function lastStirring(saved: SavedHunt): number {
  const lastWalk = saved.moves.findLastIndex((move) => move.some((letter) => letter !== WAIT)) + 1;
  return Math.max(lastWalk, achievementOf(stateAfter(huntRules, saved)).length);
}
