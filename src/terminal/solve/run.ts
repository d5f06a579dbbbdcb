import type { Route, Solution, Solved } from "../../core/solution.ts";
import { counted, formatNumber } from "../../core/text.ts";
import type { SavedGame } from "../../games/catalogue.ts";
import { withoutMoves, withRoute } from "../../games/catalogue.ts";
import type { SavedHunt } from "../../games/hunt/file.ts";
import { huntRules } from "../../games/hunt/rules.ts";
import { describeAchievement, followPlan } from "../../games/hunt/strategy.ts";
import { describeOutcome, drawHuntRoute } from "../../games/hunt/text.ts";
import { drawRoute } from "../../games/pacman/text.ts";
import { loadGame } from "../io/files.ts";
import { EXIT, isInteractive, print, printJson, printStyled, showStatus, warn } from "../io/output.ts";
import { SaveFile } from "../io/save-file.ts";
import { paintMap } from "../screen/symbols.ts";
import { stonesTranscript } from "../stones/view.ts";
import { solveInBackground } from "./solver.ts";

export interface SolveOptions {
  readonly timeLimit: number;
  readonly save?: string;
  readonly json?: boolean;
}

export async function run(file: string, options: SolveOptions): Promise<void> {
  const saveFile = SaveFile.open(options, file);
  const level = withoutMoves(await loadGame(file));
  const solution = await search(level, options.timeLimit);
  if (options.json) printJson(solution);
  if (solution.status === "unsolvable") {
    if (!options.json) print(`Unsolvable. ${solution.reason}`);
    process.exitCode = EXIT.negativeVerdict;
    return;
  }
  if (!options.json) printRoute(level, solution);
  saveFile?.write(withRoute(level, solution));
}

/** A long search shows its best route and bound on standard error. A quick one shows nothing. */
async function search(level: SavedGame, seconds: number): Promise<Solution> {
  const inPlace = isInteractive(process.stderr);
  let best: Route | undefined;
  let shown: Route | undefined;

  function showBest(): void {
    if (!best || (best === shown && !inPlace)) return;
    shown = best;
    const found = `best route ${counted(best.length, "move")}, lower bound ${formatNumber(best.bound)}`;
    const line = `${(performance.now() / 1000).toFixed(1)} s: ${found}`;
    if (inPlace) showStatus(`${line} (Ctrl-C takes it)`);
    else warn(line);
  }

  const timer = setInterval(showBest, inPlace ? 250 : 500);
  const interruption = new AbortController();
  const interrupt = () => interruption.abort();
  process.on("SIGINT", interrupt);
  try {
    return await solveInBackground(level, {
      seconds,
      signal: interruption.signal,
      onProgress(route) {
        best = route;
      },
    });
  } finally {
    clearInterval(timer);
    if (shown) showStatus("");
    process.off("SIGINT", interrupt);
  }
}

function printRoute(level: SavedGame, route: Solved): void {
  const played = withRoute(level, route);
  if (played.game === "stones") printStyled(stonesTranscript(played));
  else if (played.game === "pacman") printStyled(paintMap(drawRoute(played.level, played.moves)));
  else printStyled(paintMap(drawHuntRoute(played.level, played.moves)));
  const { moves } = route;
  const words =
    typeof moves === "string"
      ? [`Moves: ${moves}`]
      : moves.map((word, robot) => `Robot ${robot + 1}: ${word}`);
  print(
    "",
    verdict(route),
    ...(route.length > 0 ? words : []),
    ...(played.game === "hunt" ? shortfall(played) : []),
  );
}

function verdict(route: Solved): string {
  const found = "count" in route ? describeAchievement(route) : counted(route.length, "move");
  if (route.status === "optimal") return `Par: ${found}, proven optimal.`;
  if (!("count" in route))
    return `Best found: ${found}, not proven. No route is shorter than ${formatNumber(route.bound)}.`;
  const ideal =
    route.bound > 0 ? `it would take ${counted(route.bound, "step")}` : "the haul would be better";
  return `Best found: ${found}, not proven. Without the traps ${ideal}.`;
}

function shortfall({ level, moves }: SavedHunt): string[] {
  const { end } = followPlan(level, moves);
  return huntRules.outcome(level, end) === "complete" ? [] : [describeOutcome(level, end)];
}
